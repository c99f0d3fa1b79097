#pragma once

#include <vector>

#include "game/view/insight/placement.hpp"

// The second half of laying a chart out: the way of each arrow between the boxes.

namespace view::insight {

struct Arrow {
    Link link;
    std::vector<gfx::Point> points;  ///< From the edge of one box to the edge of the other, a cell at a time.
};

struct Routes {
    std::vector<Arrow> arrows;
    int cost = 0;  ///< Grows with their length, their bends and their crossings.
};

/// No arrow passes through a leaf, a caption, or a parent that holds neither of its ends. Arrows to one state
/// may join.
[[nodiscard]] Routes route_arrows(const fsm::Listing& chart, const Placement& placement,
                                  const std::vector<int>& caption_widths);

}  // namespace view::insight
