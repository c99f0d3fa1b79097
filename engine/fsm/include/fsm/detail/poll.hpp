#pragma once

#include <cstdint>

#include <fsm/listing.hpp>
#include <fsm/routes.hpp>

namespace fsm::detail {

/// What has been found to hold of a row, and need not be asked again.
enum class Asked : std::uint8_t { nothing, guard, timer };

/// What may be asked of a row before anything else about it.
constexpr Asked first_test(const RowInfo& row) {
    if (row.weighted) return Asked::nothing;
    // An any-state timer that one region has chosen counts in the others too, whatever their clocks say.
    if (row.trigger == Trigger::timer) return row.any_state() ? Asked::nothing : Asked::timer;
    return row.trigger == Trigger::update && row.condition != none ? Asked::guard : Asked::nothing;
}

constexpr bool has_fixed_ticks(const RowInfo& row) { return row.cause.empty() && !row.in_seconds; }

/// One of the rows that a leaf tries at each update, for machines that read their rows from tables. Most
/// ticks find only guards that fail and timers that run. So each entry has its test inlined, and jumps
/// straight to the next if that fails.
template <class Actor, class Self>
struct Poll {
    /// Returns the first entry from here on whose row may be open, or null.
    using Search = const Poll* (*)(const Actor&, const Self&, const Poll*);

    Search search = end;
    const void* stored = nullptr;  ///< The guard's captures.
    std::int32_t fixed_ticks = 0;
    std::int16_t place = 0;  ///< Among the leaf's candidates.
    std::int16_t row = none;
    std::int16_t source = none;
    std::int16_t outer = none;  ///< With `goal`, its `Path`.
    std::int16_t goal = none;
    Asked asks = Asked::nothing;
    bool decides = false;  ///< Its route is fixed, and only its test, a bar or another region can stop it.

    [[nodiscard]] const Poll* find_open(const Actor& actor, const Self& self) const {
        return search(actor, self, this);
    }

    /// `Guard(actor, self, event, stored)` is a hook's function.
    template <auto Guard, bool Negated>
    static const Poll* ask(const Actor& actor, const Self& self, const Poll* poll) {
        return Guard(actor, self, nullptr, poll->stored) != Negated ? poll
                                                                    : (poll + 1)->find_open(actor, self);
    }

    /// `Machine` is the layer that has the clocks.
    template <class Machine, bool FixedTicks>
    static const Poll* wait(const Actor& actor, const Self& self, const Poll* poll) {
        const auto& machine = static_cast<const Machine&>(self);
        const bool is_due = FixedTicks ? machine.ticks_of(poll->source) >= poll->fixed_ticks
                                       : machine.is_timer_due(actor, poll->row, poll->source);
        return is_due ? poll : (poll + 1)->find_open(actor, self);
    }

    /// For a row that has no test to make first.
    static const Poll* stop(const Actor& /*actor*/, const Self& /*self*/, const Poll* poll) { return poll; }

    static const Poll* end(const Actor& /*actor*/, const Self& /*self*/, const Poll* /*poll*/) {
        return nullptr;
    }

    /// `ask_guard` is used only if `first_test` is the guard.
    template <class Machine, class States>
    static constexpr Poll of(const RowInfo& row, const Candidate<States>& candidate, int place,
                             Search ask_guard, const void* stored) {
        const auto small = [](int number) { return static_cast<std::int16_t>(number); };
        const Asked asks = first_test(row);
        Search search = asks == Asked::guard ? ask_guard : stop;
        if (asks == Asked::timer) search = has_fixed_ticks(row) ? wait<Machine, true> : wait<Machine, false>;
        const bool decides = candidate.fixed && (candidate.stays || !candidate.route.exits.empty()) &&
                             (asks == Asked::guard || (asks == Asked::timer && row.condition == none));
        return {search,
                stored,
                row.fixed_ticks,
                small(place),
                small(candidate.row),
                small(candidate.source),
                small(candidate.path.outer),
                small(candidate.path.goal),
                asks,
                decides};
    }
};

}  // namespace fsm::detail
