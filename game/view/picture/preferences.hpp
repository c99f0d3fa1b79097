#pragma once

#include <array>
#include <string>

#include "engine/input/input.hpp"

namespace view {

/// How the player likes things shown. None of it touches the rules.
struct Preferences {
    float shake = 1;    ///< From 0 to 1.
    float flashes = 1;  ///< From 0 to 1.
    bool large_text = false;
    bool double_tap = true;
    bool charts_over_the_room = true;  ///< Off where a whole chart is shown beside the room.

    /// What to call each action's key or button in a prompt.
    std::array<std::string, input::action_count> key_names{"←",     "→", "↑", "↓", "Space",
                                                           "Shift", "E", "F", "Q"};

    [[nodiscard]] const std::string& key_for(input::Action action) const {
        return key_names.at(static_cast<std::size_t>(action));
    }
};

}  // namespace view
