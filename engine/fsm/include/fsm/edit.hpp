#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <fsm/description.hpp>

// Changes to the chart of one run-time machine, as plain values. The fields mean what they do in a
// description. A row keeps the number that it has there, wherever it is moved to.

namespace fsm {

/// Replaces the callbacks that are given, and leaves the rest. An empty name stands for none.
struct SetAction {
    std::string state{};
    std::optional<std::string> enter{};
    std::optional<std::string> update{};
    std::optional<std::string> physics_update{};
    std::optional<std::string> exit{};
    std::optional<std::string> coroutine{};

    friend bool operator==(const SetAction&, const SetAction&) = default;
};

struct SetTarget {
    int row = none;
    std::string to{};
    History history = History::forget;

    friend bool operator==(const SetTarget&, const SetTarget&) = default;
};

/// Replaces the row's whole guard.
struct SetGuard {
    int row = none;
    std::string when{};
    std::string unless{};

    friend bool operator==(const SetGuard&, const SetGuard&) = default;
};

/// Puts a row just before another, or else last.
struct MoveRow {
    int row = none;
    int before = none;

    friend bool operator==(const MoveRow&, const MoveRow&) = default;
};

using Edit = std::variant<SetAction, SetTarget, SetGuard, MoveRow>;

/// What came of `edit`: the edits that take it back, or else why nothing was changed.
struct Edited {
    std::vector<Edit> undo;
    Mistake mistake;

    explicit operator bool() const { return mistake.message.empty(); }
};

}  // namespace fsm
