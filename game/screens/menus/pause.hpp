#pragma once

#include "game/screens/menus/menu.hpp"
#include "game/screens/play_screen.hpp"

namespace screens {

inline constexpr int countdown_ticks = 90;

/// The items that leave the game say what would be kept.
[[nodiscard]] Menu pause_menu(const PlayScreen& game, const Navigation& navigation);

/// With his build beside it.
void draw_pause(const view::Widgets& widgets, const sim::World& world, const Menu& menu, int cursor,
                MenuLayout& layout);

/// The same menu, small and away from the hero, so that the fight stays in view.
void draw_return(const view::Widgets& widgets, gfx::Point hero, const Menu& menu, int cursor,
                 MenuLayout& layout);

void draw_countdown(const view::Widgets& widgets, gfx::Point hero, int ticks);

}  // namespace screens
