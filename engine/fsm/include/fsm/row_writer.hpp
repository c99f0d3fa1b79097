#pragma once

#include <string_view>
#include <type_traits>

#include <fsm/condition.hpp>
#include <fsm/detail/adapt.hpp>
#include <fsm/duration.hpp>
#include <fsm/features.hpp>
#include <fsm/listing.hpp>
#include <fsm/names.hpp>

namespace fsm {

/// The words that describe a row. Unless it is given a timer, an event, `on_request` or `when_done`, a row is
/// tried at every update. A lambda that gives a guard, a timer or a weight comes after a name, for diagrams.
template <class ChartType, class Event>
class RowWriter {
    using Actor = typename ChartType::Actor;
    using Self = typename ChartType::Self;
    using Features = typename ChartType::Features;

public:
    constexpr RowWriter(ChartType& chart, int row) : chart_{&chart}, row_{row} {}

    /// A row with no target runs its action and stays where it is.
    constexpr RowWriter to(auto target) const { return aim(target, History::forget); }

    /// Goes to the child that the target was last in, and from there by initial children.
    constexpr RowWriter to_history(auto target) const { return aim(target, History::shallow); }

    /// Goes to the very leaves that the target was last in.
    constexpr RowWriter to_deep_history(auto target) const { return aim(target, History::deep); }

    /// Keeps the row from applying while any of these states is active.
    constexpr RowWriter except(auto... state) const {
        info().except |= Set::of(chart_->number(state)...);
        return *this;
    }

    /// Lets the row exit and enter its target when the machine is already there.
    constexpr RowWriter reenter() const {
        info().reenter = true;
        return *this;
    }

    /// A row with several guards needs them all.
    template <auto Guard>
    constexpr RowWriter when() const {
        return when(holds<Guard>());
    }
    constexpr RowWriter when(std::string_view name, auto lambda) const { return when(holds(name, lambda)); }

    /// Takes `fsm::holds`, or several that are joined by `and`, `or` and `not`.
    template <class Guard>
    constexpr RowWriter when([[maybe_unused]] Guard guard) const {
        static_assert(detail::Term<Guard>,
                      "fsm: a guard needs a name: write when(\"name\", lambda) or when<function>()");
        if constexpr (detail::Term<Guard>) {
            const int added = add(guard);
            int& whole = info().condition;
            whole = whole == none
                        ? added
                        : add(Condition{.form = Condition::Form::both, .first = whole, .second = added});
        }
        return *this;
    }

    template <auto Guard>
    constexpr RowWriter unless() const {
        return when(!holds<Guard>());
    }
    constexpr RowWriter unless(std::string_view name, auto lambda) const {
        return when(!holds(name, lambda));
    }
    template <class Guard>
    constexpr RowWriter unless(Guard guard) const {
        if constexpr (detail::Term<Guard>) guard.negated = !guard.negated;
        return when(guard);
    }

    /// Due that many ticks, or that duration, after the row's source was entered. A function reads either
    /// from the actor. With no target, the row runs its action once.
    template <auto Length>
    constexpr RowWriter after() const {
        return after(detail::value_name<Length>(), detail::Named<Length>{});
    }
    constexpr RowWriter after(std::string_view name, auto lambda) const {
        using Callback = decltype(lambda);
        if (name.empty()) refuse("a timer's function needs a name");
        chart_->template set_once<Callback>(code().length, none, row_);
        info().cause = name;
        using Length = detail::ResultOf<detail::Callable<Callback>, const Actor, const Self>;
        return after(std::conditional_t<detail::is_duration<Length>, Duration, int>{});
    }
    template <class Length>
    constexpr RowWriter after(Length length) const {
        if (!Features::timed) refuse("an Untimed chart has no timed rows");
        if constexpr (detail::is_duration<Length>) {
            static_assert(Features::durations, "fsm: this needs fsm::Durations in the chart's type");
            info().in_seconds = true;
            info().fixed_duration = to_duration(length);
        } else {
            static_assert(!std::is_floating_point_v<Length>,
                          "fsm: ticks are whole numbers; for seconds, pass a std::chrono duration");
            info().fixed_ticks = whole_number(length);
        }
        return triggered_by(Trigger::timer);
    }

    /// Runs the row's action at each beat while its source is active. It takes what `after` takes.
    template <auto Period>
    constexpr RowWriter every() const {
        return every(detail::value_name<Period>(), detail::Named<Period>{});
    }
    constexpr RowWriter every(auto... period) const {
        info().repeats = true;
        return after(period...);
    }

