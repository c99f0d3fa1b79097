#pragma once

#include "game/sim/world.hpp"
#include "game/view/picture/widgets.hpp"

namespace view {

/// The enchantments on offer, over a darkened room. Draws nothing while there are none.
void draw_cards(const Widgets& widgets, const sim::World& world);

}  // namespace view
