#pragma once

#include <algorithm>
#include <cstdint>
#include <type_traits>

#include <fsm/detail/compiled.hpp>
#include <fsm/detail/mistakes.hpp>
#include <fsm/listing.hpp>
#include <fsm/routes.hpp>

// Finds states that cannot be reached or left, on the assumption that any guard can hold and can fail.

namespace fsm {

struct Findings {
    Set unreachable;  ///< No run of rows leads there from the start.
    Set dead_ends;    ///< Leaves that no row leaves, though they are not marked final.

    [[nodiscard]] constexpr bool clean() const { return unreachable.empty() && dead_ends.empty(); }
};

namespace detail {

/// Whether nothing but its trigger and its guard decides that a row is taken.
template <class States>
constexpr bool is_certain(const Outline<States>& outline, int leaf, const Candidate<States>& candidate) {
    const RowInfo& row = outline.chart.row(candidate.row);
    const bool may_be_there = row.to != none && !candidate.fixed && !row.reenter &&
                              (outline.lineage(leaf).has(row.to) || outline.side_by_side(leaf, row.to));
    const bool may_be_barred = row.to != none && outline.chart.bars;
    const bool may_be_suspended = suspended_among(outline, outline.all).has(candidate.source);
    return !may_be_suspended && !row.weighted && candidate.unless_in.empty() && !may_be_there &&
           !may_be_barred;
}

/// Whether rows may be tried between updates, and so in the tick in which their state was entered.
template <class States>
constexpr bool tries_between_updates(const Outline<States>& outline) {
    return outline.splits_steps || !outline.passing.empty();
}

/// The tick at which rows are first tried.
template <class States>
constexpr int first_try(const Outline<States>& outline) {
    return tries_between_updates(outline) ? 0 : 1;
}

/// From when a row is due at each update, in its own unit; `none` if it is no such row or that is not known.
template <class States>
constexpr std::int64_t due_from(const Outline<States>& outline, const Candidate<States>& candidate) {
    const RowInfo& row = outline.chart.row(candidate.row);
    if (row.trigger == Trigger::update)
        return candidate.stays && tries_between_updates(outline) ? none : first_try(outline);
    if (row.trigger != Trigger::timer || !row.cause.empty()) return none;
    return std::max<std::int64_t>(row.in_seconds ? row.fixed_duration.count() : row.fixed_ticks,
                                  first_try(outline));
}

/// Whether a certain row that is tried earlier is taken whenever this one could be.
template <class States>
constexpr bool hides(const Outline<States>& outline, const Candidate<States>& earlier,
                     const Candidate<States>& later) {
    const RowInfo& first = outline.chart.row(earlier.row);
    const RowInfo& second = outline.chart.row(later.row);
    if (first.trigger == Trigger::event) return first.event == second.event;
    if (first.trigger == Trigger::done) {
        return second.trigger == Trigger::done &&
               (earlier.source == later.source ||
                !outline.can_end.meets(States::of(earlier.source, later.source)));
    }
    if (second.trigger != Trigger::update && second.trigger != Trigger::timer) return false;
    const std::int64_t due = due_from(outline, earlier);
    if (due == first_try(outline)) return true;
    return due != none && due <= due_from(outline, later) && first.in_seconds == second.in_seconds &&
           outline.subtree(earlier.source).has(later.source);
}

/// Whether a certain row, wherever it is written, leaves the leaf before one of the leaf's timers is due.
template <class States>
constexpr bool outruns(const Outline<States>& outline, int leaf, const Candidate<States>& quick,
                       const Candidate<States>& slow) {
    if (slow.source != leaf || tries_between_updates(outline) || !outline.parallel.empty()) return false;
    return !quick.stays && due_from(outline, quick) != none &&
           due_from(outline, quick) < due_from(outline, slow);
}

/// The places, among a leaf's rows, of those that can never be taken there.
template <class States>
constexpr auto idle_rows(const Outline<States>& outline, int leaf, const Candidates<States>& all) {
    typename Outline<States>::Places idle;
    bool may_linger = false;  // A row with no target can keep those after it from being tried.
    for (int place = 0; place < static_cast<int>(all.size()); ++place) {
        const auto& candidate = at(all, place);
        const RowInfo& row = outline.chart.row(candidate.row);
        const States can_be_done =
            outline.can_end.has(candidate.source) ? outline.endings : outline.coroutines;
        if (row.trigger == Trigger::done && !can_be_done.has(leaf)) idle.add(place);
        may_linger = may_linger || (candidate.stays && row.trigger == Trigger::update);
        if (!row.guard.empty() || !is_certain(outline, leaf, candidate)) continue;
        for (int other = 0; other < static_cast<int>(all.size()); ++other) {
            const auto& rival = at(all, other);
            if ((other > place && hides(outline, candidate, rival)) ||
                (!may_linger && outruns(outline, leaf, candidate, rival)))
                idle.add(other);
        }
    }
    return idle;
}

/// What a leaf's rows can do, if history can remember any state in `visited`.
template <class States>
struct Ways {
    States entered;
    States left;
};

template <class States>
constexpr Ways<States> ways_from(const Outline<States>& outline, int leaf, const States& visited) {
    // Other regions may be anywhere, so any of their states may be new.
    const States active = outline.lineage(leaf);
    const Candidates<States> all = candidates(outline, leaf);
    const auto idle = idle_rows(outline, leaf, all);
    Ways<States> ways;
    for (int place = 0; place < static_cast<int>(all.size()); ++place) {
        const auto& candidate = at(all, place);
        const RowInfo& row = outline.chart.row(candidate.row);
        if (candidate.stays || idle.has(place)) continue;
        const Route<States> route =
            candidate.fixed ? candidate.route : route_of(outline, row, candidate.source, active);
        ways.entered |= route.enters;
        for (const int state : route.exits - route.enters)
            ways.left |= outline.parallel.has(state) ? outline.subtree(state) : States::of(state);
        if (row.history == History::forget || active.has(row.to)) continue;
        const States remembered = visited & outline.leaves & outline.subtree(row.to);
        for (const int last : remembered) {
            ways.entered |= route_of(outline, row, candidate.source, active, outline.lineage(last)).enters;
        }
    }
    return ways;
}

/// With history it goes round again while it finds more, since each state found is more to remember.
template <class States>
constexpr Findings explore(const Outline<States>& outline) {
    States reached = outline.initial;
    States left;
    for (States before; before != reached;) {
        before = reached;
        for (States seen; !((reached & outline.leaves) - seen).empty();) {
            const int leaf = ((reached & outline.leaves) - seen).lowest();
            const Ways<States> ways = ways_from(outline, leaf, reached);
            seen.add(leaf);
            reached |= ways.entered;
            left |= ways.left;
        }
        if (outline.with_history.empty()) break;
    }
    for (const int leaf : outline.leaves - reached)
        left |= ways_from(outline, leaf, States{}).left & States::of(leaf);

    // A region may have one state only, and may rest in its end while the others go on.
    States meant_to_stay = outline.finals;
    for (const int leaf : outline.leaves) {
        const int parent = outline.chart.parent(leaf);
        const bool is_alone =
            parent != none && (outline.parallel.has(parent) || outline.inside(parent) == States::of(leaf));
        if (outline.lineage(leaf).meets(outline.parallel) && (is_alone || outline.endings.has(leaf)))
            meant_to_stay.add(leaf);
    }
    return {outline.all - reached, outline.leaves - left - meant_to_stay};
}

constexpr Flaw flaw_of(const Findings& findings) {
    if (!findings.unreachable.empty())
        return {"no row can lead here from the start", findings.unreachable.lowest()};
    if (!findings.dead_ends.empty())
        return {"no row can lead out, and it is not final", findings.dead_ends.lowest()};
    return {};
}

template <const auto& Definition>
inline constexpr Flaw first_finding = Compiled<Definition>::flaw.cause.empty()
                                          ? flaw_of(explore(Compiled<Definition>::outline))
                                          : Compiled<Definition>::flaw;

}  // namespace detail

/// Looks for mistakes in the shape of a chart. Works in a `static_assert`.
template <class Small = SmallSet, class Large = Set>  // So that only a program that calls it compiles it.
[[nodiscard]] constexpr Findings check(const Listing& chart) {
    if (std::is_constant_evaluated()) return detail::explore(detail::Outline<Small>{chart});
    return [&] { return detail::explore(detail::Outline<Large>{chart}); }();
}

/// `static_assert(fsm::checked<chart>)` is the same check, with a message that names the state.
template <const auto& Definition>
inline constexpr bool checked =
    detail::refuse_any<detail::Compiled<Definition>::written, detail::first_finding<Definition>>();

}  // namespace fsm
