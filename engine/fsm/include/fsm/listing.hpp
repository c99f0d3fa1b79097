#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include <fsm/condition.hpp>
#include <fsm/duration.hpp>
#include <fsm/names.hpp>
#include <fsm/set.hpp>

// A chart as plain data. Machines run from it, so whatever is drawn from it is the truth.

namespace fsm {

/// When a row is tried: at each update, or only when something in particular happens.
enum class Trigger : std::uint8_t { update, timer, event, request, done };

enum class History : std::uint8_t { forget, shallow, deep };

struct StateInfo {
    std::string_view name;
    int parent = none;
    int initial_child = none;  ///< Or its first region.
    bool final = false;
    bool coroutine = false;
    SmallSet tags;
    int next_sibling = none;  ///< Its parent's next child or region, in the order written.
    bool parallel = false;    ///< Its children are regions, and are all active at once.
    bool ends_parent = false;
    SmallSet defers;  ///< Events, by number.
    Set suspends;     ///< States that stand still while this one is active.
    bool pass_through = false;
    std::string_view edited;  ///< The actions that edits gave it, such as "update: flee".
};

struct RowInfo {
    Set from;  ///< Empty in an any-state row.
    Set except;
    int to = none;  ///< `none` in a row that only runs its action.
    Trigger trigger = Trigger::update;
    History history = History::forget;
    bool reenter = false;
    std::string_view cause;      ///< The event's type, or the function that gives a timer's duration.
    int fixed_ticks = 0;         ///< The length of a timer in ticks that has no such function.
    std::string_view guard;      ///< One name, or the text of several conditions.
    bool guard_negated = false;  ///< The guard is one name, which must not hold.
    std::string_view action;     ///< Empty for a lambda, too.
    bool has_action = false;
    int event = none;
    bool in_seconds = false;  ///< The timer is a duration, not a count of ticks.
    Duration fixed_duration{};
    bool repeats = false;
    bool weighted = false;
    std::string_view weight;  ///< The function that gives the weight, if there is one.
    int fixed_weight = 0;
    int condition = none;  ///< Its whole guard, in `Listing::conditions`.
    bool edited = false;   ///< An edit gave it its target, its guard or its place.

    [[nodiscard]] constexpr bool any_state() const { return from.empty(); }

    /// A timer with no target. It runs its action once in a stay, or at each beat, apart from other rows.
    [[nodiscard]] constexpr bool is_alarm() const { return trigger == Trigger::timer && to == none; }

    /// What takes the row, such as "on Struck [not shielded]" or "every 250 ms".
    [[nodiscard]] std::string label() const {
        std::string text;
        if (trigger == Trigger::event) text.append("on ").append(cause);
        if (trigger == Trigger::request) text.append("on request");
        if (trigger == Trigger::done) text.append("done");
        if (trigger == Trigger::timer) {
            const std::string fixed = in_seconds ? to_string(fixed_duration) : std::to_string(fixed_ticks);
            text.append(repeats ? "every " : "after ").append(cause.empty() ? fixed : cause);
        }
        if (!guard.empty()) {
            const std::string test = std::string{guard_negated ? "not " : ""}.append(guard);
            text.append(text.empty() ? test : std::string{" ["}.append(test).append("]"));
        }
        if (weighted) {
            const std::string fixed = std::to_string(fixed_weight);
            text.append(text.empty() ? "weight " : ", weight ").append(weight.empty() ? fixed : weight);
        }
        return text.empty() ? std::string{"always"} : text;
    }
};

/// How long a deferred event is kept: for some ticks, or for a duration. With neither, for ever.
struct Expiry {
    int ticks = 0;
    Duration duration{};

    [[nodiscard]] constexpr bool in_seconds() const { return duration > Duration{}; }
    [[nodiscard]] constexpr std::int64_t length() const { return in_seconds() ? duration.count() : ticks; }
};

struct Listing {
    std::string_view name;
    std::span<const StateInfo> states;
    std::span<const RowInfo> rows;
    std::span<const std::string_view> tag_names;  ///< By number; empty where the chart uses no such tag.
    int initial = 0;
    std::span<const std::string_view> event_names;
    bool bars = false;  ///< Its machines can bar states.
    std::span<const Condition> conditions;
    std::span<const Expiry> expiries;  ///< By event. It ends with the last that expires.
    std::span<const int> order;        ///< The rows in the order that counts; empty if that is as written.

