#pragma once

#include <span>
#include <vector>

#include "game/view/picture/charts/chart.hpp"
#include "game/view/picture/charts/path.hpp"

namespace view::charts {

/// The first step of `arrange`: a centre for each state, on those seats or else on a grid. It judges by
/// straight arrows and a guess at where their words will go. Each `attempt` gives another answer.
[[nodiscard]] std::vector<gfx::Point> seat_states(const Chart& chart, const gfx::Font& font, gfx::Rect room,
                                                  std::span<const gfx::Point> seats, int attempt);

/// Round the children of that state, when they have those centres.
[[nodiscard]] gfx::Rect box_round(const Chart& chart, const gfx::Font& font,
                                  std::span<const gfx::Point> centres, int state);

}  // namespace view::charts
