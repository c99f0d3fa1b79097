#pragma once

#include <cstddef>
#include <tuple>
#include <type_traits>

// What a chart's type may ask for. Whatever it does not ask for takes no bytes and no instructions.

namespace fsm {

/// Allows `switch_to`. What callbacks ask for waits here, up to `Capacity` requests and events at a time.
template <std::size_t Capacity = 8>
struct Queue {
    static_assert(Capacity > 0 && Capacity < 256, "fsm: a queue holds from 1 to 255 entries");
    static constexpr std::size_t capacity = Capacity;
};

/// The types that `send` and `raise` take. Implies a queue.
template <class... Event>
struct Events {};

/// The types of the state objects. Each machine holds one of each.
template <class... Object>
struct Objects {};

/// Allows coroutine states; the machine is then constructed from a `FramePool`. Implies a queue.
struct Coroutines {};

/// Allows `bind` on a live machine. Implies a queue.
struct Bindings {};

/// Allows `observe` on a live machine. Implies a queue.
struct Observers {};

/// Does without `ticks()` and timed rows, for actors that keep time themselves.
struct Untimed {};

namespace detail {

/// Takes the place of an unused member. Each has its own number, so that all can share one address.
template <int Number>
struct Absent {};

template <bool Wanted, class Member, int Number>
using MemberIf = std::conditional_t<Wanted, Member, Absent<Number>>;

template <template <class...> class Wanted, class... Feature>
struct ListedTypes {
    using Tuple = std::tuple<>;
};

template <template <class...> class Wanted, class First, class... Rest>
struct ListedTypes<Wanted, First, Rest...> : ListedTypes<Wanted, Rest...> {};

template <template <class...> class Wanted, class... Type, class... Rest>
struct ListedTypes<Wanted, Wanted<Type...>, Rest...> {
    using Tuple = std::tuple<Type...>;
};

template <class Feature>
inline constexpr std::size_t capacity_of = 0;
template <std::size_t Capacity>
inline constexpr std::size_t capacity_of<Queue<Capacity>> = Capacity;

/// Where a type stands in a tuple, or -1.
template <class Wanted, class Tuple>
inline constexpr int index_in = -1;
template <class Wanted, class... Type>
inline constexpr int index_in<Wanted, std::tuple<Type...>> = [] {
    int index = 0;
    return ((std::is_same_v<Wanted, Type> || (++index, false)) || ...) ? index : -1;
}();

template <class... Feature>
struct Features {
    using EventTypes = typename ListedTypes<Events, Feature...>::Tuple;
    using ObjectTypes = typename ListedTypes<Objects, Feature...>::Tuple;

    static constexpr bool coroutines = (std::is_same_v<Feature, Coroutines> || ...);
    static constexpr bool bindings = (std::is_same_v<Feature, Bindings> || ...);
    static constexpr bool observers = (std::is_same_v<Feature, Observers> || ...);
    static constexpr bool timed = !(std::is_same_v<Feature, Untimed> || ...);

    static constexpr std::size_t chosen_capacity = (capacity_of<Feature> + ... + 0);
    static constexpr std::size_t capacity = chosen_capacity > 0 ? chosen_capacity : Queue<>::capacity;
    static constexpr bool queued =
        chosen_capacity > 0 || coroutines || bindings || observers || std::tuple_size_v<EventTypes> > 0;
};

}  // namespace detail
}  // namespace fsm
