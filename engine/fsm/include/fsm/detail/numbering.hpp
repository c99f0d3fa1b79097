#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <tuple>
#include <type_traits>

#include <fsm/features.hpp>
#include <fsm/names.hpp>

namespace fsm {

/// Takes the place of a state enum in a run-time chart whose states are known only when it is built.
enum class StateId : std::uint8_t {};

namespace detail {

template <class Enum>
constexpr int enumerator_count() {
    if constexpr (std::is_same_v<Enum, StateId>) {
        return max_states;
    } else {
        return static_cast<int>(names<Enum>.size());
    }
}

template <class State, class SubChartTypes>
struct Numbering;

/// A chart numbers its own states first, and then those of each sub-chart.
template <class State, class... SubChart>
struct Numbering<State, std::tuple<SubChart...>> {
    using Enums = std::tuple<State, typename SubChart::State...>;

    static constexpr std::array counts{enumerator_count<State>(),
                                       enumerator_count<typename SubChart::State>()...};

    /// The number of an enum's first state. The chart's own enum is 0, and its sub-charts' follow.
    static constexpr int first_of(int which) {
        int first = 0;
        for (std::size_t earlier = 0; earlier < static_cast<std::size_t>(which); ++earlier)
            first += counts[earlier];
        return first;
    }

    static constexpr int count = first_of(counts.size());
    static constexpr bool is_large = std::is_same_v<State, StateId>;
    static_assert(is_large || count <= max_enum_states,
                  "fsm: a chart may have at most 64 states, with those of its sub-charts");

    using States = std::conditional_t<is_large, Set, SmallSet>;

    /// Holds a row's number, or a state's plus one.
    using Word = std::conditional_t<is_large, std::uint16_t, std::uint8_t>;

    /// `none` for a value that is no enumerator.
    template <class Given>
    static constexpr int number(Given state) {
        static_assert(index_in<Given, Enums> >= 0, "fsm: the chart lacks this state: it is of another type");
        constexpr int which = index_in<Given, Enums> < 0 ? 0 : index_in<Given, Enums>;
        constexpr int first = first_of(which);
        constexpr auto limit = static_cast<std::size_t>(std::get<which>(counts));
        return static_cast<std::size_t>(state) < limit ? first + static_cast<int>(state) : none;
    }

    static constexpr auto state_names() {
        std::array<std::string_view, count> all;
        std::size_t next = 0;
        const auto add = [&](const auto& more) {
            for (const std::string_view name : more) all[next++] = name;
        };
        (add(names<State>), ..., add(names<typename SubChart::State>));
        return all;
    }
};

template <class EventTypes>
inline constexpr std::array<std::string_view, 0> event_names{};
template <class First, class... Rest>
inline constexpr std::array<std::string_view, 1 + sizeof...(Rest)> event_names<std::tuple<First, Rest...>>{
    type_name<First>(), type_name<Rest>()...};

}  // namespace detail
}  // namespace fsm
