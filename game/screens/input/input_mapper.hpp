#pragma once

#include <array>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "engine/input/held_keys.hpp"
#include "engine/platform/events.hpp"
#include "engine/platform/host.hpp"
#include "game/screens/input/bindings.hpp"

namespace screens {

enum class MenuKey : std::uint8_t { left, right, up, down, confirm, back, pause, erase };

/// What one event of a device means to the hero, and what it means to a menu.
struct MappedInput {
    std::vector<input::Change> changes;
    std::optional<MenuKey> menu;
};

/// A number that tells each key and button from all the others.
[[nodiscard]] constexpr int source_of(Key key) { return static_cast<int>(key); }
[[nodiscard]] constexpr int source_of(platform::PadButton button) { return 1000 + static_cast<int>(button); }

/// Joins the keyboard, the buttons and the stick into one set of actions.
class InputMapper {
public:
    [[nodiscard]] MappedInput read(platform::KeyEvent event, const Bindings& bindings);
    [[nodiscard]] MappedInput read(platform::PadEvent event);
    [[nodiscard]] MappedInput read(platform::StickEvent event);

    /// Treats every key and button as released, as when focus is lost.
    void forget();

    [[nodiscard]] const input::HeldKeys& held() const { return held_; }

    /// For prompts: each action's button if a controller was used last, or else its first key.
    [[nodiscard]] std::array<std::string, input::action_count> labels(
        const Bindings& bindings, const content::Catalogue& catalogue) const;
    /// All the keys of each action, or its buttons if a controller was used last.
    [[nodiscard]] platform::host::Legend legend(const Bindings& bindings,
                                                const content::Catalogue& catalogue) const;
    [[nodiscard]] bool pad_was_last() const { return pad_was_last_; }

    /// What is printed on a face button, a trigger, a shoulder or Start of the controller that was
    /// used last.
    [[nodiscard]] std::string label(platform::PadButton button) const;

private:
    /// `source` tells apart the keys, buttons and stick that can each hold one action down.
    void change(MappedInput& mapped, int source, input::Action action, input::Edge edge);

    std::set<std::pair<input::Action, int>> sources_;
    input::HeldKeys held_;
    glm::ivec2 stick_{};
    bool pad_was_last_ = false;
    platform::PadLabels pad_labels_{};
};

}  // namespace screens
