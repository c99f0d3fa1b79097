#pragma once

#include "game/content/workshop/kind.hpp"
#include "game/view/picture/art.hpp"
#include "game/view/picture/canvas.hpp"

// The Workshop's own marks on the floor, and its small pictures of kinds.

namespace view::workshop {

/// The kind at rest, on that ground. A tall one shows its upper part. It reads the sheet, so keep the result.
/// Throws `formats::InputError`.
[[nodiscard]] gfx::Image thumbnail_of(const Art& art, const content::workshop::Kind& kind, gfx::Point size,
                                      gfx::Color ground);

/// The sheets that a monster can wear.
[[nodiscard]] content::workshop::Words sheets_for_monsters(const Art& art);
/// Those that a state can name in that sheet.
[[nodiscard]] content::workshop::Words clips_in(const gfx::Sheet& sheet);

void draw_patrol_path(const Frame& frame, const sim::Mark& mark);
void draw_corner(const Frame& frame, sim::Vec at, bool is_pointed_at);
/// A number to drag.
void draw_knob(const Frame& frame, sim::Vec at, gfx::Color color, bool is_pointed_at);

}  // namespace view::workshop
