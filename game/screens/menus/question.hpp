#pragma once

#include <functional>
#include <string>

#include "game/screens/menus/menu.hpp"

namespace screens {

/// What the player is asked before a step that cannot be undone.
struct Question {
    std::string heading;
    std::string words;
    std::string answer;  ///< The label of the item that goes ahead.
    std::function<void()> go_ahead;
    bool advises_against = true;  ///< The cursor then starts on Back.

    [[nodiscard]] int first_choice() const { return advises_against ? 1 : 0; }

    void draw(const view::Widgets& widgets, const Menu& items, int cursor, MenuLayout& layout) const;
};

}  // namespace screens
