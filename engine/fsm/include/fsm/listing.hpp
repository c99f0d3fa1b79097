#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

// A chart as plain data. Machines are compiled from it, so whatever is drawn from it is the truth.

namespace fsm {

/// Stands for no state, or no row.
inline constexpr int none = -1;

/// A set of states or tags, by number.
class Set {
public:
    [[nodiscard]] static constexpr Set of(auto... member) {
        Set set;
        (set.add(static_cast<int>(member)), ...);
        return set;
    }

    constexpr void add(int member) { bits_ |= std::uint64_t{1} << member; }
    [[nodiscard]] constexpr bool has(int member) const { return ((bits_ >> member) & 1U) != 0; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    friend constexpr bool operator==(Set, Set) = default;

private:
    std::uint64_t bits_ = 0;
};

/// When a row is tried: at each update, or only when something in particular happens.
enum class Trigger : std::uint8_t { update, timer, event, request, done };

enum class History : std::uint8_t { forget, shallow, deep };

struct StateInfo {
    std::string_view name;
    int parent = none;
    int initial_child = none;
    bool final = false;
    bool coroutine = false;
    Set tags;
};

struct RowInfo {
    Set from;  ///< Empty in an any-state row.
    Set except;
    int to = none;  ///< `none` in a row that only runs its action.
    Trigger trigger = Trigger::update;
    History history = History::forget;
    bool reenter = false;
    std::string_view cause;  ///< The event's type, or the function that gives a timer's duration.
    int fixed_ticks = 0;     ///< The duration of a timer that has no such function.
    std::string_view guard;
    bool guard_negated = false;
    std::string_view action;

    [[nodiscard]] constexpr bool any_state() const { return from.empty(); }

    /// What takes the row, such as "on Struck [not shielded]".
    [[nodiscard]] std::string label() const {
        std::string text;
        if (trigger == Trigger::event) text.append("on ").append(cause);
        if (trigger == Trigger::request) text.append("on request");
        if (trigger == Trigger::done) text.append("done");
        if (trigger == Trigger::timer) {
            text.append("after ").append(cause.empty() ? std::to_string(fixed_ticks) : std::string{cause});
        }
        if (guard.empty()) return text.empty() ? std::string{"always"} : text;
        const std::string condition = std::string{guard_negated ? "not " : ""}.append(guard);
        return text.empty() ? condition : text.append(" [").append(condition).append("]");
    }
};

struct Listing {
    std::string_view name;
    std::span<const StateInfo> states;
    std::span<const RowInfo> rows;
    std::span<const std::string_view> tag_names;  ///< By number; empty where the chart uses no such tag.
    int initial = 0;

    [[nodiscard]] constexpr int state_count() const { return static_cast<int>(states.size()); }
    [[nodiscard]] constexpr int row_count() const { return static_cast<int>(rows.size()); }
    [[nodiscard]] constexpr const StateInfo& state(int number) const {
        return states[static_cast<std::size_t>(number)];
    }
    [[nodiscard]] constexpr const RowInfo& row(int number) const {
        return rows[static_cast<std::size_t>(number)];
    }
    [[nodiscard]] constexpr int parent(int child) const { return state(child).parent; }
    [[nodiscard]] constexpr bool is_leaf(int number) const { return state(number).initial_child == none; }

    /// Whether `inner` is `outer` or lies within it.
    [[nodiscard]] constexpr bool contains(int outer, int inner) const {
        while (inner != none && inner != outer) inner = parent(inner);
        return inner == outer;
    }

    /// How many ancestors a state has.
    [[nodiscard]] constexpr int depth(int number) const {
        return parent(number) == none ? 0 : 1 + depth(parent(number));
    }

    /// Where entering a state ends up.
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

/// What any machine looks like from outside, at the moment it was asked.
struct View {
    const Listing* chart = nullptr;
    int current = 0;
    int previous = 0;
    int last_row = none;
    int ticks = 0;
    bool running = false;

    [[nodiscard]] constexpr std::string_view state_name() const { return chart->state(current).name; }
    [[nodiscard]] std::string path() const { return chart->path(current); }

    template <class Tag>
    [[nodiscard]] constexpr bool has_tag(Tag tag) const {
        return chart->has_tag(current, static_cast<int>(tag));
    }
};

/// What observers are told: the leaf that was left, the leaf that was reached, and the row between.
struct Transition {
    const Listing* chart = nullptr;
    int from = 0;
    int to = 0;
    int row = 0;
};

}  // namespace fsm
