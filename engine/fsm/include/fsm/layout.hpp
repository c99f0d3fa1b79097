#pragma once

#include <algorithm>
#include <concepts>
#include <limits>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include <fsm/layout/routing.hpp>
#include <fsm/routes.hpp>

namespace fsm {

/// Where to draw a chart's boxes and arrows, in any toolkit. Lengths are in cells; a third of a line of text
/// is a good size for one. The same chart always gets the same layout. Making one takes a search, so keep it.
class Layout {
public:
    /// `caption_width(box)` gives the cells that a box's name needs. The layout is as roomy as fits in
    /// `most`, and larger only if the chart leaves no choice. It is the best of `attempts`, which each take
    /// as long. A large chart gets one, and keeps only to the width.
    Layout(const Listing& chart, const std::invocable<int> auto& caption_width, layout::Point most,
           int attempts = 6) {
        const bool has_any_state = std::ranges::any_of(chart.rows, &RowInfo::any_state);
        for (int box = 0; box < chart.state_count() + (has_any_state ? 1 : 0); ++box)
            caption_widths_.push_back(std::max(2, caption_width(box)));  // An arrow needs an edge to meet.
        search(chart, most, layout::is_large(chart) ? 1 : std::max(attempts, 1));
    }

    /// For the same chart after an edit. The boxes stay, and so does each arrow that still has a row.
    void reroute(const Listing& edited) {
        arrows_ = layout::detail::route_arrows(edited, {boxes_, size_}, caption_widths_, arrows_).arrows;
    }

    [[nodiscard]] layout::Point size() const { return size_; }
    /// By state, and last `layout::any_state_box` if the chart has any-state rows.
    [[nodiscard]] std::span<const layout::Box> boxes() const { return boxes_; }
    [[nodiscard]] std::span<const layout::Arrow> arrows() const { return arrows_; }

    /// The part of a box that its name takes: all of a leaf, and the corner of a parent.
    [[nodiscard]] layout::Box caption(int box) const {
        return {boxes_[box].x, boxes_[box].y, caption_widths_[box], layout::caption_cells};
    }

    /// Null if no row joins the two.
    [[nodiscard]] const layout::Arrow* arrow(layout::Link link) const {
        const auto found = std::ranges::find(arrows_, link, &layout::Arrow::link);
        return found == arrows_.end() ? nullptr : &*found;
    }

    /// The boxes from the outside in, which is the order to paint them in.
    [[nodiscard]] std::span<const int> painting_order() const { return painting_order_; }

private:
    [[nodiscard]] layout::detail::Spacing roomiest_spacing(const Listing& chart, layout::Point most) const {
        using layout::detail::Spacing;
        constexpr Spacing roomy{{9, 6}, 3};
        constexpr Spacing fair{{6, 4}, 3};
        constexpr Spacing tight{{4, 3}, 2};
        const auto fits = [&](Spacing spacing) {
            const layout::Point size = place_boxes(chart, caption_widths_, spacing, most.x, 1).size;
            return size.x <= most.x && size.y <= most.y;
        };
        if (layout::is_large(chart)) return fair;  // It will have to scroll, and its arrows need the room.
        if (fits(roomy)) return roomy;
        return fits(fair) ? fair : tight;
    }

    /// Only routing shows how good a placement really is, so it tries a few.
    void search(const Listing& chart, layout::Point most, int attempts) {
        constexpr int per_cell_too_large = 1000;
        const layout::detail::Spacing spacing = roomiest_spacing(chart, most);
        int least_cost = std::numeric_limits<int>::max();
        for (int seed = 1; seed <= attempts; ++seed) {
            auto placement = place_boxes(chart, caption_widths_, spacing, most.x, seed);
            auto routes = route_arrows(chart, placement, caption_widths_);
            const int excess =
                std::max(placement.size.x - most.x, 0) + std::max(placement.size.y - most.y, 0);
            const int cost = routes.cost + placement.size.y * 12 + excess * per_cell_too_large;
            if (cost >= least_cost) continue;
            least_cost = cost;
            size_ = placement.size;
            boxes_ = std::move(placement.boxes);
            arrows_ = std::move(routes.arrows);
        }

        for (int box = 0; box < static_cast<int>(boxes_.size()); ++box) painting_order_.push_back(box);
        std::ranges::stable_sort(painting_order_, {}, [&](int box) {
            return box == layout::any_state_box(chart) ? 0 : chart.depth(box);
        });
    }

    std::vector<int> caption_widths_;
    std::vector<layout::Box> boxes_;
    std::vector<layout::Arrow> arrows_;
    std::vector<int> painting_order_;
    layout::Point size_;
};

namespace layout {

[[nodiscard]] constexpr std::string_view name_of_box(const Listing& chart, int box) {
    return box == any_state_box(chart) ? "any" : chart.state(box).name;
}

/// Whether it is one of several regions, which are all active at once.
[[nodiscard]] constexpr bool is_region(const Listing& chart, int box) {
    return box != any_state_box(chart) && chart.parent(box) != none &&
           chart.state(chart.parent(box)).parallel;
}

/// Whether it is where its parent, or the chart, begins. A parent begins in all of its regions.
[[nodiscard]] constexpr bool is_initial(const Listing& chart, int box) {
    if (box == any_state_box(chart)) return false;
    if (chart.parent(box) == none) return chart.contains(box, chart.initial);
    return is_region(chart, box) || box == chart.state(chart.parent(box)).initial_child;
}

/// The box that a row leaves by when the machine is in that leaf, or `none` if it does not count there.
[[nodiscard]] inline int source_of(const Listing& chart, int row, int leaf) {
    for (const RowOut out : rows_out_of(chart, leaf)) {
        if (out.row == row) return chart.row(row).any_state() ? any_state_box(chart) : out.source;
    }
    return none;
}

/// The numbers of the rows that `rows_out_of` gives.
[[nodiscard]] inline std::vector<int> rows_leaving(const Listing& chart, int leaf) {
    std::vector<int> rows;
    for (const RowOut out : rows_out_of(chart, leaf)) rows.push_back(out.row);
    return rows;
}

}  // namespace layout
}  // namespace fsm
