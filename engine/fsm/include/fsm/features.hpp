#pragma once

#include <cstddef>
#include <tuple>
#include <type_traits>

#include <fsm/events.hpp>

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

/// Allows `observe` on a live machine, and has it keep a `journal`. Implies a queue.
struct Observers {};

/// Allows states with regions, which are active at once, and `suspends`. Implies a queue.
struct Regions {};

/// The sub-charts that the chart nests. Each is a type with an `enum class State`, and a
/// `static constexpr void write(auto& chart)` that describes those states and their rows. Implies a queue.
template <class... SubChart>
struct SubCharts {};

/// Allows timers in `std::chrono` durations. `update` then takes the length of its step.
struct Durations {};

/// Allows `defer`. A machine keeps the newest `Capacity` of its deferred events.
template <std::size_t Capacity = 8>
struct Deferral {
    static_assert(Capacity > 0 && Capacity < 256, "fsm: a machine defers from 1 to 255 events");
};

/// Allows `bar` on a machine. Implies a queue.
struct Bars {};

/// Allows a `RuntimeCrowd`. A run-time chart's vocabulary then has a loop for each guard and action.
struct Crowds {};

/// Does without `ticks()` and timed rows, for actors that keep time themselves.
struct Untimed {};

namespace detail {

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

template <template <std::size_t> class Wanted, class Feature>
inline constexpr std::size_t capacity_of = 0;
template <template <std::size_t> class Wanted, std::size_t Capacity>
inline constexpr std::size_t capacity_of<Wanted, Wanted<Capacity>> = Capacity;

/// Where a type stands in a tuple, or -1.
template <class Wanted, class Tuple>
inline constexpr int index_in = -1;
template <class Wanted, class... Type>
inline constexpr int index_in<Wanted, std::tuple<Type...>> = [] {
    int index = 0;
    return ((std::is_same_v<Wanted, Type> || (++index, false)) || ...) ? index : -1;
}();

/// Where the type that stands for named events is among a chart's events, or -1.
template <class Tuple>
inline constexpr int named_event_in = -1;
template <class... Event>
inline constexpr int named_event_in<std::tuple<Event...>> = [] {
    static_assert((int{std::is_base_of_v<NamedEvent, Event>} + ... + 0) <= 1,
                  "fsm: only one of a chart's events can be an fsm::NamedEvent");
    int index = 0;
    return ((std::is_base_of_v<NamedEvent, Event> || (++index, false)) || ...) ? index : -1;
}();

template <class... Feature>
struct Features {
    using EventTypes = typename ListedTypes<Events, Feature...>::Tuple;
    using ObjectTypes = typename ListedTypes<Objects, Feature...>::Tuple;
    using SubChartTypes = typename ListedTypes<SubCharts, Feature...>::Tuple;

    static constexpr bool coroutines = (std::is_same_v<Feature, Coroutines> || ...);
    static constexpr bool bindings = (std::is_same_v<Feature, Bindings> || ...);
    static constexpr bool observers = (std::is_same_v<Feature, Observers> || ...);
    static constexpr bool regions = (std::is_same_v<Feature, Regions> || ...);
    static constexpr bool bars = (std::is_same_v<Feature, Bars> || ...);
    static constexpr bool crowds = (std::is_same_v<Feature, Crowds> || ...);
    static constexpr bool durations = (std::is_same_v<Feature, Durations> || ...);
    static constexpr bool timed = !(std::is_same_v<Feature, Untimed> || ...);
    static_assert(timed || !durations, "fsm: a chart cannot be Untimed and have Durations");

    static constexpr std::size_t sub_charts = std::tuple_size_v<SubChartTypes>;
    static constexpr std::size_t deferred = (capacity_of<Deferral, Feature> + ... + 0);
    static_assert(deferred == 0 || std::tuple_size_v<EventTypes> > 0, "fsm: Deferral needs fsm::Events");

    static constexpr std::size_t chosen_capacity = (capacity_of<Queue, Feature> + ... + 0);
    static constexpr std::size_t capacity = chosen_capacity > 0 ? chosen_capacity : Queue<>::capacity;
    static constexpr bool queued = chosen_capacity > 0 || std::tuple_size_v<EventTypes> > 0 || coroutines ||
                                   bindings || observers || regions || bars || sub_charts > 0;

    template <class Event>
    static constexpr int event_number() {
        static_assert(index_in<Event, EventTypes> >= 0,
                      "fsm: this event is not among the chart's fsm::Events");
        return index_in<Event, EventTypes>;
    }
};

}  // namespace detail
}  // namespace fsm
