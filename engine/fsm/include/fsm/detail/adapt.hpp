#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <tuple>
#include <type_traits>
#include <utility>

#include <fsm/callbacks.hpp>
#include <fsm/condition.hpp>
#include <fsm/duration.hpp>
#include <fsm/events.hpp>
#include <fsm/task.hpp>

// Callbacks come in many shapes. This calls any of them, and says what is wrong with one that does not fit.

namespace fsm::detail {

struct NoEvent {};

/// Stands for the event of an enter, which it takes as a pointer, since a state can be entered without it.
struct Arrival {};

/// As `std::invocable`, which takes much longer to compile.
template <class Callback, class... Argument>
concept Invocable = requires(Callback callback, Argument... argument) {
    callback(argument...);
}
|| (std::is_member_pointer_v<std::remove_cvref_t<Callback>> && std::is_invocable_v<Callback, Argument...>);

template <class Callback, class Actor, class Self>
concept TakesNoEvent = Invocable<Callback, Actor&> || Invocable<Callback, Actor&, Self&>;

template <class Callback, class Actor, class Self, class Event>
concept Takes = TakesNoEvent<Callback, Actor, Self> || Invocable<Callback, Actor&, const Event&> ||
    Invocable<Callback, Actor&, Self&, const Event&>;

/// The place of the first event to which the callback takes a pointer, or `none`.
template <class Callback, class Actor, class Self, class... Event>
constexpr int pointed_event(std::tuple<Event...>* /*types*/) {
    int place = 0;
    return ((Takes<Callback, Actor, Self, const Event*> || (++place, false)) || ...) ? place : none;
}

template <class Callback, class Actor, class Self>
inline constexpr int arrival_of =
    pointed_event<Callback, Actor, Self>(static_cast<typename Self::EventTypes*>(nullptr));

template <class Callback, class Actor, class Self>
concept TakesArrival = (!TakesNoEvent<Callback, Actor, Self> && arrival_of<Callback, Actor, Self> != none);

/// The `Event` with which to call an enter.
template <class Callback, class Actor, class Self>
using EventOfEnter = std::conditional_t<TakesArrival<Callback, Actor, Self>, Arrival, NoEvent>;

template <class Callback, class Actor, class Self, class... Event>
constexpr bool takes_one_of(std::tuple<Event...>* /*types*/) {
    return (Takes<Callback, Actor, Self, Event> || ...);
}

template <class Callback, class Actor, class Self, class Event>
constexpr void explain_misfit() {
    constexpr bool writes = Takes<Callback, std::remove_const_t<Actor>, std::remove_const_t<Self>, Event>;
    constexpr bool wants_event =
        takes_one_of<Callback, Actor, Self>(static_cast<typename Self::EventTypes*>(nullptr));
    static_assert(!writes,
                  "fsm: a guard, a timer or a weight only reads: it takes the actor and Self as const, or is "
                  "a const member function");
    static_assert(!wants_event,
                  "fsm: this callback takes an event: write on<Event>() with that type before it in the row. "
                  "An enter takes const Event*, which is null if no such event led there");
    static_assert(writes || wants_event,
                  "fsm: a callback takes the actor, then Self&, the row's event or both if it wants them");
}

/// Calls a callback with the actor and whichever of the two further arguments it takes.
template <class Callback, class Actor, class Self, class Event>
inline decltype(auto) call(Callback&& callback, Actor& actor, Self& self, const Event& event) {
    if constexpr (std::is_member_pointer_v<std::remove_cvref_t<Callback>>) {
        return call(std::mem_fn(callback), actor, self, event);
    } else if constexpr (Invocable<Callback, Actor&>) {
        return callback(actor);
    } else if constexpr (Invocable<Callback, Actor&, Self&>) {
        return callback(actor, self);
    } else if constexpr (Invocable<Callback, Actor&, const Event&>) {
        return callback(actor, event);
    } else if constexpr (Invocable<Callback, Actor&, Self&, const Event&>) {
        return callback(actor, self, event);
    } else {
        constexpr bool stop = (explain_misfit<Callback, Actor, Self, Event>(), true);
        return stop;
    }
}

template <class Callback, class Actor, class Self, class Event = NoEvent>
using ResultOf = std::remove_cvref_t<decltype(call(std::declval<Callback&>(), std::declval<Actor&>(),
                                                   std::declval<Self&>(), std::declval<const Event&>()))>;

/// What timers, weights and chance return: a whole number, or the count of a `Duration`.
using Amount = std::int64_t;

/// Calls a callback with an event whose type was erased, and gives its result the type that charts store.
template <class Result, class Event, class Callback, class Actor, class Self>
requires(!std::is_same_v<Event, Arrival>) inline Result
    call_as(Callback&& callback, Actor& actor, Self& self, const void* erased) {
    using Given = ResultOf<Callback, Actor, Self, Event>;
    static_assert(std::is_same_v<Result, Task> || !std::is_same_v<Given, Task>,
                  "fsm: this function is a coroutine, and would never run here; use coroutine<F>()");
    static_assert(!std::is_same_v<Result, Task> || std::is_same_v<Given, Task>,
                  "fsm: a coroutine returns fsm::Task");
    static_assert(std::is_void_v<Result> || !std::is_void_v<Given>,
                  "fsm: a guard, a timer or a weight returns a value");
    static_assert(
        !std::is_same_v<Result, Amount> || !std::is_floating_point_v<Given>,
        "fsm: ticks, weights and chance are whole numbers; for seconds, return a std::chrono duration");
    if constexpr (std::is_same_v<Result, Amount> && is_duration<Given>) {
        return to_duration(call(callback, actor, self, NoEvent{})).count();
    } else if constexpr (std::is_same_v<Event, NoEvent>) {
        return static_cast<Result>(call(callback, actor, self, NoEvent{}));
    } else {
        return static_cast<Result>(call(callback, actor, self, *static_cast<const Event*>(erased)));
    }
}

/// An enter is given an `AnyEvent`.
template <class Result, std::same_as<Arrival> Event, class Callback, class Actor, class Self>
inline Result call_as(Callback&& callback, Actor& actor, Self& self, const void* erased) {
    using Wanted = std::tuple_element_t<arrival_of<Callback, Actor, Self>, typename Self::EventTypes>;
    const Wanted* const event = static_cast<const AnyEvent*>(erased)->as<Wanted>();
    return call_as<Result, const Wanted*>(callback, actor, self, &event);
}

/// Calls a named function directly, so that it is inlined where a lambda would be.
template <auto Function>
struct Direct {
    template <class First, class... Rest>
    auto operator()(First& first, Rest&... rest) const
        -> std::invoke_result_t<decltype(Function), First&, Rest&...> {
        // GCC does not inline a member function that is called through `std::invoke`.
        if constexpr (requires { (first.*Function)(rest...); }) {
            return (first.*Function)(rest...);
        } else {
            return std::invoke(Function, first, rest...);
        }
    }
};

template <class Lambda>
constexpr Lambda callable(Lambda* /*type*/) {
    static_assert(std::is_empty_v<Lambda>,
                  "fsm: pass a lambda without captures, or a named function in angle brackets");
    return Lambda{};
}

template <auto Function>
constexpr auto callable(Named<Function>* /*type*/) {
    if constexpr (std::is_member_function_pointer_v<decltype(Function)>) {
        return Direct<Function>{};
    } else {
        return Function;
    }
}

template <class Callback>
using Callable = decltype(callable(static_cast<Callback*>(nullptr)));

/// Gives every kind of callback the one signature that a compiled chart stores.
template <class Callback, class Result, class Event, class Actor, class Self>
inline Result adapt(Actor& actor, Self& self, const void* event) {
    constexpr auto callback = callable(static_cast<Callback*>(nullptr));
    return call_as<Result, Event>(callback, actor, self, event);
}

/// A function or none. The flag is there because, under sanitizers, GCC cannot compare a function's
/// address with null at compile time.
template <class Result, class Actor, class Self>
struct Hook {
    Result (*call)(Actor&, Self&, const void* event) = nullptr;
    bool present = false;

