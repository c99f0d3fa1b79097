#pragma once

#include "engine/gfx/sheet.hpp"
#include "game/view/picture/canvas.hpp"

namespace view {

/// Draws a body that has gone over a shore, as that frame of its sheet: it flies out, and then sinks in
/// water, burns in lava or drops away down a pit. Nothing is left of it after about a second.
void draw_falling(const Frame& frame, const sim::Actor& actor, const sim::Fall& fall, const gfx::Sheet& sheet,
                  int picture);

}  // namespace view
