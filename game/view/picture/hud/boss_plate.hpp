#pragma once

#include "game/sim/world/world.hpp"
#include "game/view/picture/hud/see_through.hpp"
#include "game/view/picture/hud/widgets.hpp"

namespace view {

/// Its name, its health, and the hero's grafts that it mirrors. The bar is pale up to `trailing_share`.
void draw_boss_bar(const Widgets& widgets, const SeeThrough& see_through, const sim::Monster& boss,
                   float trailing_share, int bottom);

/// The name and the title of a boss that is making its entrance.
void draw_name_card(const Widgets& widgets, const sim::World& world);
[[nodiscard]] int name_card_bottom(const Widgets& widgets);

}  // namespace view
