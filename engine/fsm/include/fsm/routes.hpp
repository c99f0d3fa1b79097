#pragma once

#include <vector>

#include <fsm/detail/containers.hpp>
#include <fsm/detail/outline.hpp>
#include <fsm/listing.hpp>

// The rules of order, stated once, as functions of a chart: which rows count in a state, what a row exits and
// enters, and which of two rows gives way. Compiled charts run them in the compiler wherever they can.

namespace fsm {

/// Whether a switch to the current state exits it and enters it again.
enum class Reenter : bool { no, yes };

namespace detail {

// Where a row leads.

/// Exits run against document order, and enters in it. Both are empty for a row that leads nowhere new.
template <class States>
struct Route {
    States exits;
    States enters;
};

/// A route in a chart with no regions: up from the leaf to just inside `outer`, and then down to `goal`.
struct Path {
    int outer = none;  ///< The innermost state that is not left, which for no route is the leaf's parent.
    int goal = none;   ///< `none` for no route.
};

template <class States>
constexpr Path path_of(const Outline<States>& outline, int leaf, const Route<States>& route) {
    int outer = outline.parent(leaf);
    while (outer != none && route.exits.has(outer)) outer = outline.parent(outer);
    return {outer, (route.enters & outline.leaves).lowest()};
}

/// The outermost state that a row between two regions exits and enters.
template <class States>
constexpr int parent_of_regions(const Outline<States>& outline, int one, int other) {
    int top = outline.common_ancestor(one, other);
    while (outline.parent(top) != none && outline.parallel.has(outline.parent(top)))
        top = outline.parent(top);
    return top;
}

/// The route of a row that has a target. `remembered` is what was active when that target was last left.
template <class States>
constexpr Route<States> route_of(const Outline<States>& outline, const RowInfo& row, int source,
                                 const States& active, const States& remembered = {},
                                 Reenter reenter = Reenter::no) {
    const bool crosses = outline.side_by_side(source, row.to) && !row.any_state();
    const bool is_there = active.has(row.to);
    const bool stays = is_there && !crosses && !row.reenter && reenter == Reenter::no;
    // Only a row from inside its own target starts that target's children afresh.
    if (stays && (row.any_state() || !outline.inside(row.to).has(source))) return {};

    int top = crosses ? parent_of_regions(outline, source, row.to) : row.to;
    while (outline.parent(top) != none && !active.has(outline.parent(top))) top = outline.parent(top);

    States wanted = outline.lineage(row.to);
    if (row.history != History::forget) {
        const States& last = is_there ? active : remembered;
        wanted |= last & (row.history == History::deep ? outline.subtree(row.to) : outline.children(row.to));
    }
    const States enters = outline.descend(top, wanted);
    const States exits =
        active & (active.has(top) ? outline.subtree(top) : outline.inside(outline.parent(top)));
    return stays ? Route<States>{exits - enters, enters - exits} : Route<States>{exits, enters};
}

/// Whether a row has an action, and from this source leads to where the machine must already be. Such a row
/// runs its action, as one with no target does.
template <class States>
constexpr bool only_acts(const Outline<States>& outline, const RowInfo& row, int source) {
    if (row.to == none) return true;
    if (!row.has_action || row.reenter || row.trigger == Trigger::request || row.any_state()) return false;
    if (!outline.subtree(row.to).has(source)) return false;
    if (source == row.to || row.history == History::deep) return true;
    return outline.leaves.has(source) && !outline.subtree(row.to).meets(outline.parallel) &&
           route_of(outline, row, source, outline.lineage(source)).exits.empty();
}

// Which rows count.

/// A row as seen from one leaf.
template <class States>
struct Candidate {
    int row = none;
    int source = none;   ///< The leaf, or the ancestor that the row was written for.
    bool stays = false;  ///< It only runs its action.
    bool fixed = false;  ///< Its route from this leaf is always the same, and is the one below.
    Path path;
    Route<States> route;
    States unless_in;  ///< States of other regions that hold the row back while they are active.
};

/// The states in which a row does not apply: those that it excepts, and those within its source that defer
/// its event.
template <class States>
constexpr States holding_back(const Outline<States>& outline, const RowInfo& row, int source) {
    States states{row.except};
    if (row.event == none || row.event >= SmallSet::capacity) return states;
    for (const int state : outline.inside(row.any_state() ? none : source) & outline.deferring) {
        if (outline.chart.state(state).defers.has(row.event)) states.add(state);
    }
    return states;
}

template <class States, int Most = max_enum_rows>
using Candidates = List<States, Candidate<States>, Most>;

/// Whether the other regions make no difference to a row's route: it leads to a state beside its source's
/// ancestors, and leaves no state that has regions.
template <class States>
constexpr bool keeps_to_its_region(const Outline<States>& outline, int leaf, const RowInfo& row) {
    if (outline.parallel.empty()) return true;
    const int common = outline.common_ancestor(leaf, row.to);
    const States left = outline.lineage(leaf) & (common == none ? outline.all : outline.subtree(common));
    return !left.meets(outline.parallel);
}

template <class States>
constexpr void add_candidate(const Outline<States>& outline, int leaf, int number, int source, auto& found) {
    const RowInfo& row = outline.chart.row(number);
    const States& lineage = outline.lineage(leaf);
    const States held_back = holding_back(outline, row, source);
    if (row.is_alarm() || held_back.meets(lineage)) return;
    if (row.to != none && outline.side_by_side(leaf, row.to) && row.any_state()) return;

    const bool stays = only_acts(outline, row, source);
    Candidate<States> candidate{number, source, stays, stays, {outline.parent(leaf), none}, {}, {}};
    for (const int state : held_back) {
        if (outline.side_by_side(leaf, state)) candidate.unless_in.add(state);
    }
    if (!stays && keeps_to_its_region(outline, leaf, row) &&
        (row.history == History::forget || lineage.has(row.to))) {
        candidate.fixed = true;
        candidate.route = route_of(outline, row, source, lineage);
        // A request may still ask to re-enter, and with regions `is_open` decides.
        if (candidate.route.exits.empty() && row.trigger != Trigger::request && outline.parallel.empty())
            return;
        candidate.path = path_of(outline, leaf, candidate.route);
    }
    found.push_back(candidate);
}

/// The rows that count in a leaf, in the order tried: any-state rows, its own, then each ancestor's.
template <int Most = max_enum_rows, class States>
constexpr Candidates<States, Most> candidates(const Outline<States>& outline, int leaf) {
    const Listing& chart = outline.chart;
    Candidates<States, Most> found;
    if (outline.finals.has(leaf)) return found;
    for (const int place : outline.any_state_rows)
        add_candidate(outline, leaf, chart.row_in_place(place), leaf, found);
    typename Outline<States>::Places seen;
    for (int source = leaf; source != none; source = outline.parent(source)) {
        for (const int place : outline.rows_from(source) - seen)
            add_candidate(outline, leaf, chart.row_in_place(place), source, found);
        seen |= outline.rows_from(source);
    }
    return found;
}

/// The leaf has no more candidates than this.
template <class States>
constexpr int most_candidates(const Outline<States>& outline, int leaf) {
    auto places = outline.any_state_rows;
    for (const int source : outline.lineage(leaf)) places |= outline.rows_from(source);
    return places.size();
}

/// Why rows are being tried.
struct Cause {
    /// `timer` stands for a moment between updates: a timer falls due, or a state is passed through.
    Trigger trigger = Trigger::update;
    int subject = none;  ///< The event, or the state that is asked for, done or passed through.
    Reenter reenter = Reenter::no;
};

/// Whether a row is tried for that cause. A `when_done` row waits for its source's end if that can end, and
/// otherwise for the leaf's coroutine.
template <class States>
constexpr bool answers(const Outline<States>& outline, int leaf, const Candidate<States>& candidate,
                       const Cause& cause) {
    const RowInfo& row = outline.chart.row(candidate.row);
    const bool polling =
        cause.trigger == Trigger::update ||
        (cause.trigger == Trigger::timer && (cause.subject == none || cause.subject == leaf));
    switch (row.trigger) {
        case Trigger::update: return cause.trigger == Trigger::update || (polling && !candidate.stays);
        case Trigger::timer: return polling;
        case Trigger::event: return cause.trigger == Trigger::event && cause.subject == row.event;
        case Trigger::request: return cause.trigger == Trigger::request && cause.subject == row.to;
        case Trigger::done: break;
    }
    const bool awaits_end = outline.can_end.has(candidate.source);
    if (polling) return awaits_end && !candidate.stays && outline.endings.has(leaf);
    return cause.trigger == Trigger::done && cause.subject == (awaits_end ? candidate.source : leaf);
}

/// Weighted rows share a draw if they were written for the same source.
template <class States>
constexpr bool share_a_draw(const Listing& chart, const Candidate<States>& one,
                            const Candidate<States>& other) {
    return chart.row(other.row).weighted && one.source == other.source &&
           chart.row(one.row).any_state() == chart.row(other.row).any_state();
}

/// Whether `switch_to` is no mistake in these states, though it may do nothing.
template <class States>
constexpr bool may_request(const Outline<States>& outline, const States& active, int target,
                           Reenter reenter) {
    if (active.meets(outline.finals) || (active.has(target) && reenter == Reenter::no)) return true;
    for (const RowInfo& row : outline.chart.rows) {
        if (row.trigger != Trigger::request || row.to != target) continue;
        if ((row.any_state() || row.from.meets(active)) && !row.except.meets(active)) return true;
    }
    return false;
}

// What regions do to each other.

/// A row that a leaf has chosen.
template <class States>
struct Move {
    int leaf = none;
    int row = none;
    int source = none;
    Route<States> route;
};

/// Two regions that choose the same row of an ancestor take it once.
template <class States>
constexpr bool is_same_row(const Listing& chart, const Move<States>& move, int row, int source) {
    return move.row == row && (move.source == source || chart.row(row).any_state());
}

constexpr bool comes_before(const Listing& chart, int row, int other) {
    for (const int number : chart.order) {
        if (number == row || number == other) return number != other;
    }
    return row < other;
}

/// Of two rows that would exit the same state, the one that an earlier region chose is taken, unless this
/// holds.
template <class States>
constexpr bool displaces(const Outline<States>& outline, const Move<States>& later,
                         const Move<States>& earlier) {
    const bool later_is_any = outline.chart.row(later.row).any_state();
    if (outline.chart.row(earlier.row).any_state())
        return later_is_any && comes_before(outline.chart, later.row, earlier.row);
    return later_is_any || outline.inside(earlier.source).has(later.source);
}

/// A state has ended when a child that ends it is active, or when all its regions have ended.
template <class States>
constexpr bool has_ended(const Outline<States>& outline, int state, const States& active) {
    const StateInfo& info = outline.chart.state(state);
    for (int child = info.initial_child; child != none; child = outline.chart.state(child).next_sibling) {
        if (info.parallel && !has_ended(outline, child, active)) return false;
        if (!info.parallel && active.has(child)) return outline.endings.has(child);
    }
    return info.parallel;
}

/// Those of the active states that stand still.
template <class States>
constexpr States suspended_among(const Outline<States>& outline, const States& active) {
    States found;
    if (!active.meets(outline.suspenders)) return found;
    for (const int suspender : (active & outline.suspenders)) found |= outline.suspended_by(suspender);
    return found & active;
}

/// The states that do not run their update in the tick of a move.
template <class States>
constexpr States skipping_update(const Outline<States>& outline, const Move<States>& move) {
    if (!move.route.exits.empty()) return move.route.exits;
    return outline.leaves &
           (outline.chart.row(move.row).any_state() ? outline.all : outline.subtree(move.source));
}

/// The states whose entry starts an alarm, and in which it runs.
template <class States>
constexpr States alarm_sources(const Outline<States>& outline, const RowInfo& row) {
    const States sources{row.from};
    return sources.empty() ? outline.leaves : sources;
}

/// The innermost state for which an alarm counts in that leaf, or `none`.
template <class States>
constexpr int alarm_source_in(const Outline<States>& outline, int leaf, const RowInfo& row) {
    const States& lineage = outline.lineage(leaf);
    const States sources = alarm_sources(outline, row) & lineage;
    if (sources.empty() || lineage.meets(States{row.except} | outline.finals)) return none;
    return *outline.in_reverse(sources);
}

}  // namespace detail

/// A row that counts in some leaf, and the leaf or ancestor that it was written for.
struct RowOut {
    int row = none;
    int source = none;
};

/// The rows that count in a leaf, in the order tried. Timers with no target run first, so they come first.
template <class States = Set>  // A template, so that only a program that calls it compiles it.
[[nodiscard]] std::vector<RowOut> rows_out_of(const Listing& chart, int leaf) {
    const detail::Outline<States> outline{chart};
    std::vector<RowOut> found;
    for (const int number : outline.alarms) {
        const int source = detail::alarm_source_in(outline, leaf, chart.row(number));
        if (source != none) found.push_back({number, source});
    }
    for (const auto& candidate : detail::candidates(outline, leaf))
        found.push_back({candidate.row, candidate.source});
    return found;
}

}  // namespace fsm
