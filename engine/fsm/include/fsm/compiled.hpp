#pragma once

#include <array>
#include <cstddef>
#include <type_traits>
#include <utility>

#include <fsm/error.hpp>
#include <fsm/listing.hpp>
#include <fsm/routes.hpp>

// What is worked out from a finished chart, once, at compile time.

namespace fsm {
namespace detail {

/// Mistakes that show only when the whole chart is written.
template <class Data>
constexpr bool validate(const Data& chart) {
    for (std::size_t state = 0; state < chart.states.size(); ++state) {
        const StateInfo& info = chart.states[state];
        if (info.initial_child == none) continue;
        const auto& code = chart.state_code[state];
        if (info.coroutine) chart_error("fsm: only a leaf can be a coroutine");
        if (info.final) chart_error("fsm: only a leaf can be final");
        if (code.update.present || code.physics_update.present) {
            chart_error("fsm: only a leaf is updated");
        }
    }
    for (std::size_t number = 0; number < chart.row_count; ++number) {
        const RowInfo& row = chart.rows[number];
        if (row.to == none && (row.trigger == Trigger::request || !chart.row_code[number].action.present)) {
            chart_error("fsm: a row needs a target, or else an action");
        }
        if (row.history != History::forget &&
            chart.states[static_cast<std::size_t>(row.to)].initial_child == none) {
            chart_error("fsm: only a state with children has history");
        }
    }
    return true;
}

template <std::size_t Count, class Item, std::size_t Capacity>
constexpr std::array<Item, Count> first_items(const std::array<Item, Capacity>& items) {
    std::array<Item, Count> result{};
    for (std::size_t index = 0; index != Count; ++index) result[index] = items[index];
    return result;
}

/// Copies of just the parts that a listing points to, so that the chart itself stays out of the program.
template <const auto& Definition>
struct Compiled {
    static_assert(validate(Definition.data));

    static constexpr auto states = Definition.data.states;
    static constexpr auto rows = first_items<Definition.data.row_count>(Definition.data.rows);
    static constexpr auto tag_names = first_items<Definition.data.tag_count>(Definition.data.tag_names);
    static constexpr Listing listing{Definition.data.name, states, rows, tag_names, Definition.data.initial};

    template <int Leaf>
    static constexpr auto candidates = detail::candidates(listing, Leaf);
};

template <int Value>
using Constant = std::integral_constant<int, Value>;

/// Calls `attempt(Constant<0>{})`, then with 1 and so on, until one returns true.
template <std::size_t Count, class Attempt>
[[gnu::always_inline]] inline bool first_of(Attempt&& attempt) {
    return [&]<int... Index>(std::integer_sequence<int, Index...>) __attribute__((always_inline)) {
        return (attempt(Constant<Index>{}) || ...);
    }
    (std::make_integer_sequence<int, static_cast<int>(Count)>{});
}

}  // namespace detail

/// A chart as data: `fsm::listing<chart>`.
template <const auto& Definition>
inline constexpr const Listing& listing = detail::Compiled<Definition>::listing;

}  // namespace fsm
