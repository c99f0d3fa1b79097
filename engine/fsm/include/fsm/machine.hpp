#pragma once

#include <memory_resource>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>

#include <fsm/adapt.hpp>
#include <fsm/engine.hpp>

namespace fsm {

/// One call stops with an error when its callbacks have asked for this many further steps.
inline constexpr int max_chain = 256;

/// One actor's progress through a chart. It holds no pointer to the actor, which each call is given.
/// Only a machine with a queue may be called from inside its own callbacks.
template <const auto& Definition>
class Machine : public detail::Engine<Definition> {
    using Engine = detail::Engine<Definition>;
    using Engine::chart;
    using typename Engine::Features;
    template <int Value>
    using Constant = detail::Constant<Value>;

public:
    using State = typename Engine::Chart::State;
    using Actor = typename Engine::Actor;
    using Self = typename Engine::Self;

    Machine() {
        static_assert(!Features::coroutines,
                      "fsm: a machine with coroutines is constructed from a FramePool");
        prepare();
    }

    explicit Machine(std::pmr::memory_resource& frames) {
        if constexpr (Features::coroutines) {
            this->wait_.pool = &frames;
            pinned_.busy = &this->mailbox_.busy;
        }
        prepare();
    }

    /// Enters the first state. After `shutdown` it starts afresh, with no history.
    void start(Actor& actor) {
        if (this->running()) fail("start was called on a running machine");
        run(actor, [&] {
            this->history_ = {};
            this->previous_ = first_leaf;
            this->last_row_ = Self::no_row;
            typename Engine::Passage passage{*this, first_leaf};
            this->template enter_down_to<none, first_leaf>(actor);
            passage.complete();
        });
    }

    /// Lets one tick pass: takes one row, or else runs the current leaf's update.
    [[gnu::always_inline]] void update(Actor& actor) {
        run(
            actor, [&]() __attribute__((always_inline)) {
                this->with_leaf(
                    this->current_, [&]<int Leaf>(Constant<Leaf>) __attribute__((always_inline)) {
                        this->template update_leaf<Leaf>(actor);
                    });
            });
    }

    /// Runs the current leaf's `physics_update`. Call it after `update`.
    void physics_update(Actor& actor) {
        run(actor, [&] {
            this->with_leaf(this->current_, [&]<int Leaf>(Constant<Leaf>) {
                this->template run_slot<Leaf, Slot::physics_update>(actor);
            });
        });
    }

    /// Takes the row that is marked `on_request` and leads there; having none is an error.
    /// True if it was taken now, and not declined by its guard or left to wait for a running callback.
    bool switch_to(Actor& actor, State target, Reenter reenter = Reenter::no) {
        static_assert(Features::queued, "fsm: switch_to needs fsm::Queue<> in the chart's type");
        this->mailbox_.push(this->mailbox_.checked_request(static_cast<int>(target), reenter));
        return deliver_first(actor);
    }

    /// True if a row took the event now. One that no row wants is dropped.
    template <class Event>
    bool send(Actor& actor, Event event) {
        Self::template expect_event<Event>();
        this->mailbox_.push(std::move(event));
        return deliver_first(actor);
    }

    /// Runs the exits, innermost first, and stops the machine. Its destructor runs none.
    void shutdown(Actor& actor) {
        if constexpr (Features::queued) {
            this->mailbox_.push(detail::Shutdown{});
            deliver_first(actor);
        } else {
            deliver(actor, detail::Shutdown{});
        }
    }

    /// Adds `callback(actor)` or `callback(actor, self)` to this machine alone, after those already there.
    template <class Callback>
    CallbackId bind(State state, Slot slot, Callback callback) {
        static_assert(Features::bindings, "fsm: bind needs fsm::Bindings in the chart's type");
        const int number = Engine::Chart::number(state);
        if (!chart.is_leaf(number) && slot != Slot::enter && slot != Slot::exit)
            fail("only a leaf is updated");
        return this->bindings_.add(Engine::binding_key(number, slot),
                                   [bound = std::move(callback)](Actor& actor, Self& self) mutable {
                                       detail::call(bound, actor, self, detail::NoEvent{});
                                   });
    }

    void unbind(CallbackId id) { this->bindings_.remove(id); }

    /// Has `observer(actor, transition)` called in each transition of this machine, just before the enters.
    template <class Observer>
    CallbackId observe(Observer observer) {
        static_assert(Features::observers, "fsm: observe needs fsm::Observers in the chart's type");
        return this->observers_.add(0, std::move(observer));
    }

    void unobserve(CallbackId id) { this->observers_.remove(id); }

    /// Whether that is the current state or one of its ancestors.
    [[nodiscard]] bool is_in(State state) const {
        return this->running() && chart.contains(static_cast<int>(state), this->current_);
    }

    template <class Tag>
    [[nodiscard]] bool has_tag(Tag tag) const {
        return this->running() && chart.has_tag(this->current_, static_cast<int>(tag));
    }

    [[nodiscard]] View view() const {
        View view{&chart, static_cast<int>(this->current()), this->previous_,
                  this->last_row_ == Self::no_row ? none : this->last_row_};
        if constexpr (Features::timed) view.ticks = this->ticks();
        view.running = this->running();
        return view;
    }

private:
    using Self::raise;  // From outside, nothing would deliver it: use `send`.

    static constexpr int first_leaf = chart.first_leaf(chart.initial);

