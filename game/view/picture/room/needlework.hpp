#pragma once

#include "game/sim/monsters/monster.hpp"
#include "game/view/picture/canvas.hpp"
#include "game/view/picture/colors.hpp"

// The threads of those who mend and hook. Places are in the room's pixels.

namespace view {

/// A thread with a needle at its far end. It waves by up to `slack` pixels.
void draw_thread(const Frame& frame, Pixels from, Pixels to, float slack, const colors::Ramp& ramp);

/// The thread from a monster that is mending: to its patient, or else to the middle of its warning.
void draw_mending(const Frame& frame, const sim::Fighter& monster);

}  // namespace view
