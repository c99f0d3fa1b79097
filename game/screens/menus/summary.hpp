#pragma once

#include "game/screens/menus/menu.hpp"
#include "game/screens/play_screen.hpp"

namespace screens {

/// How a game ended, its figures and a menu of what to do next. Beside them are his last seconds, and below
/// them his build.
void draw_summary(const view::Widgets& widgets, const PlayScreen& game, const Menu& menu, int cursor,
                  MenuLayout& layout, int ticks);

}  // namespace screens