    /// The guard, weight and action written after this may take the event.
    template <class Awaited, class... Other>
    constexpr RowWriter<ChartType, Awaited> on() const {
        static_assert(sizeof...(Other) == 0, "fsm: a row waits for one event; write a row for each");
        info().event = Features::template event_number<Awaited>();
        info().cause = detail::type_name<Awaited>();
        triggered_by(Trigger::event);
        return {*chart_, row_};
    }

    /// Taken by `switch_to` with this row's target.
    constexpr RowWriter on_request() const {
        if (!Features::queued) refuse("this needs fsm::Queue<> in the chart's type");
        return triggered_by(Trigger::request);
    }

    /// Taken when a child that ends the source is entered, or, if it has none, when the leaf's coroutine
    /// returns.
    constexpr RowWriter when_done() const { return triggered_by(Trigger::done); }

    /// Of the weighted rows of one source that could be taken, chance picks one, in proportion to its weight.
    template <auto Weight>
    constexpr RowWriter weight() const {
        return weight(detail::value_name<Weight>(), detail::Named<Weight>{});
    }
    constexpr RowWriter weight(std::string_view name, auto lambda) const {
        chart_->template set_once<decltype(lambda), Event>(code().weight, none, row_);
        info().weight = name;
        return weight(0);
    }
    constexpr RowWriter weight(auto share) const {
        static_assert(!std::is_floating_point_v<decltype(share)>, "fsm: weights are whole numbers");
        if (info().weighted) refuse("this row already has a weight");
        info().weighted = true;
        info().fixed_weight = whole_number(share);
        return *this;
    }

    /// Runs between the exits and the enters.
    template <auto Action>
    constexpr RowWriter action() const {
        info().action = detail::value_name<Action>();
        return action(detail::Named<Action>{});
    }
    constexpr RowWriter action(auto lambda) const {
        chart_->template set_once<decltype(lambda), Event>(code().action, none, row_);
        info().has_action = true;
        return *this;
    }

private:
    [[nodiscard]] constexpr RowInfo& info() const { return detail::at(chart_->data.rows, row_); }
    [[nodiscard]] constexpr auto& code() const { return detail::at(chart_->data.row_code, row_); }

    constexpr void refuse(std::string_view cause) const { chart_->refuse({cause, none, row_}); }

    // These three give the place of the condition that they add.

    [[nodiscard]] constexpr int add(const Condition& condition) const {
        auto& data = chart_->data;
        if (data.condition_count == data.conditions.size()) {
            refuse("a chart's guards may have at most 256 names, ands and ors in all");
            return 0;
        }
        data.conditions[data.condition_count] = condition;
        return static_cast<int>(data.condition_count++);
    }

    template <class Callback>
    [[nodiscard]] constexpr int add(const detail::NamedTerm<Callback>& term) const {
        constexpr bool takes_event =
            !detail::TakesNoEvent<detail::Callable<Callback>, const Actor, const Self>;
        if (term.name.empty()) refuse("a guard needs a name");
        const int place =
            add(Condition{.negated = term.negated, .takes_event = takes_event, .name = term.name});
        chart_->template set_once<Callback, std::conditional_t<takes_event, Event, detail::NoEvent>>(
            detail::at(chart_->data.condition_code, place));
        return place;
    }

    template <class First, class Second>
    [[nodiscard]] constexpr int add(const detail::JoinedTerms<First, Second>& terms) const {
        return add(Condition{.form = terms.form,
                             .negated = terms.negated,
                             .first = add(terms.first),
                             .second = add(terms.second)});
    }

    template <class Number>
    [[nodiscard]] constexpr int whole_number(Number number) const {
        static_assert(
            std::is_convertible_v<Number, int>,
            "fsm: a function here needs a name: write it in angle brackets, or as (\"name\", lambda)");
        if constexpr (std::is_integral_v<Number>) {
            if (static_cast<long double>(number) != static_cast<int>(number))
                refuse("this number is too large");
        }
        return static_cast<int>(number);
    }

    constexpr RowWriter aim(auto target, History history) const {
        if (info().to != none) refuse("this row already has a target");
        info().to = chart_->number(target);
        info().history = history;
        return *this;
    }

    constexpr RowWriter triggered_by(Trigger trigger) const {
        if (info().trigger != Trigger::update)
            refuse("a row has one trigger: on, after, every, on_request or when_done");
        info().trigger = trigger;
        return *this;
    }

    ChartType* chart_;
    int row_;
};

}  // namespace fsm