    [[nodiscard]] constexpr int state_count() const { return static_cast<int>(states.size()); }
    [[nodiscard]] constexpr int row_count() const { return static_cast<int>(rows.size()); }
    [[nodiscard]] constexpr const StateInfo& state(int number) const {
        return states[static_cast<std::size_t>(number)];
    }
    [[nodiscard]] constexpr const RowInfo& row(int number) const {
        return rows[static_cast<std::size_t>(number)];
    }
    [[nodiscard]] constexpr int row_in_place(int place) const {
        return order.empty() ? place : detail::at(order, place);
    }
    [[nodiscard]] constexpr Expiry expiry(int event) const {
        return event < static_cast<int>(expiries.size()) ? detail::at(expiries, event) : Expiry{};
    }
    [[nodiscard]] constexpr int parent(int child) const { return state(child).parent; }
    [[nodiscard]] constexpr bool is_leaf(int number) const { return state(number).initial_child == none; }

    /// A state's children or regions in the order written. For `none`, the states at the top.
    [[nodiscard]] std::vector<int> children(int number) const {
        std::vector<int> found;
        if (number == none) {
            for (int top = 0; top < state_count(); ++top) {
                if (parent(top) == none) found.push_back(top);
            }
            return found;
        }
        for (int child = state(number).initial_child; child != none; child = state(child).next_sibling) {
            found.push_back(child);
        }
        return found;
    }

    /// The first state of that name, or `none`.
    [[nodiscard]] constexpr int find(std::string_view state_name) const {
        for (int number = 0; number < state_count(); ++number) {
            if (state(number).name == state_name) return number;
        }
        return none;
    }

    /// Whether `inner` is `outer` or lies within it.
    [[nodiscard]] constexpr bool contains(int outer, int inner) const {
        while (inner != none && inner != outer) inner = parent(inner);
        return inner == outer;
    }

    /// How many ancestors a state has.
    [[nodiscard]] constexpr int depth(int number) const {
        return parent(number) == none ? 0 : 1 + depth(parent(number));
    }

    /// Where entering a state ends up; with regions, in the first of them.
    [[nodiscard]] constexpr int first_leaf(int number) const {
        return is_leaf(number) ? number : first_leaf(state(number).initial_child);
    }

    /// Whether the state or one of its ancestors has the tag.
    [[nodiscard]] constexpr bool has_tag(int number, int tag) const {
        return number != none && (state(number).tags.has(tag) || has_tag(parent(number), tag));
    }

    /// Such as "attack/windup".
    [[nodiscard]] std::string path(int number) const {
        return (parent(number) == none ? std::string{} : path(parent(number)).append("/"))
            .append(state(number).name);
    }
};

// A machine as seen from outside. These types are the same for every chart, compiled or built at run time.

/// Where a machine was at the moment that it was asked.
struct View {
    const Listing* chart = nullptr;
    int current = 0;  ///< The active leaf; with regions, that of the first.
    int previous = 0;
    int last_row = none;
    int ticks = 0;  ///< Updates since `current` was entered.
    bool running = false;
    Set active;     ///< Leaves and parents alike. Empty unless it is running.
    Set suspended;  ///< Those of the active states that stand still.
    Set barred;
    Duration elapsed{};  ///< Time since `current` was entered, if the chart has `Durations`.

    [[nodiscard]] constexpr std::string_view state_name() const { return chart->state(current).name; }
    [[nodiscard]] std::string path() const { return chart->path(current); }

    /// Takes an enumerator, or a tag's number.
    template <class Tag>
    [[nodiscard]] constexpr bool has_tag(Tag tag) const {
        const auto number = static_cast<std::size_t>(tag);
        if (number >= chart->tag_names.size()) return false;
        bool found = chart->has_tag(current, static_cast<int>(tag));
        for (const int state : active) found = found || chart->state(state).tags.has(static_cast<int>(tag));
        if constexpr (std::is_enum_v<Tag>) return found && chart->tag_names[number] == name_of(tag);
        return found;
    }
};

/// How long a state has been active, without the time for which it was suspended.
struct Clock {
    int ticks = 0;
    Duration elapsed{};

    friend constexpr bool operator==(const Clock&, const Clock&) = default;
};

struct DeferredEvent {
    int event = none;
    std::int64_t waited = 0;  ///< In the unit of its `Expiry`, if it has one.
};

/// A view with all that a debugger shows besides. It is larger, so `view()` leaves this out.
struct Inspection : View {
    std::array<Clock, max_states> clocks{};  ///< By state; zero for those that are not active.
    int deferred_events = 0;
    std::vector<DeferredEvent> deferred;  ///< Oldest first.
};

/// What observers are told: the leaf that was left, the leaf that was reached, and the row between.
struct Transition {
    const Listing* chart = nullptr;
    int from = 0;
    int to = 0;
    int row = 0;
};

}  // namespace fsm
