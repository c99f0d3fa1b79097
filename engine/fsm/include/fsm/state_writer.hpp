#pragma once

#include <cstddef>
#include <initializer_list>
#include <string_view>
#include <tuple>
#include <utility>

#include <fsm/callbacks.hpp>
#include <fsm/detail/adapt.hpp>
#include <fsm/detail/containers.hpp>
#include <fsm/detail/objects.hpp>
#include <fsm/features.hpp>
#include <fsm/listing.hpp>
#include <fsm/names.hpp>

namespace fsm {

/// The words that describe a state. Those for callbacks take a named function in angle brackets,
/// `enter<crouch>()`, or a lambda without captures, `enter([](Frog& frog) { ... })`. An enter may also take a
/// pointer to an event.
template <class ChartType>
class StateWriter {
    using Actor = typename ChartType::Actor;
    using Self = typename ChartType::Self;
    using Features = typename ChartType::Features;

public:
    constexpr StateWriter(ChartType& chart, int state) : chart_{&chart}, state_{state} {}

    template <auto Function>
    constexpr StateWriter enter() const {
        return fill<Slot::enter, detail::Named<Function>>();
    }
    constexpr StateWriter enter(auto lambda) const { return fill<Slot::enter, decltype(lambda)>(); }

    template <auto Function>
    constexpr StateWriter update() const {
        return fill<Slot::update, detail::Named<Function>>();
    }
    constexpr StateWriter update(auto lambda) const { return fill<Slot::update, decltype(lambda)>(); }

    template <auto Function>
    constexpr StateWriter physics_update() const {
        return fill<Slot::physics_update, detail::Named<Function>>();
    }
    constexpr StateWriter physics_update(auto lambda) const {
        return fill<Slot::physics_update, decltype(lambda)>();
    }

    template <auto Function>
    constexpr StateWriter exit() const {
        return fill<Slot::exit, detail::Named<Function>>();
    }
    constexpr StateWriter exit(auto lambda) const { return fill<Slot::exit, decltype(lambda)>(); }

    /// Takes whichever of `enter`, `update`, `physics_update` and `exit` the type has.
    template <class Object>
    constexpr StateWriter object() const {
        const int hooks = take_hook<Slot::enter, Object>() + take_hook<Slot::update, Object>() +
                          take_hook<Slot::physics_update, Object>() + take_hook<Slot::exit, Object>();
        if (hooks == 0) refuse("this object has no public enter, update, physics_update or exit");
        return *this;
    }

    /// A function that returns `fsm::Task`. It starts after `enter`, and goes on after each `update`.
    template <auto Function>
    constexpr StateWriter coroutine() const {
        return coroutine(detail::Named<Function>{});
    }
    constexpr StateWriter coroutine(auto lambda) const {
        static_assert(Features::coroutines, "fsm: this needs fsm::Coroutines in the chart's type");
        chart_->template set_once<decltype(lambda)>(code().coroutine, state_);
        info(state_).coroutine = true;
        return *this;
    }

    /// Nests states in this one, of which one at a time is active. The first is where entering it leads.
    constexpr StateWriter children(auto initial, auto... others) const {
        if (info(state_).parallel) refuse("a state has children or regions, not both");
        adopt_all({chart_->number(initial), chart_->number(others)...});
        return *this;
    }

    /// Nests states in this one that are all active at once, in this order.
    constexpr StateWriter regions(auto first, auto... others) const {
        static_assert(Features::regions, "fsm: this needs fsm::Regions in the chart's type");
        if (info(state_).initial_child != none) refuse("a state has children or regions, not both");
        info(state_).parallel = true;
        adopt_all({chart_->number(first), chart_->number(others)...});
        return *this;
    }

    /// Has the sub-chart write its states and rows, and makes its outermost states this one's children.
    template <class SubChart>
    constexpr StateWriter sub_chart() const {
        constexpr int index = detail::index_in<SubChart, typename Features::SubChartTypes>;
        static_assert(index >= 0, "fsm: this type is not among the chart's fsm::SubCharts");
        constexpr int first = ChartType::Numbering::first_of(index + 1);
        constexpr int end = ChartType::Numbering::first_of(index + 2);
        auto& data = chart_->data;
        if (data.nested.has(index))
            return refuse("this sub-chart is nested twice; make it a template"), *this;
        if (info(state_).initial_child != none) refuse("this state already has children");
        data.nested.add(index);

        const int outer_scope = std::exchange(data.scope, state_);
        const int outer_initial = std::exchange(data.initial, first);
        SubChart::write(*chart_);
        const int initial = std::exchange(data.initial, outer_initial);
        data.scope = outer_scope;

        for (int state = end - 1; state >= first; --state) {
            if (state != initial && info(state).parent == none) adopt(state);
        }
        if (info(initial).parent != none) refuse("a sub-chart must start at an outermost state");
        adopt(initial);
        return *this;
    }

