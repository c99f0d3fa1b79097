#pragma once

#include <cstddef>
#include <string_view>
#include <type_traits>

#include <fsm/adapt.hpp>
#include <fsm/callbacks.hpp>
#include <fsm/features.hpp>
#include <fsm/listing.hpp>
#include <fsm/names.hpp>
#include <fsm/task.hpp>

// The words that a chart is written in. Each takes a named function in angle brackets, `enter<crouch>()`,
// or a lambda without captures, `enter([](Frog& frog) { ... })`.

namespace fsm {

template <class ChartType>
class StateWriter {
    using Actor = typename ChartType::Actor;
    using Self = typename ChartType::Self;

public:
    constexpr StateWriter(ChartType& chart, int state) : chart_{&chart}, state_{state} {}

    template <auto Function>
    constexpr StateWriter enter() const {
        return enter(detail::Named<Function>{});
    }
    constexpr StateWriter enter(auto lambda) const { return fill(Slot::enter, lambda); }

    template <auto Function>
    constexpr StateWriter update() const {
        return update(detail::Named<Function>{});
    }
    constexpr StateWriter update(auto lambda) const { return fill(Slot::update, lambda); }

    template <auto Function>
    constexpr StateWriter physics_update() const {
        return physics_update(detail::Named<Function>{});
    }
    constexpr StateWriter physics_update(auto lambda) const { return fill(Slot::physics_update, lambda); }

    template <auto Function>
    constexpr StateWriter exit() const {
        return exit(detail::Named<Function>{});
    }
    constexpr StateWriter exit(auto lambda) const { return fill(Slot::exit, lambda); }

    /// Takes whichever of `enter`, `update`, `physics_update` and `exit` the type has.
    template <class Object>
    constexpr StateWriter object() const {
        bool any = false;
        if constexpr (requires { &Object::enter; }) any = method<Object, &Object::enter>(Slot::enter);
        if constexpr (requires { &Object::update; }) any = method<Object, &Object::update>(Slot::update);
        if constexpr (requires { &Object::physics_update; }) {
            any = method<Object, &Object::physics_update>(Slot::physics_update);
        }
        if constexpr (requires { &Object::exit; }) any = method<Object, &Object::exit>(Slot::exit);
        if (!any) detail::chart_error("fsm: this object has no public enter, update, physics_update or exit");
        return *this;
    }

    /// A named function that returns `fsm::Task`. It starts after `enter`, and goes on after each `update`.
    template <auto Function>
    constexpr StateWriter coroutine() const {
        static_assert(ChartType::Features::coroutines, "fsm: this needs fsm::Coroutines in the chart's type");
        code().coroutine.set(detail::adapt<detail::Named<Function>, Task, detail::NoEvent, Actor, Self>);
        info(state_).coroutine = true;
        return *this;
    }

    /// Nests states in this one. The first is where entering it leads.
    constexpr StateWriter children(auto initial, auto... others) const {
        info(state_).initial_child = ChartType::number(initial);
        (adopt(ChartType::number(initial)), ..., adopt(ChartType::number(others)));
        return *this;
    }

    /// Marks the state with an enumerator of your own. Its children have the tag too.
    template <class Tag>
    constexpr StateWriter tag(Tag value) const {
        const auto number = static_cast<std::size_t>(value);
        std::string_view& name = chart_->data.tag_names[number];
        if (!name.empty() && name != name_of(value)) detail::chart_error("fsm: take all tags from one enum");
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

private:
    [[nodiscard]] constexpr StateInfo& info(int state) const {
        return chart_->data.states[static_cast<std::size_t>(state)];
    }
    [[nodiscard]] constexpr auto& code() const {
        return chart_->data.state_code[static_cast<std::size_t>(state_)];
    }

    template <class Callback>
    constexpr StateWriter fill(Slot slot, Callback /*type*/) const {
        (code().*ChartType::StateCode::member(slot))
            .set(detail::adapt<Callback, void, detail::NoEvent, Actor, Self>);
        return *this;
    }

    template <class Object, auto Method>
    static void call_method(Actor& actor, Self& self) {
        if constexpr (!std::is_member_function_pointer_v<decltype(Method)>) {
            detail::call(Method, actor, self, detail::NoEvent{});
        } else if constexpr (std::is_invocable_v<decltype(Method), Object&, Actor&>) {
            (self.template object<Object>().*Method)(actor);
        } else {
            (self.template object<Object>().*Method)(actor, self);
        }
    }

    template <class Object, auto Method>
    [[nodiscard]] constexpr bool method(Slot slot) const {
        fill(slot, detail::Named<&call_method<Object, Method>>{});
        return true;
    }

    constexpr void adopt(int child) const {
        if (info(child).parent != none) detail::chart_error("fsm: this state already has a parent");
        for (int outer = state_; outer != none; outer = info(outer).parent) {
            if (outer == child) detail::chart_error("fsm: a state cannot lie inside itself");
        }
        info(child).parent = state_;
    }

    ChartType* chart_;
    int state_;
};

/// Unless it is given a timer, an event, `on_request` or `when_done`, a row is tried at every update.
template <class ChartType, class Event>
class RowWriter {
    using Actor = typename ChartType::Actor;
    using Self = typename ChartType::Self;

public:
    constexpr RowWriter(ChartType& chart, std::size_t row) : chart_{&chart}, row_{row} {}

