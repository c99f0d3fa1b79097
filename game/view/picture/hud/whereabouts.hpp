#pragma once

#include "game/sim/world/world.hpp"
#include "game/view/picture/hud/see_through.hpp"
#include "game/view/picture/hud/widgets.hpp"

namespace view {

/// The room, its wave and its place in the run; or in Horde the round and what is left of it.
void draw_whereabouts(const Widgets& widgets, const SeeThrough& see_through, const sim::World& world,
                      gfx::Point top_right);

/// Before a round of Horde, and in its last seconds.
void draw_countdown(const Widgets& widgets, const sim::World& world);

}  // namespace view
