#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <utility>
#include <variant>

#include <fsm/detail/progress.hpp>

namespace fsm::detail {

/// Exits and enters states, and runs their callbacks and coroutines.
template <class Program>
class Mover : public Progress<Program> {
protected:
    using Base = Progress<Program>;
    using Base::Base;
    using Base::chart;
    using Base::program_;
    using Base::tree;
    using typename Base::Actor;
    using typename Base::Features;
    using typename Base::Packed;
    using typename Base::States;
    using Move = detail::Move<States>;

    /// The way out of the active states. Unless it is completed, as when a callback throws halfway and the
    /// actor is in no whole state, the machine is stopped in the states that it set out from.
    class Passage {
    public:
        Passage(Mover& mover, const Packed& from) : mover_{&mover}, from_{from} {}
        Passage(const Passage&) = delete;
        Passage& operator=(const Passage&) = delete;
        ~Passage() {
            if (mover_ != nullptr) mover_->stop_in(from_);
        }

        void complete() { mover_ = nullptr; }

    private:
        Mover* mover_;
        Packed from_;
    };

    /// Enters these states of a machine that was stopped.
    void begin(Actor& actor, const States& states) {
        const int first = tree().first_leaf(states);
        prepare_to_begin(first);
        Passage passage{*this, this->pack(states)};
        if constexpr (Features::regions) {
            this->active_ = {};
            enter_all(actor, states, states, no_event);
        } else {
            enter_path(actor, {none, first}, no_event);
        }
        passage.complete();
    }

    void begin(Actor& actor) { begin(actor, tree().initial); }

    void prepare_to_begin(int first_leaf) {
        this->forget();
        this->previous_ = static_cast<std::uint8_t>(first_leaf);
        this->last_row_ = Base::no_row;
    }

    void end(Actor& actor) {
        const Passage never_completed{*this, this->whole()};
        if constexpr (Features::regions) {
            exit_all(actor, this->active());
        } else {
            exit_path(actor, this->status_.state(), none);
        }
    }

    /// Takes a row in a machine with one region.
    FSM_INLINE void take(Actor& actor, int leaf, int row, Path path, const AnyEvent& event) {
        if (path.goal == none) return act(actor, row, event);
        Passage passage{*this, Base::pack(leaf)};
        exit_path(actor, leaf, path.outer);
        act(actor, row, event);
        announce(actor, leaf, path.goal, row);
        enter_path(actor, path, event);
        passage.complete();
        after_transition();
    }

    /// Takes the rows of several regions together: all their exits, then their actions, then all their
    /// enters.
    FSM_INLINE void take(Actor& actor, std::span<const Move> moves, const AnyEvent& event) {
        Route<States> all;
        for (const Move& move : moves) all = {all.exits | move.route.exits, all.enters | move.route.enters};
        if (all.exits.empty()) return act(actor, moves, event);

        const States goal = (this->active() - all.exits) | all.enters;
        Passage passage{*this, this->active()};
        exit_all(actor, all.exits);
        act(actor, moves, event);
        for (const Move& move : moves) {
            if (!move.route.exits.empty()) announce(actor, move);
        }
        enter_all(actor, all.enters, goal, event);
        passage.complete();
        after_transition();
    }

    template <Slot Which>
    FSM_INLINE void run_slot(Actor& actor, int state, const AnyEvent& event = no_event) {
        const auto& hook = program_.template state_hook<Which>(state);
        if (hook.present) hook(actor, *this, &event);
        run_bound(actor, state, Which, event);
    }

    void run_bound(Actor& actor, int state, Slot slot, const AnyEvent& event = no_event) {
        if constexpr (Features::bindings) this->bindings_.run(binding_key(state, slot), actor, *this, event);
    }

    static constexpr int binding_key(int state, Slot slot) {
        return static_cast<int>(slot) * max_states + state;
    }

    // What a transition notes down as it goes, in order.

