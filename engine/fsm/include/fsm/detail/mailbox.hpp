#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <tuple>
#include <variant>

#include <fsm/detail/containers.hpp>
#include <fsm/error.hpp>
#include <fsm/listing.hpp>
#include <fsm/routes.hpp>

namespace fsm::detail {

struct Request {
    std::uint8_t target = 0;
    std::uint8_t asked_in = 0;
    Reenter reenter = Reenter::no;
    bool was_allowed = false;  ///< It had a row at some time while it waited, so it is no mistake.
};

struct Shutdown {};

inline constexpr std::string_view queue_is_full = "more requests and events are waiting than its Queue holds";

template <class EventTypes, std::size_t Capacity>
struct Mailbox;

/// What was asked of a machine while one of its callbacks ran.
template <class... Event, std::size_t Capacity>
struct Mailbox<std::tuple<Event...>, Capacity> {
    using Message = std::variant<Shutdown, Request, Event...>;

    Ring<Message, Capacity> waiting;

    // What `Self` needs to know of the chart. These are copies, so that a machine holds no address.
    std::array<char, 24> chart_name{};
    std::uint16_t state_count = 0;
    bool reports_later = false;  ///< A full queue only sets `overflowed`.
    bool overflowed = false;

    void belong_to(const Listing& chart) {
        chart_name = {};
        chart.name.copy(chart_name.data(), chart_name.size() - 1);
        state_count = static_cast<std::uint16_t>(chart.state_count());
    }

    [[noreturn]] void refuse(std::string_view cause) const {
        fail(std::string{chart_name.data()}.append(": ").append(cause));
    }
};

}  // namespace fsm::detail
