#pragma once

#include "game/sim/basics/area.hpp"
#include "game/view/picture/canvas.hpp"
#include "game/view/picture/room/whose.hpp"

// What is drawn on the floor to say where a blow will fall, and where one has.

namespace view {

/// A rim round exactly the area, filled from its origin as `progress` goes from 0 to 1. A threat has a
/// hatched border, and a given attack has teeth. The hero's and an ally's are only dotted: nothing to step
/// out of.
void draw_tell(const Frame& frame, const sim::Area& area, float progress, Whose whose);

/// Where a given attack would fall: thin stripes, through which a real tell still shows.
void draw_preview_stripes(const Frame& frame, const sim::Area& area);

/// Its dashed rim, to go over the bodies that stand in it. It leaves out the part of the canvas in `spared`.
void draw_preview_rim(const Frame& frame, const sim::Area& area, gfx::Rect spared,
                      gfx::Color color = colors::ghost[1]);

/// Over a tell that can be cut now: a bright double rim, with a ring that closes in on it as `progress` goes
/// from 0 to 1.
void draw_opening(const Frame& frame, const sim::Area& area, float progress);

/// What is left of a tell that was cut: its rim, breaking up as `progress` goes from 0 to 1.
void draw_cut_tell(const Frame& frame, const sim::Area& area, float progress);

/// The area lit up by its blow, fading as `progress` goes from 0 to 1.
void draw_blow(const Frame& frame, const sim::Area& area, float progress, const colors::Ramp& ramp);

/// The ring where a monster is about to appear.
void draw_omen(const Frame& frame, sim::Vec at, float radius, float progress, bool is_enemy);

}  // namespace view
