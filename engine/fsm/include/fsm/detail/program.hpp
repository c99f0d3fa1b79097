#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include <fsm/detail/outline.hpp>

// A machine sees its chart as a `Program`: `Compiled` for a constant, `Loaded` for one built at run time.
// Either has these members.
//
//   Chart                       The chart's type, with its State, Actor, Features and Self
//   needs                       What its machines must have room and code for
//   chart(), tree()             Its Listing and its Outline
//   candidates(leaf)            The rows that count there
//   polls(leaf)                 Those of them that are tried at each update
//   state_hook<Slot>(state), coroutine(state), row_code(row), condition(place), chart_code()
//   with_hook<Slot>()           The states that have that callback
//   report(message)             Tells of a mistake in the chart that showed only as it ran
//
// A machine is built up in layers, each of which adds one job to the one before:
//
//   Self           ../self.hpp     What callbacks may read and ask for
//   Progress       progress.hpp    The rest of its data: clocks, history, coroutines
//   Mover          mover.hpp       Exits and enters states
//   Chooser        chooser.hpp     Chooses the rows to take
//   Engine         engine.hpp      Lets a tick pass
//   Unrolled       unrolled.hpp    The same in straight lines, for most compiled charts
//   Dispatcher     dispatcher.hpp  Runs each call to its end, and then what its callbacks asked for
//   Viewer         viewer.hpp      Views, and why each row does or does not fire
//   Saver          saver.hpp       Snapshots
//   Teardown       teardown.hpp    A destructor, if it has coroutines or bound callbacks
//   BasicMachine   ../machine.hpp  The other public calls

namespace fsm::detail {

/// The defaults are for a run-time chart, which may need anything.
struct Needs {
    std::size_t states = std::dynamic_extent;
    std::size_t ancestors = std::dynamic_extent;
    std::size_t histories = std::dynamic_extent;
    std::size_t alarms = std::dynamic_extent;
    std::size_t coroutines = std::dynamic_extent;
    std::size_t width = std::dynamic_extent;
    bool endings = true;
    bool passing = true;
    bool requests = true;
    bool weights = true;
    bool expiries = true;
    bool unhandled = true;
    SmallSet deferred_events{~std::uint64_t{0}};
};

template <class States>
constexpr Needs needs_of(const Outline<States>& outline, bool has_unhandled_hook) {
    const auto count = [](const States& states) { return static_cast<std::size_t>(states.size()); };
    bool weights = false;
    for (const RowInfo& row : outline.chart.rows) weights = weights || row.weighted;
    SmallSet deferred_events;
    for (const int state : outline.deferring) deferred_events |= outline.chart.state(state).defers;
    return {.states = count(outline.all),
            .ancestors = static_cast<std::size_t>(outline.depth),
            .histories = count(outline.with_history),
            .alarms = outline.alarms.size(),
            .coroutines = count(outline.coroutines),
            .width = static_cast<std::size_t>(outline.width),
            .endings = !outline.endings.empty(),
            .passing = !outline.passing.empty(),
            .requests = !outline.requested.empty(),
            .weights = weights,
            .expiries = !outline.chart.expiries.empty(),
            .unhandled = has_unhandled_hook,
            .deferred_events = deferred_events};
}

}  // namespace fsm::detail
