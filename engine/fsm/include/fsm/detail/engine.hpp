#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include <fsm/detail/chooser.hpp>

namespace fsm::detail {

enum class Tick : std::uint8_t {
    over,        ///< The machine is idle again.
    more_waits,  ///< It is still busy, since its callbacks asked for something.
    not_idle,    ///< Nothing was done.
};

/// Lets a tick pass: winds the clocks, runs the alarms (the timers with no target), tries the rows, and runs
/// the updates.
template <class Program>
class Engine : public Chooser<Program> {
protected:
    using Base = Chooser<Program>;
    using Base::Base;
    using Base::chart;
    using Base::program_;
    using Base::tree;
    using typename Base::Actor;
    using typename Base::Features;
    using typename Base::Poll;
    using typename Base::States;

    // What the layers above call. `Unrolled` has these too, and its own `begin` and `end`.

    FSM_INLINE Tick tick(Actor& actor) {
        if (this->status_.phase() != Phase::idle) [[unlikely]]
            return Tick::not_idle;
        [[maybe_unused]] const int leaf = this->status_.state();
        this->status_.leave_idle();
        if constexpr (Features::regions) {
            tick_regions(actor);
        } else if (program_.is_plain(leaf)) [[likely]] {
            count_tick();
            finish_tick<true>(actor, leaf, program_.polls(leaf)->find_open(actor, *this));
        } else {
            tick_in_full(actor, leaf);
        }
        return try_to_rest();
    }

    /// A tick of an idle machine with no wait to count, whose rows before this poll are known to be closed.
    template <bool Plain>
    FSM_INLINE Tick tick_from(Actor& actor, int leaf, const Poll* poll, bool its_test_holds) {
        this->status_.leave_idle();
        count_tick();
        finish_tick<Plain>(actor, leaf, its_test_holds ? poll : poll->find_open(actor, *this));
        return try_to_rest();
    }

    void run_physics(Actor& actor) {
        if constexpr (Features::regions) {
            run_updates<Slot::physics_update>(actor, this->awake());
        } else {
            update_down_to<Slot::physics_update>(actor, this->status_.state());
        }
    }

    template <int Type>
    bool take_event(Actor& actor, const AnyEvent& event) {
        return !this->take_rows(actor, {Trigger::event, event.number}, event).empty();
    }

    void take_done(Actor& actor, int state) { this->take_rows(actor, {Trigger::done, state}); }

    /// A tick with a length. It stops at each moment when a timer falls due, tries the rows there and calls
    /// `settle`, so a state's time starts at that moment and no result depends on where steps begin and end.
    void pass_step(Actor& actor, Duration step, auto&& settle) {
        this->step_ = step;
        const States awake = this->awake();
        count_tick();
        count_waiting_tick(actor);
        for (Duration left = step;;) {
            const Duration part = until_next_timer(actor, left);
            left -= part;
            count_time(actor, part);
            run_alarms(actor);
            if (left == Duration{}) break;
            this->poll_rows(actor, Trigger::timer);
            settle();
            if (!this->running()) return;
        }
        const States skipping = this->poll_rows(actor, Trigger::update);
        States stayed = with_work<Slot::update>((awake & this->active()) - skipping);
        for (const int state : stayed) {
            if (this->ticks_of(state) == 0) stayed.remove(state);  // It was left and entered again.
        }
        run_updates<Slot::update>(actor, stayed);
    }

    FSM_INLINE Tick try_to_rest() {
        this->focus_first_region();
        return this->status_.try_to_rest() ? Tick::over : Tick::more_waits;
    }

    // The parts of a tick, in order.

    FSM_INLINE void count_tick() {
        if constexpr (Features::timed && Features::regions) {
            ++this->now_;
            for (const int state : this->suspended()) ++at(this->clocks_, state).ticks;
        } else if constexpr (Features::timed) {
            ++this->clock_.ticks;
        }
    }

    /// Counts the tick for the alarms and the deferred events.
    FSM_INLINE void count_waiting_tick(Actor& actor) {
        each_running_alarm([](const RowInfo& row, int /*number*/, Amount& waited) {
            if (!row.in_seconds) ++waited;
        });
        age_deferred_events(actor, false, 1);
    }

    /// A repeating alarm whose guard fails misses that beat. One that does not repeat stays due.
    FSM_INLINE void run_alarms(Actor& actor) {
        each_running_alarm([&](const RowInfo& row, int number, Amount& waited) {
            if (waited < this->length_of(actor, number) || (row.repeats && waited == 0)) return;
            if (row.repeats) waited = 0;
            if (States{row.except}.meets(this->active()) || !this->guard_holds(actor, number, nullptr))
                return;
            if (!row.repeats) waited = Base::spent;
            program_.row_code(number).action(actor, *this);
        });
    }

    /// With one region, from the first row that may be open. A plain leaf has no alarm, no deferred event
    /// that expires, and no parent with an update.
    template <bool Plain>
    FSM_INLINE void finish_tick(Actor& actor, int leaf, const Poll* open) {
        if (open != nullptr) [[unlikely]] {
            const int updating = this->take_polled(actor, open);
            if (updating != leaf) return Plain ? void() : update_down_to<Slot::update>(actor, updating);
        }
        if constexpr (!Plain) update_down_to<Slot::update>(actor, tree().parent(leaf));
        run_update<Slot::update>(actor, leaf);
    }

