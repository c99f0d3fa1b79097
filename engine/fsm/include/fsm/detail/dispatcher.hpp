#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include <fsm/detail/engine.hpp>
#include <fsm/detail/mailbox.hpp>

namespace fsm {

/// One call stops with an error when its callbacks have asked for this many further steps.
inline constexpr int max_chain = 256;

namespace detail {

/// Runs each call to its end, and then what waits: deferred events, the queue, and states that are done.
template <class AnyEngine>
class Dispatcher : public AnyEngine {
protected:
    using AnyEngine::AnyEngine;
    using AnyEngine::chart;
    using AnyEngine::named;
    using AnyEngine::status_;
    using AnyEngine::tree;
    using typename AnyEngine::Actor;
    using typename AnyEngine::Features;
    using typename AnyEngine::States;

    /// Marks the machine busy, does the work of a call, and then all that its callbacks asked for.
    FSM_INLINE void run_call(Actor& actor, auto&& work) {
        status_.set(Phase::busy);
        Call call{this};
        work();
        if (this->try_to_rest() == Tick::more_waits) settle_and_rest(actor);
        call.machine = nullptr;
    }

    /// `tick()` is one of the engine's ways to let a tick pass.
    FSM_INLINE void run_tick(Actor& actor, auto&& tick) {
        Call call{this};
        const Tick outcome = tick();
        if (outcome == Tick::more_waits) [[unlikely]]
            settle_and_rest(actor);
        call.machine = nullptr;
        if (outcome == Tick::not_idle) [[unlikely]]
            refuse_from_callback();
    }

    /// Does nothing on a stopped machine.
    FSM_INLINE void run(Actor& actor, auto&& work) {
        if (status_.phase() != Phase::idle) return refuse_from_callback();
        run_call(actor, work);
    }

    /// Delivers a message now, or after the running callback. True if a row took it now.
    template <class Message>
    bool accept(Actor& actor, Message message) {
        bool taken = false;
        if (!status_.in_call()) {
            run(actor, [&] { taken = deliver(actor, message); });
        } else if constexpr (Features::queued) {
            this->post(std::move(message));
        } else {
            status_.set(Phase::wanted);  // With no queue, only a shutdown can wait.
        }
        return taken;
    }

    /// Does all that waits. The machine stays busy, unless it is shut down.
    FSM_NO_INLINE void settle(Actor& actor) {
        if (status_.phase() != Phase::wanted) return;
        if constexpr (Features::queued) {
            States circling;
            for (int steps = 0; this->running() && anything_waits(); ++steps) {
                if (steps > max_chain / 2) circling.add(status_.state());
                if (this->mailbox_.overflowed) {
                    give_up(queue_is_full);
                } else if (steps == max_chain) {
                    give_up(endless_chain(circling));
                } else {
                    take_next_step(actor);
                }
            }
            if (this->running()) status_.set(Phase::busy);
        } else {
            this->end(actor);
        }
    }

    /// Ends a call, even one that threw, or one that was under way in the machine that this is a copy of.
    FSM_NO_INLINE void come_to_rest() {
        drop_what_waits();
        if (!status_.in_call()) return;
        this->stand_in(this->whole());
        status_.set(Phase::idle);
    }

    FSM_NO_INLINE void refuse_from_callback(
        std::string_view cause = "a callback may not start or update its own machine") const {
        if (status_.in_call()) fail(named(cause));
    }

    /// For a mistake in the chart, and not in the code that calls the machine.
    void give_up(std::string_view cause) {
        drop_what_waits();
        if constexpr (AnyEngine::can_be_done) this->done_ = this->done_ & this->suspended();
        if constexpr (Features::deferred > 0)
            this->deferred_.offered = static_cast<std::uint8_t>(this->deferred_.events.size());
        this->program_.report(named(cause));
    }

private:
    /// Leaves the machine usable if a callback throws.
    struct Call {
        Dispatcher* machine;

        FSM_INLINE ~Call() {
            if (machine != nullptr) machine->come_to_rest();
        }
    };

    FSM_NO_INLINE void settle_and_rest(Actor& actor) {
        settle(actor);
        come_to_rest();
    }

    void drop_what_waits() {
        if constexpr (Features::queued) {
            this->mailbox_.waiting.clear();
            this->mailbox_.overflowed = false;
        }
    }

    [[nodiscard]] bool deferred_event_waits() const {
        if constexpr (Features::deferred > 0) return this->deferred_.offered < this->deferred_.events.size();
        return false;
    }

    [[nodiscard]] States done_and_awake() const {
        if constexpr (AnyEngine::can_be_done) return this->done_ - this->suspended();
        return {};
    }

    [[nodiscard]] bool anything_waits() const {
        return !this->mailbox_.waiting.empty() || deferred_event_waits() || !done_and_awake().empty();
    }

