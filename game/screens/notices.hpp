#pragma once

#include <string>
#include <vector>

#include "game/view/picture/widgets.hpp"

namespace screens {

/// Messages for the player, shown over whatever else is on screen.
class Notices {
public:
    /// Shown for long enough to read.
    void tell(std::string text);

    /// The same for something that went wrong, which also goes to standard error.
    void warn(std::string text);

    /// A fault in a file that is being edited. It stays until it is replaced, or cleared by an empty one.
    void set_standing_fault(std::string text);

    void update();
    void draw(const view::Widgets& widgets) const;

    [[nodiscard]] bool any_fading() const { return !passing_.empty(); }

    /// All that is on show, a line each.
    [[nodiscard]] std::string text() const;

private:
    struct Passing {
        std::string text;
        int ticks_left;
    };

    std::vector<Passing> passing_;
    std::string standing_;
};

}  // namespace screens
