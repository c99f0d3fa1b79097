#pragma once

#include <cstdint>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>

#include <fsm/detail/compiler.hpp>
#include <fsm/detail/containers.hpp>
#include <fsm/detail/mailbox.hpp>
#include <fsm/detail/numbering.hpp>
#include <fsm/detail/status.hpp>
#include <fsm/duration.hpp>
#include <fsm/features.hpp>
#include <fsm/task.hpp>

namespace fsm {
namespace detail {

/// A state's clock, as a machine stores it.
template <bool Durations>
struct StoredClock {
    std::uint32_t ticks = 0;
    FSM_NO_BYTES_IF_EMPTY MemberIf<Durations, Duration, 0> elapsed{};
};

template <class Actor, class Self>
struct Batch;

}  // namespace detail

/// A machine as its own callbacks see it; a chart calls this type `Self`. It depends on the chart's type and
/// not on its contents, so callbacks can be written before the chart that names them. Calls that take a state
/// take a sub-chart's too.
template <class State, class Features>
class Self : public detail::MemberIf<Features::coroutines, TaskHost, 1> {
public:
    using EventTypes = typename Features::EventTypes;

    /// The innermost state of the chart's own enum. Before `start` it is the first leaf, and after `shutdown`
    /// the last. With regions it is in the region of the running callback, or else in the first.
    [[nodiscard]] State current() const { return own_state(status_.state()); }

    /// The leaf that the last transition left. Until there has been one, it is the first state.
    [[nodiscard]] State previous() const { return own_state(previous_); }

    [[nodiscard]] bool running() const { return status_.phase() != detail::Phase::stopped; }

    /// Whether that state is active, in whichever region.
    [[nodiscard]] bool is_in(auto state) const {
        static_assert(
            Features::regions,
            "fsm: is_in on Self needs fsm::Regions in the chart's type; with one region, compare current()");
        return running() && Numbering::number(state) != none && active_.has(Numbering::number(state));
    }

    /// Updates since the current leaf was entered.
    [[nodiscard]] int ticks() const {
        static_assert(Features::timed, "fsm: an Untimed chart counts no ticks");
        return static_cast<int>(clock_.ticks);
    }

    /// Time since the current leaf was entered.
    [[nodiscard]] Duration elapsed() const {
        static_assert(Features::durations, "fsm: elapsed needs fsm::Durations in the chart's type");
        return clock_.elapsed;
    }

    /// The length of the latest update.
    [[nodiscard]] Duration step() const {
        static_assert(Features::durations, "fsm: step needs fsm::Durations in the chart's type");
        return step_;
    }

    /// Asks for a switch, which happens when the running callback and the transition round it have ended.
    void switch_to(auto target, Reenter reenter = Reenter::no) { post(request_for(target, reenter)); }

    /// Sends an event, which waits its turn in the same way.
    template <class Event>
    void raise(Event event) {
        if constexpr (Features::template event_number<Event>() >= 0) post(std::move(event));
    }

    /// From now on, rows that would enter this state are passed over. If it is active, it stays so.
    void bar(auto state) { bars(*this).add(checked_number(state)); }
    void unbar(auto state) { bars(*this).remove(checked_number(state)); }
    [[nodiscard]] bool is_barred(auto state) const { return bars(*this).has(checked_number(state)); }

    /// This machine's state object of that type.
    template <class Object>
    [[nodiscard]] Object& object() {
        return find_object<Object>(*this);
    }
    template <class Object>
    [[nodiscard]] const Object& object() const {
        return find_object<Object>(*this);
    }

protected:
    using Numbering = detail::Numbering<State, typename Features::SubChartTypes>;
    using Mailbox = detail::Mailbox<EventTypes, Features::capacity>;
    using StoredClock = detail::StoredClock<Features::durations>;
    using States = typename Numbering::States;
    using Word = typename Numbering::Word;
    using Status = std::conditional_t<Numbering::is_large || Features::regions, detail::SplitStatus,
                                      detail::PackedStatus>;

    static constexpr auto no_row = static_cast<Word>(none);

    Self() = default;

    [[nodiscard]] int checked_number(auto state) const {
        const int number = Numbering::number(state);
        if (number == none || number >= mailbox_.state_count) {
            mailbox_.refuse(
                std::string{"the chart has no state "}.append(std::to_string(static_cast<long long>(state))));
        }
        return number;
    }

    [[nodiscard]] detail::Request request_for(auto target, Reenter reenter) const {
        static_assert(Features::queued, "fsm: switch_to needs fsm::Queue<> in the chart's type");
        return {static_cast<std::uint8_t>(checked_number(target)), static_cast<std::uint8_t>(status_.state()),
                reenter};
    }

    /// With no callback running, there would be no call to deliver the message.
    void post(auto message) {
        if (!status_.in_call()) mailbox_.refuse("only a running callback may ask through Self");
        if (mailbox_.waiting.full()) {
            if (!mailbox_.reports_later) mailbox_.refuse(detail::queue_is_full);
            mailbox_.overflowed = true;
        } else {
            mailbox_.waiting.push(std::move(message));
        }
        status_.set(detail::Phase::wanted);
    }

    // The status and the clock are mutable since `explain` shows each region to its guards in turn.
    mutable Status status_{0, detail::Phase::stopped};
    std::uint8_t previous_ = 0;
    Word last_row_ = no_row;
    /// For each sub-chart, the state of the chart's own enum that it lies in.
    FSM_NO_BYTES_IF_EMPTY detail::Slots<std::uint8_t, Features::sub_charts, 2> hosts_{};
    FSM_NO_BYTES_IF_EMPTY mutable detail::MemberIf<Features::timed, StoredClock, 3> clock_{};
    FSM_NO_BYTES_IF_EMPTY detail::MemberIf<Features::durations, Duration, 4> step_{};
    FSM_NO_BYTES_IF_EMPTY detail::MemberIf<Features::regions, States, 5> active_{};
    FSM_NO_BYTES_IF_EMPTY detail::MemberIf<Features::bars, States, 6> barred_{};
    FSM_NO_BYTES_IF_EMPTY detail::MemberIf<Features::queued, Mailbox, 7> mailbox_;
    FSM_NO_BYTES_IF_EMPTY typename Features::ObjectTypes objects_;

private:
    template <class, class>
    friend struct detail::Batch;

    [[nodiscard]] State own_state(int number) const {
        if constexpr (Features::sub_charts > 0) {
            for (int which = Features::sub_charts; which > 0; --which) {
                if (number >= Numbering::first_of(which))
                    return static_cast<State>(detail::at(hosts_, which - 1));
            }
        }
        return static_cast<State>(number);
    }

    static auto& bars(auto& self) {
        static_assert(Features::bars, "fsm: this needs fsm::Bars in the chart's type");
        return self.barred_;
    }

    template <class Object>
    static auto& find_object(auto& self) {
        static_assert(detail::index_in<Object, typename Features::ObjectTypes> >= 0,
                      "fsm: this type is not among the chart's fsm::Objects");
        return std::get<Object>(self.objects_);
    }
};

}  // namespace fsm
