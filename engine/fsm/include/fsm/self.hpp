#pragma once

#include <cstdint>
#include <tuple>
#include <type_traits>
#include <utility>

#include <fsm/features.hpp>
#include <fsm/mailbox.hpp>
#include <fsm/task.hpp>

namespace fsm {

/// A machine as its own callbacks see it; a chart calls this type `Self`. It depends on the chart's type and
/// not on its contents, so callbacks can be written before the chart that names them.
template <class State, class Features>
class Self : public detail::MemberIf<Features::coroutines, TaskHost, 0> {
public:
    /// The innermost state. Before `start` it is the first leaf, and after `shutdown` the last.
    [[nodiscard]] State current() const { return static_cast<State>(current_ & ~stopped); }

    /// The leaf that the last transition left. Until there has been one, it is the first state.
    [[nodiscard]] State previous() const { return static_cast<State>(previous_); }

    [[nodiscard]] bool running() const { return (current_ & stopped) == 0; }

    /// Updates since the current leaf was entered.
    [[nodiscard]] int ticks() const {
        static_assert(Features::timed, "fsm: an Untimed chart counts no ticks");
        return static_cast<int>(ticks_);
    }

    /// Asks for a switch, which happens when the running callback and the transition round it have ended.
    void switch_to(State target, Reenter reenter = Reenter::no) {
        static_assert(Features::queued, "fsm: switch_to needs fsm::Queue<> in the chart's type");
        mailbox_.push_from_callback(mailbox_.checked_request(static_cast<int>(target), reenter));
    }

    /// Sends an event, which waits its turn in the same way.
    template <class Event>
    void raise(Event event) {
        expect_event<Event>();
        mailbox_.push_from_callback(std::move(event));
    }

    /// This machine's state object of that type.
    template <class Object>
    [[nodiscard]] Object& object() {
        static_assert(detail::index_in<Object, typename Features::ObjectTypes> >= 0,
                      "fsm: this type is not among the chart's fsm::Objects");
        return std::get<Object>(objects_);
    }

protected:
    Self() = default;

    template <class Event>
    static void expect_event() {
        static_assert(detail::index_in<Event, typename Features::EventTypes> >= 0,
                      "fsm: this event is not among the chart's fsm::Events");
    }

    /// Set in `current_` while the machine is not running. No state matches it, so `update` needs no test.
    static constexpr std::uint8_t stopped = 0x80;
    static constexpr std::uint8_t no_row = 0xff;

    using Mailbox = detail::Mailbox<typename Features::EventTypes, Features::capacity>;

    std::uint8_t current_ = stopped;
    std::uint8_t previous_ = 0;
    std::uint8_t last_row_ = no_row;
    [[no_unique_address]] detail::MemberIf<Features::timed, std::uint32_t, 1> ticks_{};
    [[no_unique_address]] detail::MemberIf<Features::queued, Mailbox, 2> mailbox_;
    [[no_unique_address]] typename Features::ObjectTypes objects_;
};

}  // namespace fsm