    void focus_within([[maybe_unused]] int state) const {
        if constexpr (Features::regions)
            this->focus(tree().leaves.has(state) ? state
                                                 : tree().first_leaf(this->active() & tree().subtree(state)));
    }

private:
    FSM_INLINE void tick_regions(Actor& actor) {
        const States awake = this->awake();
        count_tick();
        count_waiting_tick(actor);
        run_alarms(actor);
        run_updates<Slot::update>(actor, awake - this->poll_rows(actor, Trigger::update));
    }

    FSM_NO_INLINE void tick_in_full(Actor& actor, int leaf) {
        count_tick();
        count_waiting_tick(actor);
        run_alarms(actor);
        finish_tick<false>(actor, leaf, program_.polls(leaf)->find_open(actor, *this));
    }

    /// Those of the states that may have anything to run.
    template <Slot Which>
    [[nodiscard]] States with_work(const States& states) const {
        if constexpr (Features::bindings) return states;
        return states & (program_.template with_hook<Which>() | tree().coroutines);
    }

    // Parents come before their children, and a leaf's coroutine after its update.

    template <Slot Which>
    FSM_INLINE void run_updates(Actor& actor, const States& states) {
        const bool only_leaves = with_work<Which>(tree().all - tree().leaves).empty();
        for (const int state : tree().in_order(with_work<Which>(states))) {
            only_leaves ? this->focus(state) : focus_within(state);
            run_update<Which>(actor, state);
        }
    }

    template <Slot Which>
    void update_down_to(Actor& actor, int state) {
        if (state == none) return;
        if (tree().parent(state) != none) update_down_to<Which>(actor, tree().parent(state));
        run_update<Which>(actor, state);
    }

    template <Slot Which>
    FSM_INLINE void run_update(Actor& actor, int state) {
        const auto& hook = program_.template state_hook<Which>(state);
        if (hook.present) [[likely]]
            hook(actor, *this);
        this->run_bound(actor, state, Which);
        if (Features::coroutines && Which == Slot::update && tree().coroutines.has(state))
            this->run_coroutine(actor, state);
    }

    FSM_INLINE void each_running_alarm([[maybe_unused]] auto&& visit) {
        if constexpr (Base::has_alarms) {
            if (!this->active().meets(tree().with_alarms) || this->active().meets(tree().finals)) return;
            const States awake = this->awake();
            for (std::size_t alarm = 0; alarm < this->alarms_.size(); ++alarm) {
                const int number = tree().alarms[alarm];
                const States sources = alarm_sources(tree(), chart().row(number)) & awake;
                if (sources.empty() || this->alarms_[alarm] == Base::spent) continue;
                focus_within(sources.lowest());
                visit(chart().row(number), number, this->alarms_[alarm]);
            }
        }
    }

    /// Adds to the wait of those that expire in this unit, and drops any that has waited too long.
    void age_deferred_events([[maybe_unused]] Actor& actor, [[maybe_unused]] bool in_seconds,
                             [[maybe_unused]] Amount passed) {
        if constexpr (Base::has_expiries) {
            if (!this->active().meets(tree().deferring)) return;  // A plain leaf does the same.
            auto& deferred = this->deferred_;
            for (std::size_t place = 0; place < deferred.events.size();) {
                auto& kept = deferred.events[place];
                const bool expired = this->with_event(kept, [&](const AnyEvent& event) {
                    const Expiry expiry = chart().expiry(event.number);
                    if (expiry.length() == 0 || expiry.in_seconds() != in_seconds) return false;
                    kept.waited += passed;
                    return kept.waited > expiry.length();
                });
                if (!expired) {
                    ++place;
                    continue;
                }
                if (place < deferred.offered) --deferred.offered;
                this->drop_deferred(actor, deferred.events.take(place));
            }
        }
    }

    void count_time(Actor& actor, Duration part) {
        const auto add = [&](Duration& elapsed) { elapsed = std::min(elapsed + part, max_duration); };
        if constexpr (Features::regions) {
            for (const int state : this->awake()) add(at(this->clocks_, state).elapsed);
        } else {
            add(this->clock_.elapsed);
        }
        each_running_alarm([&](const RowInfo& row, int /*number*/, Amount& waited) {
            if (row.in_seconds) waited = std::min(waited + part.count(), max_duration.count());
        });
        age_deferred_events(actor, true, part.count());
    }

    [[nodiscard]] Duration until_next_timer(const Actor& actor, Duration most) {
        const auto consider = [&](int row, Amount passed) {
            const Duration rest{this->length_of(actor, row) - passed};
            if (rest > Duration{}) most = std::min(most, rest);
        };
        each_running_alarm([&](const RowInfo& row, int number, Amount waited) {
            if (row.in_seconds) consider(number, waited);
        });
        const States suspended = this->suspended();
        for (const int leaf : this->active() & tree().leaves) {
            this->focus(leaf);
            for (const auto& candidate : program_.candidates(leaf)) {
                if (!chart().row(candidate.row).in_seconds || suspended.has(candidate.source)) continue;
                consider(candidate.row, this->read_clock(candidate.source).elapsed.count());
            }
        }
        return most;
    }
};

}  // namespace fsm::detail
