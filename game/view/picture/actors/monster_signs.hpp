#pragma once

#include "game/sim/monsters/monster.hpp"
#include "game/view/picture/canvas.hpp"
#include "game/view/picture/hud/widgets.hpp"

// What floats over a monster: its health, its condition, and what has been done to its chart.

namespace view {

/// Whether it is frozen in the way of a given attack.
[[nodiscard]] bool is_startled(const sim::Monster& monster);

/// Its health, and over that one row: a badge for each attack that it was given, was swapped or has lost, and
/// an icon for its condition. The row is faint where it would hide the hero, and while `is_upstaged`.
void draw_monster_signs(const Widgets& widgets, const Frame& frame, const sim::Monster& monster,
                        bool is_upstaged);

/// What those signs cover. Its bottom is at the monster's head, even if there are none.
[[nodiscard]] gfx::Rect area_of_signs(const Frame& frame, const Art& art, const sim::Monster& monster);

}  // namespace view
