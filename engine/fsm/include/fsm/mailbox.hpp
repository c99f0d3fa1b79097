#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <tuple>
#include <utility>
#include <variant>

#include <fsm/error.hpp>
#include <fsm/listing.hpp>

namespace fsm {

/// Whether a switch to the current state exits it and enters it again.
enum class Reenter : bool { no, yes };

namespace detail {

struct Request {
    int target = none;
    Reenter reenter = Reenter::no;
};

struct Shutdown {};

template <class EventTypes, std::size_t Capacity>
class Mailbox;

/// What was asked of a machine while one of its callbacks ran, first in, first out.
template <class... Event, std::size_t Capacity>
class Mailbox<std::tuple<Event...>, Capacity> {
public:
    using Message = std::variant<Shutdown, Request, Event...>;

    const Listing* chart = nullptr;
    bool busy = false;  ///< A callback is running, so messages must wait.

    void push(Message message) {
        if (count_ == Capacity) {
            fail(std::string{chart->name}.append(
                ": more requests and events are waiting than its Queue holds"));
        }
        messages_[(first_ + count_++) % Capacity] = std::move(message);
    }

    [[nodiscard]] Request checked_request(int target, Reenter reenter) const {
        if (target < 0 || target >= chart->state_count()) {
            fail(std::string{chart->name}.append(": the chart has no state ").append(std::to_string(target)));
        }
        return {target, reenter};
    }

    /// For `Self`. With no callback running, there would be no call to deliver the message.
    void push_from_callback(Message message) {
        if (!busy) fail(std::string{chart->name}.append(": only a running callback may ask through Self"));
        push(std::move(message));
    }

    [[nodiscard]] Message pop() {
        Message message = std::move(messages_[first_]);
        first_ = static_cast<std::uint8_t>((first_ + 1U) % Capacity);
        --count_;
        return message;
    }

    [[nodiscard]] const Message& peek(std::size_t place) const {
        return messages_[(first_ + place) % Capacity];
    }
    [[nodiscard]] std::size_t size() const { return count_; }
    [[nodiscard]] bool empty() const { return count_ == 0; }
    void clear() { count_ = 0; }

private:
    std::uint8_t first_ = 0;
    std::uint8_t count_ = 0;
    std::array<Message, Capacity> messages_{};
};

}  // namespace detail
}  // namespace fsm
