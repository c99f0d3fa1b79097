#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <type_traits>

#include <fsm/adapt.hpp>
#include <fsm/error.hpp>
#include <fsm/features.hpp>
#include <fsm/listing.hpp>
#include <fsm/names.hpp>
#include <fsm/routes.hpp>
#include <fsm/self.hpp>
#include <fsm/writers.hpp>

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
        for (std::size_t state = 0; state < state_count; ++state)
            data.states[state].name = names<State>[state];
    }

    /// Where machines start, if not at the first enumerator.
    constexpr void initial(auto state) { data.initial = number(state); }

    /// Describes a state. One that does nothing needs no description.
    constexpr StateWriter<Chart> state(auto described) {
        if (data.described.has(number(described))) detail::chart_error("fsm: this state is described twice");
        data.described.add(number(described));
        return StateWriter<Chart>{*this, number(described)};
    }

    /// Begins a row out of each of these states.
    constexpr RowWriter<Chart, detail::NoEvent> from(auto source, auto... more) {
        const auto writer = from_any();
        Set& sources = data.rows[data.row_count - 1].from;
        (sources.add(number(source)), ..., sources.add(number(more)));
        return writer;
    }

    /// Begins a row that is tried before all others, in every state but final ones and its own target.
    constexpr RowWriter<Chart, detail::NoEvent> from_any() {
        if (data.row_count == max_rows) detail::chart_error("fsm: a chart may have at most 128 rows");
        return RowWriter<Chart, detail::NoEvent>{*this, data.row_count++};
    }

    /// Has `Observer(actor, transition)` called in each transition of every machine, just before the enters.
    template <auto Observer>
    constexpr void observe() {
        data.observer.set(detail::adapt<detail::Named<Observer>, void, Transition, Actor, Self>);
    }

    // The rest is for the writers and for `Machine`.

    static constexpr std::size_t state_count = names<State>.size();

    template <class Result>
    using Hook = detail::Hook<Result(Actor&, Self&, const void* event)>;
    template <class Result>
    using Query = detail::Hook<Result(const Actor&, const Self&, const void* event)>;

    struct StateCode {
        Hook<void> enter;
        Hook<void> update;
        Hook<void> physics_update;
        Hook<void> exit;
        Hook<Task> coroutine;

        static constexpr Hook<void> StateCode::*member(Slot slot) {
            return std::array{&StateCode::enter, &StateCode::update, &StateCode::physics_update,
                              &StateCode::exit}[static_cast<std::size_t>(slot)];
        }
    };

    struct RowCode {
        Query<bool> guard;
        Query<int> duration;
        Hook<void> action;
        int event = none;
    };

    struct Data {
        std::string_view name;
        int initial = 0;
        Set described;
        std::array<StateInfo, state_count> states{};
        std::array<StateCode, state_count> state_code{};
        std::size_t row_count = 0;
        std::array<RowInfo, max_rows> rows{};
        std::array<RowCode, max_rows> row_code{};
        std::size_t tag_count = 0;
        std::array<std::string_view, max_states> tag_names{};
        Hook<void> observer;
    } data{};

    template <class Given>
    static constexpr int number(Given state) {
        static_assert(std::is_same_v<Given, State>, "fsm: the chart lacks this state: it is of another type");
        if (name_of(state).empty())
            detail::chart_error("fsm: the chart lacks this state: it has no enumerator");
        return static_cast<int>(state);
    }
};

}  // namespace fsm