    void before_exit(int state) {
        this->make_current(state);
        if constexpr (Base::coroutine_count > 0) {
            if (tree().coroutines.has(state)) at(this->coroutines_, this->coroutine_place(state)).task = {};
        }
        if constexpr (Base::can_be_done) {
            if (tree().can_be_done.has(state)) this->done_.remove(state);
        }
        if constexpr (Base::needs.histories > 0) {
            if (tree().with_history.has(state)) this->remember(state, this->whole());
        }
    }

    void announce(Actor& actor, int from, int to, int row) {
        this->previous_ = static_cast<std::uint8_t>(from);
        this->last_row_ = static_cast<typename Base::Word>(row);
        if constexpr (Features::observers) this->journal_.add(from, to, row);
        if (const auto& code = program_.chart_code(); code.observer.present) {
            const Transition transition{&chart(), from, to, row};
            code.observer(actor, *this, &transition);
        }
        if constexpr (Features::observers) this->observers_.run(0, actor, {&chart(), from, to, row});
    }

    /// With one region. The ancestors that stay are older than the new leaf by the age of the old one too.
    void before_enters(Path path) {
        this->set_whole(Base::pack(path.goal));
        if constexpr (Base::clock_count > 0) {
            const int staying = path.outer == none ? 0 : tree().depth_of(path.outer) + 1;
            for (int depth = 0; depth < tree().depth_of(path.goal); ++depth) {
                auto& lead = at(this->clocks_, depth);
                lead = depth < staying ? sum_of(lead, this->clock_) : typename Base::StoredClock{};
            }
        }
        if constexpr (Features::timed) this->clock_ = {};
        if constexpr (Base::has_alarms) {
            if (!tree().alarms.empty()) start_alarms(tree().lineage(path.goal) & tree().inside(path.outer));
        }
    }

    /// What follows a state's enter, if it is a leaf of one of these kinds.
    FSM_INLINE void after_enter(Actor& actor, int state) {
        if (!tree().can_be_done.has(state)) return;
        if (Features::coroutines && tree().coroutines.has(state)) run_coroutine(actor, state);
        if constexpr (Base::can_be_done) {
            if (Base::needs.passing && tree().passing.has(state)) note_done(state);
            if (Base::needs.endings && tree().endings.has(state)) note_end(state);
        }
    }

    /// Deferred events, and a state that was done just as it was suspended, may have rows now.
    void after_transition() {
        if constexpr (Features::deferred > 0) {
            this->deferred_.offered = 0;
            if (!this->deferred_.events.empty()) this->status_.set(Phase::wanted);
        }
        if constexpr (Features::regions && Base::can_be_done) {
            if (!this->done_.empty()) this->status_.set(Phase::wanted);
        }
    }

    // Events.

    template <class Event>
    [[nodiscard]] AnyEvent describe(const Event& event) const {
        int number = Features::template event_number<Event>();
        if constexpr (Base::is_loaded && std::is_base_of_v<NamedEvent, Event>)
            number = program_.number_of(event).value_or(number);
        return {number, at(chart().event_names, number), &type_key<Event>, &event};
    }

    /// Calls `visit` with the `AnyEvent` of a deferred event.
    bool with_event(const auto& kept, auto&& visit) const {
        return std::visit(
            [&]<class Event>(const Event& event) -> bool {
                if constexpr (index_in<Event, typename Features::EventTypes> >= 0)
                    return visit(describe(event));
                return false;
            },
            kept.event);
    }

    /// Tells the chart of an event that no row took, and that is not kept.
    void drop(Actor& actor, const AnyEvent& event) {
        if (const auto& code = program_.chart_code(); code.unhandled.present)
            code.unhandled(actor, *this, &event);
    }

    void drop_deferred([[maybe_unused]] Actor& actor, [[maybe_unused]] const auto& kept) {
        if constexpr (Base::needs.unhandled)
            with_event(kept, [&](const AnyEvent& event) { return drop(actor, event), true; });
    }

    // Coroutines.

