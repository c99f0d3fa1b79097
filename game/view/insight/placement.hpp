#pragma once

#include <vector>

#include <fsm/listing.hpp>

#include "engine/gfx/image.hpp"

// The first half of laying a chart out: where the boxes go. Lengths are in cells of the arrows' grid.

namespace view::insight {

/// Two boxes that at least one row joins. A box has its state's number, and any-state rows leave from one
/// more box, numbered after the last state.
struct Link {
    int from = 0;
    int to = 0;

    friend constexpr bool operator==(Link, Link) = default;
};

[[nodiscard]] constexpr int any_state_box(const fsm::Listing& chart) { return chart.state_count(); }

/// Each pair once. A row that stays in its state has none.
[[nodiscard]] std::vector<Link> links_of(const fsm::Listing& chart);

inline constexpr int caption_cells = 3;

/// Left between two boxes, and between a box and its parent's edge, for arrows to run in.
struct Spacing {
    gfx::Point gap{};
    int margin = 0;
};

struct Placement {
    std::vector<gfx::Rect>
        boxes;  ///< Their edges lie on the grid, so `right()` and `bottom()` are on them too.
    gfx::Point size{};
};

/// Sets each state's children out in lines, and searches for the order and the line breaks that keep linked
/// boxes close and in line with each other. `caption_widths` has one for each box.
[[nodiscard]] Placement place_boxes(const fsm::Listing& chart, const std::vector<int>& caption_widths,
                                    Spacing spacing, int most_width, int seed);

}  // namespace view::insight