    /// Frames refer to their machine, so one that has any stays where it is.
    struct Pinned {
        Pinned() = default;
        Pinned(const Pinned&) = delete;
        Pinned& operator=(const Pinned&) = delete;

        /// A suspended frame is destroyed next. What its locals then ask for is dropped, and is no error.
        ~Pinned() { *busy = true; }

        bool* busy = nullptr;
    };
    [[no_unique_address]] detail::MemberIf<Features::coroutines, Pinned, 8> pinned_;

    /// Marks the machine busy, and leaves it usable even if a callback throws.
    class Busy {
    public:
        explicit Busy(typename Self::Mailbox& mailbox) : mailbox_{mailbox} { mailbox.busy = true; }
        Busy(const Busy&) = delete;
        Busy& operator=(const Busy&) = delete;
        ~Busy() {
            mailbox_.busy = false;
            mailbox_.clear();
        }

    private:
        typename Self::Mailbox& mailbox_;
    };

    void prepare() {
        this->current_ = first_leaf | Self::stopped;
        this->previous_ = first_leaf;
        if constexpr (Features::queued) this->mailbox_.chart = &chart;
    }

    [[noreturn]] static void fail(std::string_view cause) {
        detail::fail(std::string{chart.name}.append(": ").append(cause));
    }

    /// Runs a step to its end, and then all that its callbacks asked for.
    template <class Step>
    [[gnu::always_inline]] void run(Actor& actor, Step&& step) {
        if constexpr (Features::queued) {
            if (this->mailbox_.busy) fail("a callback may not start or update its own machine");
            const Busy busy{this->mailbox_};
            step();
            if (anything_waits()) settle(actor);
        } else {
            step();
        }
    }

    [[nodiscard]] bool anything_waits() const {
        if constexpr (Features::coroutines) return !this->mailbox_.empty() || this->coroutine_.returned;
        return !this->mailbox_.empty();
    }

    void settle(Actor& actor) {
        Set circling;
        for (int steps = 0; anything_waits(); ++steps) {
            if (steps == max_chain) fail_endless(circling);
            if (steps > max_chain / 2) circling.add(static_cast<int>(this->current()));
            if (!this->mailbox_.empty()) {
                if (!jump_to_final(actor)) deliver_next(actor);
            } else if constexpr (Features::coroutines) {
                this->coroutine_.returned = false;
                take_in_current_leaf<Trigger::done, none>(actor, nullptr);
            }
        }
    }

    /// A request for a final state goes ahead of all but a shutdown. If no row takes it yet, it keeps its
    /// place.
    bool jump_to_final(Actor& actor) {
        if constexpr (detail::has_final_on_request(chart)) {
            for (std::size_t place = 0; place < this->mailbox_.size(); ++place) {
                if (std::holds_alternative<detail::Shutdown>(this->mailbox_.peek(place))) break;
                const auto* request = std::get_if<detail::Request>(&this->mailbox_.peek(place));
                if (request == nullptr || !chart.state(request->target).final) continue;
                // The others stay in the queue, but a final state has no row for any of them.
                if (try_request(actor, *request) == Engine::Answer::taken) return true;
            }
        }
        return false;
    }

    [[noreturn]] static void fail_endless(Set circling) {
        std::string cause = "an endless chain of transitions runs through";
        for (int state = 0; state < chart.state_count(); ++state) {
            if (circling.has(state)) cause.append(" ").append(chart.path(state)).append(",");
        }
        cause.pop_back();
        fail(cause);
    }

    bool deliver_first(Actor& actor) {
        bool taken = false;
        if (!this->mailbox_.busy) run(actor, [&] { taken = deliver_next(actor); });
        return taken;
    }

    bool deliver_next(Actor& actor) {
        return std::visit([&](const auto& message) { return this->deliver(actor, message); },
                          this->mailbox_.pop());
    }

    bool deliver(Actor& actor, detail::Shutdown /*message*/) {
        return this->with_leaf(this->current_, [&]<int Leaf>(Constant<Leaf>) {
            const typename Engine::Passage never_completed{*this, Leaf};
            this->template exit_up_to<none, Leaf>(actor);
        });
    }

    typename Engine::Answer try_request(Actor& actor, detail::Request request) {
        auto answer = Engine::Answer::declined;
        this->with_leaf(this->current_, [&]<int Leaf>(Constant<Leaf>) {
            answer = this->template take_requested<Leaf>(actor, request);
        });
        return answer;
    }

    bool deliver(Actor& actor, detail::Request request) {
        const auto answer = try_request(actor, request);
        if (answer == Engine::Answer::no_such_row) {
            fail(std::string{"no row marked on_request leads from "}
                     .append(chart.path(this->current_))
                     .append(" to ")
                     .append(chart.path(request.target)));
        }
        return answer == Engine::Answer::taken;
    }

    template <class Event>
    bool deliver(Actor& actor, const Event& event) {
        constexpr int index = detail::index_in<Event, typename Features::EventTypes>;
        return take_in_current_leaf<Trigger::event, index>(actor, &event);
    }

    template <Trigger Kind, int Event>
    bool take_in_current_leaf(Actor& actor, const void* event) {
        bool taken = false;
        this->with_leaf(this->current_, [&]<int Leaf>(Constant<Leaf>) {
            taken = this->template take_first<Leaf, Kind, Event>(actor, event);
        });
        return taken;
    }
};

}  // namespace fsm
