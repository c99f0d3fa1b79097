#pragma once

#include <algorithm>
#include <vector>

#include <fsm/listing.hpp>

// What a layout is made of. It lies on a grid of square cells, so that a cell may be any number of pixels.
namespace fsm::layout {

struct Point {
    int x = 0;
    int y = 0;

    friend constexpr Point operator+(Point first, Point second) {
        return {first.x + second.x, first.y + second.y};
    }
    friend constexpr Point operator-(Point first, Point second) {
        return {first.x - second.x, first.y - second.y};
    }
    friend constexpr bool operator==(Point, Point) = default;
};

/// Its edges lie on the grid's lines.
struct Box {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    [[nodiscard]] constexpr int right() const { return x + width; }
    [[nodiscard]] constexpr int bottom() const { return y + height; }

    /// Its edges count as inside.
    [[nodiscard]] constexpr bool holds(Point point) const {
        return point.x >= x && point.y >= y && point.x <= right() && point.y <= bottom();
    }

    /// The room between two boxes along each axis, which is negative where they overlap along it.
    [[nodiscard]] constexpr Point gap_to(Box other) const {
        return {std::max(x, other.x) - std::min(right(), other.right()),
                std::max(y, other.y) - std::min(bottom(), other.bottom())};
    }
};

/// The height of a state's name.
inline constexpr int caption_cells = 3;

/// A box has its state's number. Any-state rows leave from one more box, numbered after the last state.
[[nodiscard]] constexpr int any_state_box(const Listing& chart) { return chart.state_count(); }

/// A thorough search grows with the square of a chart's size, so a large chart gets a quicker one.
[[nodiscard]] constexpr bool is_large(const Listing& chart) { return chart.state_count() > 48; }

/// Two boxes that at least one row joins.
struct Link {
    int from = 0;
    int to = 0;

    friend constexpr bool operator==(Link, Link) = default;
};

struct Arrow {
    Link link;
    std::vector<Point> points;  ///< From the edge of one box to the edge of the other, a cell at a time.
};

/// Each pair once. A row that stays in its state has none.
[[nodiscard]] inline std::vector<Link> links_of(const Listing& chart) {
    std::vector<Link> links;
    std::vector<Set> targets(chart.states.size() + 1);
    for (const RowInfo& row : chart.rows) {
        if (row.to == none) continue;
        const auto add = [&](int from) {
            if (!targets[from].has(row.to)) links.push_back({from, row.to});
            targets[from].add(row.to);
        };
        if (row.any_state()) add(any_state_box(chart));
        for (const int from : row.from) add(from);
    }
    return links;
}

}  // namespace fsm::layout
