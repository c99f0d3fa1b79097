#pragma once

#include "game/sim/hero/hero.hpp"
#include "game/sim/world/world.hpp"
#include "game/view/picture/hud/widgets.hpp"

// Pictures of the hero's build: the moves that he has cut, his grafts and his enchantments.

namespace view {

/// The move's monster in an echo's gold. One too large for the window shows its head.
void draw_move(const Widgets& widgets, sim::Move move, gfx::Rect window);

void draw_trigger_icon(const Widgets& widgets, sim::Trigger trigger, gfx::Point centre,
                       gfx::BlitStyle style = {});

/// A panel with his chart, his grafts hanging from it, and beside that what each enchantment does. It takes
/// as much of the height as it needs.
void draw_build(const Widgets& widgets, const sim::World& world, gfx::Rect space);

/// The same in short, as a low panel across the screen. Its height is 0 if he has no build.
[[nodiscard]] int build_strip_height(const sim::World& world);
void draw_build_strip(const Widgets& widgets, const sim::World& world, gfx::Rect panel);

}  // namespace view