    /// Lets the leaf's coroutine go on if its wait is over. With no frame, it starts.
    void run_coroutine(Actor& actor, int leaf) {
        if constexpr (Base::coroutine_count > 0) {
            Coroutine& coroutine = at(this->coroutines_, this->coroutine_place(leaf));
            Wait::Time now;
            if constexpr (Features::durations) now = this->read_clock(leaf).elapsed;
            if (!coroutine.task.frame()) {
                coroutine = {program_.coroutine(leaf)(actor, *this), {}};
                coroutine.task.run_under(coroutine.wait);
                this->done_.remove(leaf);
            } else if (!coroutine.wait.tick(now)) {
                return;
            }
            // Held here while it runs, so that one which has returned or thrown is destroyed.
            Task task = std::move(coroutine.task);
            coroutine.wait.resume(now);
            if (task.frame().done()) {
                task.await_resume();  // Throws what it threw.
                note_done(leaf);
            } else {
                coroutine.task = std::move(task);
            }
        }
    }

private:
    FSM_NO_INLINE void stop_in(Packed states) {
        this->stand_in(states);
        this->status_.set(Phase::stopped);
    }

    static auto sum_of(typename Base::StoredClock one, const typename Base::StoredClock& other) {
        one.ticks += other.ticks;
        if constexpr (Features::durations) one.elapsed = std::min(one.elapsed + other.elapsed, max_duration);
        return one;
    }

    void start_alarms(const States& entered) {
        for (std::size_t alarm = 0; alarm < this->alarms_.size(); ++alarm) {
            if (alarm_sources(tree(), chart().row(tree().alarms[alarm])).meets(entered))
                this->alarms_[alarm] = 0;
        }
    }

    void note_done(int state) {
        this->done_.add(state);
        this->status_.set(Phase::wanted);
    }

    /// Ends the leaf's parent, and any state whose last region that was.
    void note_end(int leaf) {
        for (int state = tree().parent(leaf); state != none && has_ended(tree(), state, this->active());
             state = tree().parent(state))
            note_done(state);
    }

    FSM_INLINE void act(Actor& actor, int row, const AnyEvent& event) {
        const auto& action = program_.row_code(row).action;
        if (action.present) action(actor, *this, event.data);
    }

    // With one region.

    FSM_INLINE void exit_path(Actor& actor, int state, int outer) {
        for (; state != outer; state = tree().parent(state)) {
            before_exit(state);
            run_slot<Slot::exit>(actor, state);
        }
    }

    FSM_INLINE void enter_path(Actor& actor, Path path, const AnyEvent& event) {
        before_enters(path);
        if (const int parent = tree().parent(path.goal); parent != path.outer)
            enter_parents(actor, path.outer, parent, event);
        this->make_current(path.goal);
        run_slot<Slot::enter>(actor, path.goal, event);
        after_enter(actor, path.goal);
    }

    void enter_parents(Actor& actor, int outer, int state, const AnyEvent& event) {
        if (tree().parent(state) != outer) enter_parents(actor, outer, tree().parent(state), event);
        this->make_current(state);
        run_slot<Slot::enter>(actor, state, event);
    }

    // With regions.

    FSM_INLINE void exit_all(Actor& actor, States states) {
        for (const int state : tree().in_reverse(states)) {
            before_exit(state);
            run_slot<Slot::exit>(actor, state);
            this->active_.remove(state);
        }
    }

    FSM_INLINE void act(Actor& actor, std::span<const Move> moves, const AnyEvent& event) {
        for (const Move& move : moves) {
            this->focus(move.leaf);
            act(actor, move.row, event);
        }
    }

    /// Where several leaves are left or reached, it names those nearest to the row's source and target.
    void announce(Actor& actor, const Move& move) {
        const auto& [exits, enters] = move.route;
        announce(actor, exits.has(move.leaf) ? move.leaf : tree().first_leaf(exits),
                 tree().first_leaf(enters & tree().subtree(chart().row(move.row).to)), move.row);
    }

    FSM_INLINE void enter_all(Actor& actor, const States& states, const States& goal, const AnyEvent& event) {
        this->set_whole(goal);
        for (const int state : states) this->set_clock(state, {});
        if constexpr (Base::has_alarms) start_alarms(states);
        for (const int state : tree().in_order(states)) {
            this->active_.add(state);
            this->make_current(state);
            run_slot<Slot::enter>(actor, state, event);
            after_enter(actor, state);
        }
    }
};

}  // namespace fsm::detail
