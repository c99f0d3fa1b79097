#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include <fsm/listing.hpp>
#include <fsm/names.hpp>

// The rules of order, as functions of a listing. Machines run them at compile time.

namespace fsm {

inline constexpr int max_rows = 128;

namespace detail {

template <class Item, std::size_t Capacity>
struct FixedList {
    std::array<Item, Capacity> items{};
    std::size_t size = 0;

    constexpr void push(Item item) { items[size++] = item; }
    [[nodiscard]] constexpr const Item* begin() const { return items.data(); }
    [[nodiscard]] constexpr const Item* end() const { return items.data() + size; }
};

/// The leaf that a row leads to, given the leaf that its target was last in, or `none`.
constexpr int destination(const Listing& chart, const RowInfo& row, int remembered) {
    if (row.history == History::forget || remembered == none) return chart.first_leaf(row.to);
    if (row.history == History::deep) return remembered;
    while (chart.parent(remembered) != row.to) remembered = chart.parent(remembered);
    return chart.first_leaf(remembered);
}

/// A row as seen from one leaf.
struct Candidate {
    int row = none;
    int source = none;  ///< The leaf, or the ancestor that the row was written for.
    bool already_there =
        false;  ///< It leads where the machine is, so it does nothing unless asked to re-enter.
};

constexpr Candidate make_candidate(const Listing& chart, int leaf, int number, int source) {
    const RowInfo& row = chart.row(number);
    if (row.to == none || row.reenter || !chart.contains(row.to, leaf)) return {number, source, false};
    // Only a row from inside its own target starts that target's children afresh.
    const bool from_inside = !row.any_state() && !chart.contains(source, row.to);
    return {number, source, !from_inside || destination(chart, row, leaf) == leaf};
}

constexpr bool excludes(const Listing& chart, const RowInfo& row, int state) {
    return state != none && (row.except.has(state) || excludes(chart, row, chart.parent(state)));
}

/// The rows that count in a leaf, in the order tried: any-state rows, its own, then each ancestor's.
constexpr FixedList<Candidate, max_rows> candidates(const Listing& chart, int leaf) {
    FixedList<Candidate, max_rows> found;
    if (chart.state(leaf).final) return found;
    std::array<bool, max_rows> listed{};
    const auto add_rows = [&](int source, bool any_state) {
        for (int number = 0; number < chart.row_count(); ++number) {
            const RowInfo& row = chart.row(number);
            bool& seen = listed[static_cast<std::size_t>(number)];
            if (seen || !(any_state ? row.any_state() : row.from.has(source))) continue;
            seen = true;
            if (!excludes(chart, row, leaf)) found.push(make_candidate(chart, leaf, number, source));
        }
    };
    add_rows(leaf, true);
    for (int source = leaf; source != none; source = chart.parent(source)) add_rows(source, false);
    return found;
}

/// The innermost state that a journey between two leaves neither exits nor enters, or `none`.
constexpr int untouched_ancestor(const Listing& chart, int from, int target, int to, bool reenter) {
    if (reenter && chart.contains(target, from)) return chart.parent(target);
    while (from != none && !chart.contains(from, to)) from = chart.parent(from);
    return from;
}

/// Which of a machine's history slots is this state's, or `none`. Only the targets of history rows have one.
constexpr int history_slot(const Listing& chart, int state) {
    Set remembered;
    for (const RowInfo& row : chart.rows) {
        if (row.history != History::forget) remembered.add(row.to);
    }
    int slot = 0;
    for (int earlier = 0; earlier < state; ++earlier) slot += remembered.has(earlier) ? 1 : 0;
    return remembered.has(state) ? slot : none;
}

constexpr std::size_t history_slot_count(const Listing& chart) {
    std::size_t count = 0;
    for (int state = 0; state < chart.state_count(); ++state) count += history_slot(chart, state) != none;
    return count;
}

constexpr bool has_final_on_request(const Listing& chart) {
    return std::ranges::any_of(chart.rows, [&](const RowInfo& row) {
        return row.trigger == Trigger::request && chart.state(row.to).final;
    });
}

constexpr std::size_t greatest_depth(const Listing& chart) {
    int depth = 0;
    for (int state = 0; state < chart.state_count(); ++state) {
        if (chart.depth(state) > depth) depth = chart.depth(state);
    }
    return static_cast<std::size_t>(depth);
}

}  // namespace detail
}  // namespace fsm
