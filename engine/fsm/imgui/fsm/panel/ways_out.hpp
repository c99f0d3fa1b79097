#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include <fsm/layout.hpp>
#include <fsm/routes.hpp>

// The rows out of a machine's current states, and what holds each back. Guards are not asked: they need the
// actor.
namespace fsm::panel {

enum class Hindrance : std::uint8_t { nothing, suspended, excepted, barred };

struct WayOut {
    int row = none;
    int source = none;
    Hindrance hindrance = Hindrance::nothing;
    std::optional<float> progress;  ///< From 0 to 1, for a timer of a fixed length that has a target.
};

struct WaysOut {
    int leaf = none;
    std::vector<WayOut> ways;  ///< In the order tried.
};

[[nodiscard]] inline Hindrance hindrance_of(const detail::Outline<Set>& outline, const View& machine,
                                            RowOut out) {
    const RowInfo& row = outline.chart.row(out.row);
    if (row.to != none) {
        // A view does not say what history remembers, so only the way to the target itself is certain.
        Set enters = detail::route_of(outline, row, out.source, machine.active).enters;
        if (row.history != History::forget) enters -= outline.inside(row.to);
        if (enters.meets(machine.barred)) return Hindrance::barred;
    }
    if (machine.suspended.has(out.source)) return Hindrance::suspended;
    const bool excepted = detail::holding_back(outline, row, out.source).meets(machine.active);
    return excepted ? Hindrance::excepted : Hindrance::nothing;
}

[[nodiscard]] inline std::optional<float> progress_of(const RowInfo& row, Clock clock) {
    if (row.trigger != Trigger::timer || row.is_alarm() || !row.cause.empty()) return std::nullopt;
    const float passed = row.in_seconds ? seconds(clock.elapsed) : static_cast<float>(clock.ticks);
    const float length = row.in_seconds ? seconds(row.fixed_duration) : static_cast<float>(row.fixed_ticks);
    return passed >= length ? 1 : std::max(passed / length, 0.0F);
}

/// For each active leaf, in the order of the regions.
[[nodiscard]] inline std::vector<WaysOut> ways_out_of(const Inspection& machine) {
    const Listing& chart = *machine.chart;
    const detail::Outline<Set> outline{chart};
    std::vector<WaysOut> found;
    for (const int leaf : outline.in_order(machine.active & outline.leaves)) {
        found.push_back({leaf, {}});
        for (const RowOut out : rows_out_of(chart, leaf)) {
            found.back().ways.push_back(
                {out.row, out.source, hindrance_of(outline, machine, out),
                 progress_of(chart.row(out.row), detail::at(machine.clocks, out.source))});
        }
    }
    return found;
}

}  // namespace fsm::panel