    void take_next_step(Actor& actor) {
        if (review_requests(actor)) return;
        if constexpr (AnyEngine::needs.passing) {
            for (const int leaf : tree().in_order(done_and_awake() & tree().passing)) {
                this->done_.remove(leaf);
                this->take_rows(actor, {Trigger::timer, leaf});
                return;
            }
        }
        if constexpr (Features::deferred > 0) {
            while (deferred_event_waits()) {
                if (offer_deferred(actor)) return;
            }
        }
        if (!this->mailbox_.waiting.empty()) {
            std::visit([&](auto&& message) { this->deliver(actor, message); }, this->mailbox_.waiting.take());
        } else if constexpr (AnyEngine::can_be_done) {
            const States done = done_and_awake();
            for (const int state : tree().in_order(done)) {
                if (done.meets(tree().inside(state))) continue;
                this->done_.remove(state);
                return this->take_done(actor, state);
            }
        }
    }

    /// Notes which of the waiting requests have a row at this moment. One for a final state goes ahead of all
    /// but a shutdown, and then this returns true. The rest stay in the queue, but a final state has no row
    /// for any.
    bool review_requests(Actor& actor) {
        auto& waiting = this->mailbox_.waiting;
        for (std::size_t place = 0;
             place < waiting.size() && !std::holds_alternative<Shutdown>(waiting[place]); ++place) {
            Request* request = std::get_if<Request>(&waiting[place]);
            if (request == nullptr) continue;
            request->was_allowed = request->was_allowed ||
                                   may_request(tree(), this->active(), request->target, request->reenter);
            if (tree().finals.has(request->target) && take_request(actor, *request)) return true;
        }
        return false;
    }

    bool take_request([[maybe_unused]] Actor& actor, [[maybe_unused]] Request request) {
        if constexpr (AnyEngine::needs.requests)
            return !this->take_rows(actor, {Trigger::request, request.target, request.reenter}).empty();
        return false;
    }

    bool deliver(Actor& actor, Shutdown /*message*/) {
        this->end(actor);
        return true;
    }

    /// A request that lost its row because the machine moved while it waited is dropped.
    bool deliver(Actor& actor, Request request) {
        if (take_request(actor, request)) return true;
        const auto allowed_in = [&](const States& states) {
            return may_request(tree(), states, request.target, request.reenter);
        };
        // With regions, the state that asked does not tell where the others were.
        const bool allowed_when_asked = !Features::regions && allowed_in(tree().lineage(request.asked_in));
        if (!request.was_allowed && !allowed_when_asked && !allowed_in(this->active())) {
            give_up(std::string{"no row marked on_request leads from "}
                        .append(chart().path(request.asked_in))
                        .append(" to ")
                        .append(chart().path(request.target)));
        }
        return false;
    }

    template <class Event>
    bool deliver(Actor& actor, Event& event) {
        const AnyEvent described = this->describe(event);
        if (this->template take_event<Features::template event_number<Event>()>(actor, described))
            return true;
        if constexpr (Features::deferred > 0) {
            if (is_deferred(described.number)) {
                auto& [events, offered] = this->deferred_;
                if (events.full()) this->drop_deferred(actor, events.take());
                events.push({std::move(event)});
                offered = static_cast<std::uint8_t>(events.size());
                return false;
            }
        }
        this->drop(actor, described);
        return false;
    }

    [[nodiscard]] bool is_deferred(int event) const {
        SmallSet events;
        for (const int state : this->active() & tree().deferring) events |= chart().state(state).defers;
        return event < SmallSet::capacity && events.has(event);
    }

    /// Offers the oldest that has not been offered in these states. It is kept while no row takes it and a
    /// state still defers it, and then this returns false.
    bool offer_deferred(Actor& actor) {
        auto& deferred = this->deferred_;
        const std::size_t place = deferred.offered;
        auto kept = deferred.events.take(place);
        const bool stays = std::visit(
            [&]<class Event>(const Event& event) {
                constexpr int type = index_in<Event, typename Features::EventTypes>;
                if constexpr (type >= 0) {
                    const AnyEvent described = this->describe(event);
                    if (this->template take_event<type>(actor, described)) return false;
                    if (this->is_deferred(described.number)) return true;
                    this->drop(actor, described);
                }
                return false;
            },
            kept.event);
        if (!stays) return true;
        deferred.events.insert(place, std::move(kept));
        ++deferred.offered;
        return false;
    }

    [[nodiscard]] std::string endless_chain(States circling) const {
        std::string cause = "an endless chain of transitions runs through";
        for (const int state : circling) cause.append(" ").append(chart().path(state)).append(",");
        cause.pop_back();
        return cause;
    }
};

}  // namespace detail
}  // namespace fsm
