#pragma once

#include "game/sim/basics/area.hpp"
#include "game/view/picture/canvas.hpp"
#include "game/view/picture/colors.hpp"

// Floor that is heaved up from below.

namespace view {

/// Teeth of stone that shoot up down a lane or round a circle, and sink again as `spent` goes from 0 to 1.
void draw_stone_teeth(const Frame& frame, const sim::Area& area, float spent, const colors::Ramp& ramp);

/// A heap of stones over something that is under the floor.
void draw_heap(const Frame& frame, gfx::Point feet, float radius);

}  // namespace view
