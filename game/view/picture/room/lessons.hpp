#pragma once

#include "game/sim/dungeon/fixtures.hpp"
#include "game/view/picture/hud/keeping_clear.hpp"
#include "game/view/picture/hud/widgets.hpp"

namespace view {

/// What the pen that the hero is in asks of him, on one plate at the head of the screen. While the lesson
/// waits, also the key beside him and what the preview means.
void draw_pen_words(const Widgets& widgets, const Frame& frame, const sim::World& world,
                    const SeeThrough& see_through);

/// Where `draw_pen_words` puts the keys. Empty unless the lesson waits.
[[nodiscard]] gfx::Rect area_of_offered_keys(const Widgets& widgets, const Frame& frame,
                                             const sim::World& world);

}  // namespace view
