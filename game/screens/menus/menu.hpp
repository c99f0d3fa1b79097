#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "game/screens/input_mapper.hpp"
#include "game/view/picture/widgets.hpp"
#include "game/view/sound/soundscape.hpp"

namespace screens {

/// A line of a menu. Menus are made afresh from the game each time they are needed, so they are never stale.
struct MenuItem {
    std::string label;
    std::function<void()> choose;
    std::string help;
    std::string value;

    /// Takes -1 or 1, and says whether the value could move that way.
    std::function<bool(int step)> adjust;
};

using Menu = std::vector<MenuItem>;

/// Moves the cursor, or works the item under it. Gives the sound that should answer.
[[nodiscard]] std::optional<view::Cue> work_menu(const Menu& menu, int& cursor, MenuKey key);

/// Labels alone, centred down from `top`.
void draw_choices(const view::Widgets& widgets, const Menu& menu, int cursor, gfx::Point top, int ticks);

/// The frame of a page of settings: its heading, the lit line, and help below. It scrolls if it must.
class Page {
public:
    Page(const view::Widgets& widgets, std::string_view heading, int line_count, int cursor,
         std::string_view help);

    /// Where a line goes. None if it has scrolled out of sight.
    [[nodiscard]] std::optional<gfx::Rect> line(int number) const;

private:
    gfx::Rect first_line_;
    int first_shown_ = 0;
    int shown_count_ = 0;
};

/// Labels on the left and values on the right.
void draw_settings(const view::Widgets& widgets, std::string_view heading, const Menu& menu, int cursor);

}  // namespace screens
