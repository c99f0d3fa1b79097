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

/// The other leaves that one row can lead to from a leaf, if its guard holds.
constexpr Set neighbours(const Listing& chart, int leaf) {
    Set found;
    for (const Candidate& candidate : candidates(chart, leaf)) {
        const RowInfo& row = chart.row(candidate.row);
        const bool never_fires = row.trigger == Trigger::done && !chart.state(leaf).coroutine;
        if (row.to == none || candidate.already_there || never_fires) continue;
        if (chart.first_leaf(row.to) != leaf) found.add(chart.first_leaf(row.to));
    }
    return found;
}

constexpr void reach(const Listing& chart, int leaf, Set& reached) {
    if (reached.has(leaf)) return;
    for (int state = leaf; state != none; state = chart.parent(state)) reached.add(state);
    const Set next = neighbours(chart, leaf);
    for (int state = 0; state < chart.state_count(); ++state) {
        if (next.has(state)) reach(chart, state, reached);
    }
}

}  // namespace detail

/// Looks for mistakes in the shape of a chart. Works in a `static_assert`.
[[nodiscard]] constexpr Findings check(const Listing& chart) {
    Set reached;
    detail::reach(chart, chart.first_leaf(chart.initial), reached);
    Findings findings;
    for (int state = 0; state < chart.state_count(); ++state) {
        if (!reached.has(state)) findings.unreachable.add(state);
        if (chart.is_leaf(state) && !chart.state(state).final && detail::neighbours(chart, state).empty()) {
            findings.dead_ends.add(state);
        }
    }
    return findings;
}

}  // namespace fsm
