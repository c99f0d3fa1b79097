#pragma once

#include <algorithm>
#include <cstdint>
#include <type_traits>
#include <utility>
#include <vector>

#include <fsm/detail/compiler.hpp>
#include <fsm/detail/containers.hpp>
#include <fsm/listing.hpp>
#include <fsm/set.hpp>

namespace fsm::detail {

// The code of a chart takes its type of set as `States`: `SmallSet` if its states are an enum, or else `Set`.

template <class States>
inline constexpr bool is_large = std::is_same_v<States, Set>;

template <class States>
inline constexpr int most_rows = is_large<States> ? max_rows : max_enum_rows;

/// The compiler can keep the small kind of list, and the large kind takes only the room that it needs.
template <class States, class Item, int Most>
using List = std::conditional_t<is_large<States>, std::vector<Item>, FixedList<Item, Most>>;

template <int... Word>
BasicSet<Word...> set_of_words(std::integer_sequence<int, Word...>);

/// The tree of a chart's states, worked out once as sets, so that the rules of order need not walk it.
template <class States>
class Outline {
public:
    /// Rows, by their places in the order that counts.
    using Places = decltype(set_of_words(std::make_integer_sequence<int, most_rows<States> / 64>{}));

    constexpr explicit Outline(const Listing& listing) : chart{listing}, nodes_(listing.states.size()) {
        int next_place = 0;
        for (int state = 0; state < chart.state_count(); ++state) {
            if (chart.parent(state) == none) width = std::max(width, add(state, {}, 0, next_place));
        }
        for (const int suspender : suspenders) {
            for (const int state : States{chart.state(suspender).suspends})
                at(nodes_, suspender).suspended |= subtree(state);
        }
        can_be_done = coroutines | passing | endings | can_end;
        if (!all.empty()) initial = configuration(lineage(chart.initial));
        for (int place = 0; place < chart.row_count(); ++place) add_row(place);
    }

    /// A state and its ancestors.
    [[nodiscard]] constexpr const States& lineage(int state) const { return node(state).lineage; }

    /// A state and all that lies within it.
    [[nodiscard]] constexpr const States& subtree(int state) const { return node(state).subtree; }

    [[nodiscard]] constexpr const States& children(int state) const { return node(state).children; }
    [[nodiscard]] constexpr int parent(int state) const { return node(state).parent; }

    /// The states that it suspends, and all within them.
    [[nodiscard]] constexpr const States& suspended_by(int state) const { return node(state).suspended; }

    /// All that lies within a state; for `none`, the whole chart.
    [[nodiscard]] constexpr States inside(int state) const {
        return state == none ? all : subtree(state) - States::of(state);
    }

    /// How many ancestors a state has.
    [[nodiscard]] constexpr int depth_of(int state) const { return node(state).depth; }

    /// A number below `width`. Leaves that can be active at once have different ones.
    [[nodiscard]] constexpr int lane_of(int leaf) const { return node(leaf).lane; }

    [[nodiscard]] constexpr const Places& rows_from(int state) const { return node(state).rows; }

    /// Whether the two lie in different regions of one state, and so can be active at once.
    [[nodiscard]] constexpr bool side_by_side(int one, int other) const {
        if (parallel.empty()) return false;
        const int common = common_ancestor(one, other);
        return common != none && common != one && common != other && parallel.has(common);
    }

    /// The innermost state that is or contains each, or `none`.
    [[nodiscard]] constexpr int common_ancestor(int one, int other) const {
        while (one != none && !subtree(one).has(other)) one = parent(one);
        return one;
    }

    /// Visits states in what SCXML calls document order: parents come before their children, and regions in
    /// the order written.
    struct Walk {
        const Outline* outline;
        typename States::Iterator place;

        FSM_INLINE constexpr int operator*() const { return outline->in_place(*place); }
        constexpr void operator++() { ++place; }
        constexpr bool operator==(typename States::End end) const { return place == end; }
        [[nodiscard]] constexpr Walk begin() const { return *this; }
        [[nodiscard]] static constexpr typename States::End end() { return {}; }
    };

    /// Visits them against that order.
    struct WalkBack {
        const Outline* outline;
        States places;

        constexpr int operator*() const { return outline->in_place(places.highest()); }
        constexpr void operator++() { places.remove(places.highest()); }
        constexpr bool operator==(typename States::End /*end*/) const { return places.empty(); }
        [[nodiscard]] constexpr WalkBack begin() const { return *this; }
        [[nodiscard]] static constexpr typename States::End end() { return {}; }
    };

    [[nodiscard]] constexpr Walk in_order(const States& states) const {
        return {this, places_of(states).begin()};
    }
    [[nodiscard]] constexpr WalkBack in_reverse(const States& states) const {
        return {this, places_of(states)};
    }

    /// There must be a leaf among them.
    [[nodiscard]] constexpr int first_leaf(const States& states) const {
        if (numbered_in_order_) return (states & leaves).lowest();
        int first = max_states;
        for (const int leaf : states& leaves) first = std::min<int>(first, node(leaf).place);
        return node(first).state_in_place;
    }

    /// All that is active within a state once it is entered. Where it has a choice of children it takes the
    /// one in `wanted`, or else the initial one.
    [[nodiscard]] constexpr States descend(int state, const States& wanted) const {
        States found;
        add_descent(state, wanted, found);
        return found;
    }

