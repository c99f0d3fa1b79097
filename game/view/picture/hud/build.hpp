#pragma once

#include "game/sim/hero/hero.hpp"
#include "game/sim/world/world.hpp"
#include "game/view/picture/hud/widgets.hpp"

// Pictures of the hero's build: the moves that he has cut, his grafts and his enchantments.

namespace view {

/// Such as "Brute's slam x2".
[[nodiscard]] std::string graft_name(const content::Catalogue& catalogue, const sim::Graft& graft);

/// The hero's own state that a graft leads out of.
void draw_trigger_badge(const Widgets& widgets, sim::Trigger trigger, gfx::Point centre);

void draw_trigger_icon(const Widgets& widgets, sim::Trigger trigger, gfx::Point centre,
                       gfx::BlitStyle style = {});

/// What his blade holds, by name.
[[nodiscard]] int blade_panel_height(const Widgets& widgets);
void draw_blade_panel(const Widgets& widgets, const sim::Hero& hero, gfx::Rect panel);

/// A panel with his grafts, each as an arrow, and below them his enchantments. It takes as much of the height
/// as it needs.
void draw_build(const Widgets& widgets, const sim::World& world, gfx::Rect space);

/// The same in short, as a low panel across the screen. Its height is 0 if he has no build.
[[nodiscard]] int build_strip_height(const sim::World& world);
void draw_build_strip(const Widgets& widgets, const sim::World& world, gfx::Rect panel);

}  // namespace view
