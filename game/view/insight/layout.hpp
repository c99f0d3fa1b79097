#pragma once

#include "game/view/picture/canvas.hpp"

// How Insight shares out the screen.

namespace view::insight::layout {

inline constexpr gfx::Rect time_bar{0, canvas_height - 31, canvas_width, 31};
inline constexpr gfx::Rect chart_panel{canvas_width - 262, 0, 262, time_bar.y};
inline constexpr gfx::Rect lower_panel{0, time_bar.y - 70, chart_panel.x, 70};

/// What is left to the room, with the panels and without them.
inline constexpr gfx::Rect narrow_view{0, 0, chart_panel.x, lower_panel.y};
inline constexpr gfx::Rect wide_view{0, 0, canvas_width, time_bar.y};

}  // namespace view::insight::layout
