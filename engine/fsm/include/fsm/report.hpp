#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <fsm/duration.hpp>
#include <fsm/set.hpp>

// What `explain` says of each row. These types are the same for every chart.

namespace fsm {

/// Which guards `explain` asks. Ask every part only if none of them counts on an earlier part or row, as
/// `target_is_near` may count on `has_target`.
enum class Ask : std::uint8_t { as_update_would, every_part };

/// Why a row does or does not fire. Where several hold, it is the first of these.
enum class Verdict : std::uint8_t {
    suspended,
    excepted,  ///< An active state is one that it excepts, or defers its event.
    already_there,
    barred,
    spent,  ///< It is a timer with no target, and has run.
    timer_runs,
    guard_fails,
    awaits_event,
    awaits_request,
    awaits_done,
    outranked,  ///< An earlier row fires.
    no_weight,
    fires,      ///< At the next update, if nothing changes. With a weight, it is in the draw.
    undecided,  ///< Only with no actor: it, or an earlier row, depends on a function that was not asked.
};

/// One name in a guard. The `before`, `name` and `after` of all its parts make up the guard's text.
struct GuardPart {
    std::string before;  ///< Such as " and not (".
    std::string_view name;
    std::string after;
    bool negated = false;            ///< The row wants it false.
    std::optional<bool> holds;       ///< Empty if it was not asked. One that takes an event never is.
    std::vector<GuardPart> parts{};  ///< What a name from `Description::guards` stands for.
};

/// In ticks, or as counts of a `Duration` if the row is `in_seconds`.
struct TimerReport {
    std::int64_t passed = 0;
    std::int64_t length = 0;
};

struct RowReport {
    int leaf = none;
    int row = none;
    int source = none;  ///< The leaf, or the ancestor that the row was written for.
    Verdict verdict = Verdict::fires;
    std::vector<GuardPart> parts;
    std::optional<TimerReport> timer;
};

}  // namespace fsm
