#pragma once

#include "game/sim/monsters/attacks/attack.hpp"
#include "game/view/picture/hud/widgets.hpp"

namespace view {

/// Where an attack of the hero's falls, from above: on a floor of one-metre squares, and to scale with a
/// figure who makes it.
void draw_attack_plan(const Widgets& widgets, const sim::Attack& attack, gfx::Rect window, bool is_lit);

}  // namespace view