    /// Marks the state with an enumerator of your own. Its children have the tag too.
    template <class Tag>
    constexpr StateWriter tag(Tag value) const {
        if (name_of(value).empty()) return refuse("this tag has no enumerator"), *this;
        const auto number = static_cast<std::size_t>(value);
        std::string_view& name = chart_->data.tag_names[number];
        if (!name.empty() && name != name_of(value)) refuse("take all tags from one enum");
        name = name_of(value);
        if (number >= chart_->data.tag_count) chart_->data.tag_count = number + 1;
        info(state_).tags.add(static_cast<int>(value));
        return *this;
    }

    /// Once entered, it is never left.
    constexpr StateWriter final() const {
        info(state_).final = true;
        return *this;
    }

    /// While it is active, its parent is done: the parent's `when_done` rows are tried.
    constexpr StateWriter ends_parent() const {
        if (!Features::queued) refuse("this needs fsm::Queue<> in the chart's type");
        info(state_).ends_parent = true;
        return *this;
    }

    /// Its rows are tried as soon as it is entered, so the machine can go on in the same tick.
    constexpr StateWriter pass_through() const {
        if (!Features::queued) refuse("this needs fsm::Queue<> in the chart's type");
        info(state_).pass_through = true;
        return *this;
    }

    /// Keeps these events, if no row takes them, and offers them again after each transition.
    template <class... Event>
    constexpr StateWriter defer() const {
        static_assert(Features::deferred > 0, "fsm: this needs fsm::Deferral<> in the chart's type");
        static_assert(((Features::template event_number<Event>() < SmallSet::capacity) && ...),
                      "fsm: only the first 64 events can be deferred");
        info(state_).defers |= SmallSet::of(Features::template event_number<Event>()...);
        return *this;
    }

    /// While it is active, these states of other regions stand still. They go on from there when it is left.
    constexpr StateWriter suspends(auto... state) const {
        static_assert(Features::regions, "fsm: this needs fsm::Regions in the chart's type");
        info(state_).suspends |= Set::of(chart_->number(state)...);
        return *this;
    }

private:
    [[nodiscard]] constexpr StateInfo& info(int state) const {
        return detail::at(chart_->data.states, state);
    }
    [[nodiscard]] constexpr auto& code() const { return detail::at(chart_->data.state_code, state_); }

    constexpr void refuse(std::string_view cause) const { chart_->refuse({cause, state_}); }

    template <Slot Which, class Callback>
    constexpr StateWriter fill() const {
        auto& hook = code().*ChartType::Code::OfState::member(Which);
        if constexpr (Which == Slot::enter) {
            chart_
                ->template set_once<Callback, detail::EventOfEnter<detail::Callable<Callback>, Actor, Self>>(
                    hook, state_);
        } else {
            chart_->template set_once<Callback>(hook, state_);
        }
        return *this;
    }

    template <Slot Which, class Object>
    [[nodiscard]] constexpr int take_hook() const {
        using Enter = detail::EnterOf<Object>;
        if constexpr (detail::HasHook<Which, Object, Actor> || detail::HasHook<Which, Object, Actor, Self>) {
            fill<Which, detail::Named<&detail::call_hook<Which, Object, Actor, Self>>>();
            return 1;
        } else if constexpr (Which == Slot::enter && detail::TakesArrival<Enter, Actor, Self>) {
            using Event =
                std::tuple_element_t<detail::arrival_of<Enter, Actor, Self>, typename Self::EventTypes>;
            fill<Which, detail::Named<&detail::call_hook<Which, Object, Actor, Self, const Event*>>>();
            return 1;
        } else {
            static_assert(!detail::ObjectHook<Which>::template is_named_in<Object>(),
                          "fsm: an object's enter, update, physics_update and exit are public, and take the "
                          "actor, then Self& if they want it");
            return 0;
        }
    }

    constexpr void adopt_all(std::initializer_list<int> states) const {
        for (const int* state = states.end(); state != states.begin();) adopt(*--state);
    }

    /// Puts a child before those that are there.
    constexpr void adopt(int child) const {
        if (info(child).parent != none) return chart_->refuse({"this state already has a parent", child});
        for (int outer = state_; outer != none; outer = info(outer).parent) {
            if (outer == child) return refuse("a state cannot lie inside itself");
        }
        info(child).parent = state_;
        info(child).next_sibling = std::exchange(info(state_).initial_child, child);
    }

    ChartType* chart_;
    int state_;
};

}  // namespace fsm
