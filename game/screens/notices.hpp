#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "engine/formats/input_error.hpp"
#include "game/content/catalogue.hpp"
#include "game/view/picture/hud/widgets.hpp"

namespace screens {

/// Runs `action`, and gives the `formats::InputError` that it throws, if any.
std::optional<formats::InputError> fault_in(const auto& action) {
    try {
        action();
        return std::nullopt;
    } catch (const formats::InputError& error) {
        return error;
    }
}

/// A line on standard error. `fmt::print` would throw if that is a file on a full disk.
void log_fault(const std::string& text);

/// Messages for the player, shown over whatever else is on screen.
class Notices {
public:
    /// The catalogue must outlive it.
    explicit Notices(const content::Catalogue& catalogue) : catalogue_{catalogue} {}

    /// For those who write the messages.
    [[nodiscard]] const content::Catalogue& catalogue() const { return catalogue_; }

    /// Shown for long enough to read.
    void tell(std::string text);

    /// The same for something that went wrong, which also goes to standard error.
    void warn(std::string text);

    /// The same for a fault that would come back at every save.
    void warn_once(std::string text);

    /// What is wrong with a file of the game, a mod or a recording, and what to do about it.
    void warn(const formats::InputError& error);

    /// Runs `action`. If it throws `formats::InputError`, warns of that and returns false.
    bool attempt(const auto& action) {
        const auto fault = fault_in(action);
        if (fault) warn(*fault);
        return !fault;
    }

    /// The text with that key, with the error as its `{fault}`.
    [[nodiscard]] std::string about(std::string_view key, const formats::InputError& error) {
        return catalogue_.text(key, {{"fault", explain(error)}});
    }

    /// What is wrong, in the player's language, for the `{fault}` of a notice. A translation goes by the
    /// error's `Trouble` and may leave out its cause, which is in English. That then goes to standard error.
    [[nodiscard]] std::string explain(const formats::InputError& error);

    /// A fault in a file that is being edited. It stays until it is replaced, or cleared by an empty one.
    void set_file_fault(std::string text);
    void set_file_fault(const formats::InputError& error);

    void update();
    void draw(const view::Widgets& widgets) const;

    [[nodiscard]] bool any_fading() const { return !messages_.empty(); }

    /// All that is on show, a line each.
    [[nodiscard]] std::string text() const;

private:
    struct Message {
        std::string text;
        int ticks_left;
    };

    [[nodiscard]] std::string with_advice(const formats::InputError& error);

    const content::Catalogue& catalogue_;
    std::vector<Message> messages_;
    std::string file_fault_;
    std::set<std::string> warned_;
    std::set<std::string> logged_causes_;
};

}  // namespace screens