    /// A row with no target runs its action and stays where it is.
    constexpr RowWriter to(auto target) const { return aim(target, History::forget); }

    /// Goes to the child that the target was last in, and from there by initial children.
    constexpr RowWriter to_history(auto target) const { return aim(target, History::shallow); }

    /// Goes to the very leaf that the target was last in.
    constexpr RowWriter to_deep_history(auto target) const { return aim(target, History::deep); }

    /// Keeps the row from applying in these states and their children.
    constexpr RowWriter except(auto... state) const {
        (info().except.add(ChartType::number(state)), ...);
        return *this;
    }

    /// Lets the row exit and enter its target when the machine is already there.
    constexpr RowWriter reenter() const {
        info().reenter = true;
        return *this;
    }

    template <auto Guard>
    constexpr RowWriter when() const {
        return when(detail::value_name<Guard>(), detail::Named<Guard>{});
    }

    template <class Callback>
    constexpr RowWriter when(std::string_view name, Callback /*lambda*/) const {
        if (name.empty()) detail::chart_error("fsm: a guard needs a name");
        code().guard.set(detail::adapt<Callback, bool, Event, const Actor, const Self>);
        info().guard = name;
        return *this;
    }

    template <auto Guard>
    constexpr RowWriter unless() const {
        info().guard_negated = true;
        return when<Guard>();
    }

    /// Fires that many ticks after the row's source was entered. The function reads the number from the
    /// actor.
    template <auto Duration>
    constexpr RowWriter after() const {
        return after(detail::value_name<Duration>(), detail::Named<Duration>{});
    }

    template <class Callback>
    constexpr RowWriter after(std::string_view name, Callback /*lambda*/) const {
        code().duration.set(detail::adapt<Callback, int, detail::NoEvent, const Actor, const Self>);
        info().cause = name;
        return after(0);
    }

    constexpr RowWriter after(int ticks) const {
        if (!ChartType::Features::timed) detail::chart_error("fsm: an Untimed chart has no timed rows");
        info().fixed_ticks = ticks;
        return triggered_by(Trigger::timer);
    }

    /// The guard and action written after this may take the event.
    template <class Awaited>
    constexpr RowWriter<ChartType, Awaited> on() const {
        constexpr int index = detail::index_in<Awaited, typename ChartType::Features::EventTypes>;
        static_assert(index >= 0, "fsm: this event is not among the chart's fsm::Events");
        code().event = index;
        info().cause = detail::type_name<Awaited>();
        triggered_by(Trigger::event);
        return {*chart_, row_};
    }

    /// Taken by `switch_to` with this row's target.
    constexpr RowWriter on_request() const {
        if (!ChartType::Features::queued)
            detail::chart_error("fsm: this needs fsm::Queue<> in the chart's type");
        return triggered_by(Trigger::request);
    }

    /// Taken as soon as the current state's coroutine returns.
    constexpr RowWriter when_done() const { return triggered_by(Trigger::done); }

    /// Runs between the exits and the enters.
    template <auto Action>
    constexpr RowWriter action() const {
        info().action = detail::value_name<Action>();
        return action(detail::Named<Action>{});
    }

    template <class Callback>
    constexpr RowWriter action(Callback /*lambda*/) const {
        code().action.set(detail::adapt<Callback, void, Event, Actor, Self>);
        return *this;
    }

private:
    [[nodiscard]] constexpr RowInfo& info() const { return chart_->data.rows[row_]; }
    [[nodiscard]] constexpr auto& code() const { return chart_->data.row_code[row_]; }

    constexpr RowWriter aim(auto target, History history) const {
        if (info().to != none) detail::chart_error("fsm: this row already has a target");
        info().to = ChartType::number(target);
        info().history = history;
        return *this;
    }

    constexpr RowWriter triggered_by(Trigger trigger) const {
        if (info().trigger != Trigger::update) detail::chart_error("fsm: this row already has a trigger");
        info().trigger = trigger;
        return *this;
    }

    ChartType* chart_;
    std::size_t row_;
};

}  // namespace fsm
