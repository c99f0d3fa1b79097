#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>
#include <tuple>
#include <type_traits>

#include <fsm/detail/adapt.hpp>
#include <fsm/detail/mistakes.hpp>
#include <fsm/detail/numbering.hpp>
#include <fsm/features.hpp>
#include <fsm/listing.hpp>
#include <fsm/names.hpp>
#include <fsm/row_writer.hpp>
#include <fsm/self.hpp>
#include <fsm/state_writer.hpp>

namespace fsm {

/// The shared, constant definition of a behaviour. Fill one in at compile time and hand it to `Machine`.
template <class StateEnum, class ActorType, class... Feature>
class Chart {
public:
    using State = StateEnum;
    using Actor = ActorType;
    using Features = detail::Features<Feature...>;
    using Self = fsm::Self<State, Features>;

    constexpr explicit Chart(std::string_view chart_name = detail::type_name<State>()) {
        data.name = chart_name;
        const auto state_names = Numbering::state_names();
        for (std::size_t state = 0; state < state_count; ++state)
            data.states[state].name = state_names[state];
    }

    /// Where machines start, if not at the first enumerator.
    constexpr void initial(auto state) { data.initial = number(state); }

    /// Describes a state. One that does nothing needs no description.
    constexpr StateWriter<Chart> state(auto described) {
        const int state = number(described);
        if (data.described.has(state)) refuse({"this state is described twice", state});
        data.described.add(state);
        return StateWriter<Chart>{*this, state};
    }

    /// Begins a row out of each of these states.
    constexpr RowWriter<Chart, detail::NoEvent> from(auto source, auto... more) {
        return add_row(Set::of(number(source), number(more)...));
    }

    /// Begins a row that is tried before all others, in every state but final ones and its own target.
    /// In a sub-chart, it begins a row out of the state that nests it.
    constexpr RowWriter<Chart, detail::NoEvent> from_any() {
        return add_row(data.scope == none ? Set{} : Set::of(data.scope));
    }

    /// Has `Observer(actor, transition)` called in each transition of every machine, just before the enters.
    template <auto Observer>
    constexpr void observe() {
        set_once<detail::Named<Observer>, Transition>(data.code.observer);
    }

    /// Has `Hook(actor, any_event)` called for each event that is dropped, since no row took it.
    template <auto Hook>
    constexpr void unhandled() {
        unhandled(detail::Named<Hook>{});
    }
    constexpr void unhandled(auto lambda) { set_once<decltype(lambda), AnyEvent>(data.code.unhandled); }

    /// What weighted rows draw from: `Roll(actor, total)` gives a whole number from 0 to `total - 1`.
    template <auto Roll>
    constexpr void chance() {
        chance(detail::Named<Roll>{});
    }
    constexpr void chance(auto lambda) { set_once<decltype(lambda), int>(data.code.chance); }

    /// A deferred event of this type is dropped once it has waited more ticks than this, or a longer time.
    template <class Event, class Length>
    constexpr void expire(Length length) {
        static_assert(Features::deferred > 0, "fsm: this needs fsm::Deferral<> in the chart's type");
        static_assert(!std::is_floating_point_v<Length>,
                      "fsm: ticks are whole numbers; for seconds, pass a std::chrono duration");
        constexpr auto event = static_cast<std::size_t>(Features::template event_number<Event>());
        if constexpr (detail::is_duration<Length>) {
            static_assert(Features::durations, "fsm: this needs fsm::Durations in the chart's type");
            data.expiries[event] = {0, to_duration(length)};
        } else {
            data.expiries[event] = {static_cast<int>(length), {}};
        }
        if (data.expiries[event].length() <= 0) refuse({"an event needs a time above zero to expire in"});
        data.expiry_count = std::max(data.expiry_count, event + 1);
    }

    // The rest is for the writers and for `Machine`.

    using Numbering = detail::Numbering<State, typename Features::SubChartTypes>;
    using Code = detail::Code<detail::Hook, Actor, Self>;

    static constexpr std::size_t state_count = Numbering::count;
    static constexpr std::size_t most_conditions = 2 * max_enum_rows;

    struct Data {
        std::string_view name;
        detail::Flaw flaw;  ///< The first mistake in writing it. `Machine` reports it.
        int initial = 0;
        SmallSet described;
        SmallSet nested;   ///< The sub-charts that some state nests.
        int scope = none;  ///< The state whose sub-chart is being written.
        std::array<StateInfo, state_count> states{};
        std::array<typename Code::OfState, state_count> state_code{};
        std::size_t row_count = 0;
        std::array<RowInfo, max_enum_rows> rows{};
        std::array<typename Code::OfRow, max_enum_rows> row_code{};  ///< Without the guards.
        std::size_t condition_count = 0;
        std::array<Condition, most_conditions> conditions{};
        std::array<typename Code::Guard, most_conditions> condition_code{};
        std::size_t tag_count = 0;
        std::array<std::string_view, SmallSet::capacity> tag_names{};
        std::size_t expiry_count = 0;
        std::array<Expiry, std::tuple_size_v<typename Features::EventTypes>> expiries{};
        typename Code::OfChart code;
    } data{};

    /// Writing goes on after a mistake, since a constant that the compiler gave up on causes pages of errors.
    constexpr void refuse(const detail::Flaw& flaw) {
        if (data.flaw.cause.empty()) data.flaw = flaw;
    }

    constexpr int number(auto state) {
        const int found = Numbering::number(state);
        if (found == none) refuse({"the chart lacks this state: it has no enumerator"});
        return found == none ? 0 : found;
    }

    template <class Callback, class Event = detail::NoEvent>
    constexpr void set_once(auto& hook, int state = none, int row = none) {
        if (!hook.template set<Callback, Event>()) refuse({"this callback is given twice", state, row});
    }

private:
    constexpr RowWriter<Chart, detail::NoEvent> add_row(const Set& sources) {
        if (data.row_count == max_enum_rows) {
            refuse({"a chart may have at most 128 rows"});
            --data.row_count;
        }
        data.rows[data.row_count].from = sources;
        return {*this, static_cast<int>(data.row_count++)};
    }
};

}  // namespace fsm
