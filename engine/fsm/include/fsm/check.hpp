#pragma once

#include <fsm/listing.hpp>
#include <fsm/routes.hpp>

namespace fsm {

struct Findings {
    Set unreachable;  ///< No run of rows leads there from the start.
    Set dead_ends;    ///< Leaves that no row leaves, though they are not marked final.

    [[nodiscard]] constexpr bool clean() const { return unreachable.empty() && dead_ends.empty(); }
};

namespace detail {

/// The leaves that a row can lead to from a leaf, if history can remember any state in `visited`.
constexpr void add_destinations(const Listing& chart, const RowInfo& row, int leaf, Set visited, Set& found) {
    const bool from_inside = chart.contains(row.to, leaf);
    found.add(destination(chart, row, from_inside ? leaf : none));
    if (row.history == History::forget || from_inside) return;
    for (int state = 0; state < chart.state_count(); ++state) {
        if (visited.has(state) && chart.is_leaf(state) && chart.contains(row.to, state)) {
            found.add(destination(chart, row, state));
        }
    }
}

/// A leaf, and those that one row can lead to from it if its guard holds.
constexpr Set neighbourhood(const Listing& chart, int leaf, Set visited) {
    Set found = Set::of(leaf);
    for (const Candidate& candidate : candidates(chart, leaf)) {
        const RowInfo& row = chart.row(candidate.row);
        const bool never_fires = row.trigger == Trigger::done && !chart.state(leaf).coroutine;
        if (row.to == none || candidate.already_there || never_fires) continue;
        add_destinations(chart, row, leaf, visited, found);
    }
    return found;
}

constexpr void reach(const Listing& chart, int leaf, Set& seen, Set& reached) {
    if (seen.has(leaf)) return;
    seen.add(leaf);
    for (int state = leaf; state != none; state = chart.parent(state)) reached.add(state);
    const Set next = neighbourhood(chart, leaf, reached);
    for (int state = 0; state < chart.state_count(); ++state) {
        if (next.has(state)) reach(chart, state, seen, reached);
    }
}

/// Goes round again while it finds more, since each state found gives history more to remember.
constexpr Set reachable(const Listing& chart) {
    Set reached;
    Set before;
    do {
        before = reached;
        Set seen;
        reach(chart, chart.first_leaf(chart.initial), seen, reached);
    } while (reached != before && history_slot_count(chart) > 0);
    return reached;
}

}  // namespace detail

/// Looks for mistakes in the shape of a chart. Works in a `static_assert`.
[[nodiscard]] constexpr Findings check(const Listing& chart) {
    const Set reached = detail::reachable(chart);
    Findings findings;
    for (int state = 0; state < chart.state_count(); ++state) {
        if (!reached.has(state)) findings.unreachable.add(state);
        if (chart.is_leaf(state) && !chart.state(state).final &&
            detail::neighbourhood(chart, state, {}) == Set::of(state)) {
            findings.dead_ends.add(state);
        }
    }
    return findings;
}

}  // namespace fsm
