#pragma once

#include <optional>

#include "game/sim/monsters/monster.hpp"
#include "game/sim/scene/combat.hpp"
#include "game/view/picture/canvas.hpp"
#include "game/view/picture/colors.hpp"

// Burning floor, and the pots that are thrown to light it.

namespace view {

/// One tongue of fire that stands on `root`. `time` makes it sway.
void draw_tongue(const Frame& frame, gfx::Point root, float height, float time, const colors::Ramp& ramp);

/// A fire that hurts again and again. An enemy's has a rim round exactly what hurts, for as long as it does.
void draw_lasting_fire(const Frame& frame, const sim::Patch& patch);

/// Where the monster's pot is seen, in the room's pixels, while it is in the air.
[[nodiscard]] std::optional<Pixels> pot_in_the_air(const sim::Fighter& monster);

/// The arc that its pot will take, and the pot itself, if it is lobbing one.
void draw_lob(const Frame& frame, const sim::Fighter& monster);

}  // namespace view