    /// False if it had a function already.
    template <class Callback, class Event = NoEvent>
    [[nodiscard]] constexpr bool set() {
        call = adapt<Callback, Result, Event, Actor, Self>;
        return !std::exchange(present, true);
    }

    Result operator()(Actor& actor, Self& self, const void* event = nullptr) const {
        return call(actor, self, event);
    }
};

/// The callbacks of a state and of a row, in hooks of either kind of chart.
template <template <class, class, class> class AnyHook, class Actor, class Self>
struct Code {
    using Action = AnyHook<void, Actor, Self>;
    using Guard = AnyHook<bool, const Actor, const Self>;
    using Measure = AnyHook<Amount, const Actor, const Self>;
    using Coroutine = AnyHook<Task, Actor, Self>;
    using Chance = AnyHook<Amount, Actor, Self>;

    struct OfState {
        Action enter;
        Action update;
        Action physics_update;
        Action exit;
        Coroutine coroutine;

        static constexpr Action OfState::*member(Slot slot) {
            return std::array{&OfState::enter, &OfState::update, &OfState::physics_update,
                              &OfState::exit}[static_cast<std::size_t>(slot)];
        }
    };

    struct OfChart {
        Action observer;
        Action unhandled;
        Chance chance;
    };

    struct OfRow {
        Guard guard;  ///< Leaves `RowInfo::guard_negated` to its caller.
        Measure length;
        Measure weight;
        Action action;
    };
};

}  // namespace fsm::detail