    /// All that is active in a machine that starts in these states. They include their ancestors.
    [[nodiscard]] constexpr States configuration(const States& wanted) const {
        return descend(*in_order(wanted), wanted);
    }

    /// The same for as many of these as can be active at once without leading into a state that is avoided.
    /// Inner states count first.
    [[nodiscard]] constexpr States nearest_to(const States& hoped, const States& avoided = {}) const {
        States wanted;
        for (const States& choice : {hoped & leaves, hoped - leaves}) {
            for (const int state : choice) {
                const States more = wanted | lineage(state);
                const States reached = configuration(more);
                if ((more - reached).empty() && !reached.meets(avoided)) wanted = more;
            }
        }
        return wanted.empty() ? initial : configuration(wanted);
    }

    Listing chart;
    States all;
    States initial;  ///< What is active in a machine that has just started.
    States leaves;
    States parallel;
    States finals;
    States coroutines;
    States passing;             ///< Leaves that are passed through.
    States endings;             ///< Leaves that end their parents.
    States can_end;             ///< Their parents, and states whose regions can all end.
    States can_be_done;         ///< Any of those, or a coroutine: its rows may be tried between updates.
    States suspenders;          ///< States that suspend others.
    States deferring;           ///< States that defer some event.
    States with_history;        ///< The targets of history rows.
    States with_alarms;         ///< States whose entry starts an alarm.
    States requested;           ///< The targets of `on_request` rows.
    int depth = 0;              ///< The most ancestors that any state has.
    int width = 0;              ///< The most leaves that are active at once.
    bool splits_steps = false;  ///< Some timer is a duration.
    Places any_state_rows;
    List<States, std::int16_t, max_enum_rows> alarms;  ///< The rows that are timers with no target, in order.

private:
    struct Node {
        States lineage;
        States subtree;
        States children;
        States suspended;
        States as_place;  ///< Just its place.
        std::int16_t parent = none;
        std::uint8_t depth = 0;
        std::uint8_t lane = 0;
        std::uint8_t place = 0;           ///< In document order.
        std::uint8_t state_in_place = 0;  ///< The state whose place is this one's number.
        Places rows;
    };

    [[nodiscard]] constexpr const Node& node(int state) const { return at(nodes_, state); }
    [[nodiscard]] constexpr int in_place(int place) const {
        return numbered_in_order_ ? place : node(place).state_in_place;
    }

    /// Returns how many lanes it takes.
    constexpr int add(int state, const States& ancestors, int lane, int& next_place) {
        const StateInfo& info = chart.state(state);
        Node& added = at(nodes_, state);
        added.subtree.add(state);
        added.lineage = ancestors | added.subtree;
        added.parent = static_cast<std::int16_t>(info.parent);
        added.depth = static_cast<std::uint8_t>(ancestors.size());
        added.lane = static_cast<std::uint8_t>(lane);
        added.place = static_cast<std::uint8_t>(next_place);
        added.as_place.add(next_place);
        numbered_in_order_ = numbered_in_order_ && next_place == state;
        at(nodes_, next_place++).state_in_place = static_cast<std::uint8_t>(state);
        if (added.depth > depth) depth = added.depth;

        int lanes = 0;
        for (int child = info.initial_child; child != none; child = chart.state(child).next_sibling) {
            const int taken = add(child, added.lineage, info.parallel ? lane + lanes : lane, next_place);
            lanes = info.parallel ? lanes + taken : std::max(lanes, taken);
            added.children.add(child);
            added.subtree |= subtree(child);
        }

        all.add(state);
        if (lanes == 0) leaves.add(state);
        if (info.parallel) parallel.add(state);
        if (info.final) finals.add(state);
        if (info.coroutine) coroutines.add(state);
        if (info.pass_through) passing.add(state);
        if (info.ends_parent) endings.add(state);
        if (!info.suspends.empty()) suspenders.add(state);
        if (!info.defers.empty()) deferring.add(state);
        if (info.parallel ? (added.children - can_end).empty() : added.children.meets(endings))
            can_end.add(state);
        return lanes == 0 ? 1 : lanes;
    }

    constexpr void add_descent(int state, const States& wanted, States& found) const {
        while (state != none) {
            found.add(state);
            const StateInfo& info = chart.state(state);
            if (info.parallel) {
                for (int region = info.initial_child; region != none;
                     region = chart.state(region).next_sibling)
                    add_descent(region, wanted, found);
                return;
            }
            const int choice = info.initial_child == none ? none : (children(state) & wanted).lowest();
            state = choice == none ? info.initial_child : choice;
        }
    }

    constexpr void add_row(int place) {
        const int number = chart.row_in_place(place);
        const RowInfo& row = chart.row(number);
        const States sources{row.from};
        splits_steps = splits_steps || row.in_seconds;
        if (sources.empty()) any_state_rows.add(place);
        for (const int source : sources) at(nodes_, source).rows.add(place);
        if (row.history != History::forget) with_history.add(row.to);
        if (row.trigger == Trigger::request) requested.add(row.to);
        if (!row.is_alarm()) return;
        alarms.push_back(static_cast<std::int16_t>(number));
        with_alarms |= sources.empty() ? leaves : sources;
    }

    [[nodiscard]] constexpr States places_of(const States& states) const {
        if (numbered_in_order_) return states;
        States places;
        for (const int state : states) places |= node(state).as_place;
        return places;
    }

    bool numbered_in_order_ = true;
    List<States, Node, max_enum_states> nodes_;
};

}  // namespace fsm::detail
