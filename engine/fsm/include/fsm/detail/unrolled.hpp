#pragma once

#include <cstdint>
#include <type_traits>

#include <fsm/detail/compiled.hpp>
#include <fsm/detail/engine.hpp>

namespace fsm::detail {

template <int Value>
using Constant = std::integral_constant<int, Value>;

/// Does what `Engine` does, for a compiled chart with one region. The state is a template argument
/// throughout, so each leaf compiles to its own straight line of guards, exits and enters. A leaf whose rows
/// need a draw, a parent's end or history to find their way is left to `Engine`.
template <const auto& Definition>
class Unrolled : public Engine<Compiled<Definition>> {
    using Program = Compiled<Definition>;

protected:
    using Base = Engine<Program>;
    using Base::Base;
    using Base::begin;
    using typename Base::Actor;
    using typename Base::Features;
    using typename Base::Status;

    FSM_INLINE Tick tick(Actor& actor) {
        // It is left to the compiler which leaves are worth inlining into `update`.
        const auto tick_there = []<int Leaf>(Constant<Leaf>, Unrolled& machine, Actor& its_actor) {
            return machine.template tick_in<Leaf, false>(its_actor);
        };
        return with_leaf<outline.leaves.bits()>(this->status_, Tick::not_idle, tick_there, *this, actor);
    }

    void begin(Actor& actor) {
        constexpr int first = outline.first_leaf(outline.initial);
        this->prepare_to_begin(first);
        typename Base::Passage passage{*this, Base::pack(first)};
        this->before_enters({none, first});
        enter_down_to<none, first>(actor, no_event);
        passage.complete();
    }

    void end(Actor& actor) {
        const typename Base::Passage never_completed{*this, this->whole()};
        with_current_leaf<outline.leaves.bits()>([&]<int Leaf>(Constant<Leaf>) FSM_INLINE {
            return this->template exit_up_to<none, Leaf>(actor), true;
        });
    }

    void run_physics(Actor& actor) {
        with_current_leaf<leaves_with_physics()>([&]<int Leaf>(Constant<Leaf>) FSM_INLINE {
            return this->template update_down_to<Leaf, Slot::physics_update>(actor, {}), true;
        });
    }

    template <int Event>
    bool take_event(Actor& actor, const AnyEvent& event) {
        SmallSet skipping;
        return with_current_leaf<leaves_that_hear(Event)>([&]<int Leaf>(Constant<Leaf>) FSM_INLINE {
            return this->template take_first<Leaf, Trigger::event, Event>(actor, event, skipping);
        });
    }

    void take_done(Actor& actor, [[maybe_unused]] int state) {
        if constexpr (Base::needs.endings) {
            Base::take_done(actor, state);
        } else {
            SmallSet skipping;
            with_current_leaf<outline.coroutines.bits()>([&]<int Leaf>(Constant<Leaf>) FSM_INLINE {
                return this->template take_first<Leaf, Trigger::done, Leaf>(actor, no_event, skipping);
            });
        }
    }

    /// Marks the machine busy as late as it can, so that the compiler can drop the mark where it sees that no
    /// callback looks. In a loop over one leaf, its rows are always inlined.
    template <int Leaf, bool InALoop>
    FSM_INLINE Tick tick_in(Actor& actor) {
        constexpr int parent = listing.parent(Leaf);
        if constexpr (!marks_late<Leaf>) this->status_ = {Leaf, Phase::busy};
        this->count_tick();
        if constexpr (has_waiting_work<Leaf>) {
            this->count_waiting_tick(actor);
            this->run_alarms(actor);
        }
        SmallSet skipping;
        bool taken = false;
        if constexpr (InALoop && is_straight<Leaf>(Trigger::update, none)) {
            taken = take_from<Leaf, Trigger::update, none, next_row<Leaf>(Trigger::update, none, 0)>(
                actor, no_event, skipping);
        } else {
            taken = take_first<Leaf, Trigger::update, none>(actor, no_event, skipping);
        }
        if (taken) {
            if constexpr (parent != none) update_down_to<parent, Slot::update>(actor, skipping);
            return this->try_to_rest();
        }
        if constexpr (!Features::queued && !Features::timed && parent == none) {
            // Nothing is left to do, so a call from this update can run at once. That saves the mark.
            if (marks_late<Leaf> && this->status_ == Status{Leaf, Phase::idle}) {
                run_slot<Leaf, Slot::update>(actor);
                return Tick::over;
            }
        }
        mark_busy<Leaf>();
        update_down_to<Leaf, Slot::update>(actor, {});
        return this->try_to_rest();
    }

private:
    static constexpr const Outline<SmallSet>& outline = Program::outline;
    static constexpr const Listing& listing = Program::listing;

    /// Visits the `Constant` of the leaf, if it is among these and the status is that of an idle machine.
    /// It searches by halves, which takes no more instructions than a jump table while the states are few.
    template <std::uint64_t Leaves, class Result>
    FSM_INLINE static Result with_leaf([[maybe_unused]] Status status, Result otherwise,
                                       [[maybe_unused]] const auto& visit,
                                       [[maybe_unused]] auto&... argument) {
        if constexpr (Leaves != 0) {
            constexpr int middle = median(SmallSet{Leaves});
            constexpr std::uint64_t lower = Leaves & ((std::uint64_t{1} << middle) - 1);
            constexpr std::uint64_t higher = Leaves - lower - (std::uint64_t{1} << middle);
            constexpr Status idle_there{middle, Phase::idle};
            if (status == idle_there) return visit(Constant<middle>{}, argument...);
            if (status > idle_there) {
                if constexpr (higher != 0) return with_leaf<higher>(status, otherwise, visit, argument...);
            } else {
                if constexpr (lower != 0) return with_leaf<lower>(status, otherwise, visit, argument...);
            }
        }
        return otherwise;
    }

    /// The visitor's result is whether it did anything.
    template <std::uint64_t Leaves>
    FSM_INLINE bool with_current_leaf(const auto& visit) {
        return with_leaf<Leaves>({this->status_.state(), Phase::idle}, false, visit);
    }

    static constexpr int median(SmallSet states) {
        for (int skipped = states.size() / 2; skipped > 0; --skipped) states.remove(states.lowest());
        return states.lowest();
    }

    static constexpr std::uint64_t leaves_with_physics() {
        constexpr SmallSet hooked = Program::template with_hook<Slot::physics_update>();
        SmallSet found;
        for (const int state : Features::bindings ? outline.all : hooked) found |= outline.subtree(state);
        return (found & outline.leaves).bits();
    }

    static constexpr std::uint64_t leaves_that_hear(int event) {
        SmallSet found;
        for (const RowInfo& row : listing.rows) {
            if (row.event != event) continue;
            for (const int source : row.any_state() ? outline.all : SmallSet{row.from})
                found |= outline.subtree(source);
        }
        return (found & outline.leaves).bits();
    }

    /// The place of the leaf's next row for that cause, from `place` on; `none` if there is none.
    template <int Leaf>
    static constexpr int next_row(Trigger trigger, int subject, int place) {
        const auto& all = Program::template candidates_of<Leaf>;
        for (; place < static_cast<int>(all.size()); ++place) {
            if (answers(outline, Leaf, at(all, place), {trigger, subject})) return place;
        }
        return none;
    }

    template <int Leaf>
    static constexpr bool is_straight(Trigger trigger, int subject) {
        for (const auto& candidate : Program::template candidates_of<Leaf>) {
            const RowInfo& row = listing.row(candidate.row);
            const bool awaits_end = row.trigger == Trigger::done && outline.can_end.has(candidate.source);
            if (candidate.fixed && !row.weighted && !awaits_end) continue;
            if (answers(outline, Leaf, candidate, {trigger, subject})) return false;
        }
        return true;
    }

    template <int Leaf>
    static constexpr bool has_waiting_work = Base::has_expiries ||
                                             outline.lineage(Leaf).meets(outline.with_alarms);

    template <int Leaf>
    static constexpr bool marks_late =
        !Base::has_alarms && !Base::has_expiries && is_straight<Leaf>(Trigger::update, none);

    template <int Leaf>
    FSM_INLINE void mark_busy() {
        if constexpr (marks_late<Leaf>) {
            if (this->status_ != Status{Leaf, Phase::idle}) [[unlikely]]
                refuse_guard();
            this->status_ = {Leaf, Phase::busy};
        }
    }

    [[noreturn]] FSM_NO_INLINE void refuse_guard() const {
        fail(this->named("a guard may not move its own machine"));
    }

    template <int Leaf, Trigger Kind, int Subject>
    bool take_first(Actor& actor, const AnyEvent& event, SmallSet& skipping) {
        if constexpr (is_straight<Leaf>(Kind, Subject)) {
            return take_from<Leaf, Kind, Subject, next_row<Leaf>(Kind, Subject, 0)>(actor, event, skipping);
        } else {
            skipping = this->take_rows(actor, {Kind, Subject}, event);
            return !skipping.empty();
        }
    }

    template <int Leaf, Trigger Kind, int Subject, int Place>
    FSM_INLINE bool take_from([[maybe_unused]] Actor& actor, [[maybe_unused]] const AnyEvent& event,
                              [[maybe_unused]] SmallSet& skipping) {
        if constexpr (Place == none) {
            return false;
        } else {
            constexpr auto candidate = at(Program::template candidates_of<Leaf>, Place);
            constexpr Move<SmallSet> move{Leaf, candidate.row, candidate.source, candidate.route};
            constexpr SmallSet skipped = skipping_update(outline, move);
            constexpr int ancestor = candidate.source == Leaf ? none : candidate.source;
            bool open = holds<candidate.row, ancestor>(actor, event);
            if constexpr (Features::bars) open = open && !this->barred_.meets(candidate.route.enters);
            if (!open) [[likely]] {
                return take_from<Leaf, Kind, Subject, next_row<Leaf>(Kind, Subject, Place + 1)>(actor, event,
                                                                                                skipping);
            }
            if constexpr (Kind == Trigger::update) mark_busy<Leaf>();
            if constexpr (candidate.route.exits.empty()) {
                act<candidate.row>(actor, event);
            } else {
                constexpr int outer = candidate.path.outer;
                leave<outer, Leaf>(actor);
                if constexpr (listing.row(candidate.row).has_action)
                    act_between<Leaf, candidate.row>(actor, event);
                arrive<outer, candidate.path.goal>(actor, Leaf, candidate.row, event);
            }
            skipping = skipped;
            return true;
        }
    }

    /// `Ancestor` is the row's source, or `none` if that is the leaf.
    template <int Row, int Ancestor>
    [[nodiscard]] bool holds([[maybe_unused]] const Actor& actor,
                             [[maybe_unused]] const AnyEvent& event) const {
        constexpr auto code = at(Definition.data.row_code, Row);
        if constexpr (listing.row(Row).trigger == Trigger::timer) {
            Amount length = Constant<listing.row(Row).fixed_ticks>{};
            if constexpr (code.length.present) length = code.length.call(actor, *this, nullptr);
            Amount ticks = this->clock_.ticks;
            if constexpr (Ancestor != none)
                ticks = this->clock_.ticks + std::get<outline.depth_of(Ancestor)>(this->clocks_).ticks;
            if (ticks < length) return false;
        }
        constexpr int condition = listing.row(Row).condition;
        if constexpr (condition != none) return Program::template holds<condition>(actor, *this, event.data);
        return true;
    }

    // A transition is in three parts, so that rows can share the code of the first and the last.

    template <int Outer, int From>
    void leave(Actor& actor) {
        typename Base::Passage passage{*this, Base::pack(From)};
        exit_up_to<Outer, From>(actor);
        passage.complete();
    }

    template <int From, int Row>
    void act_between(Actor& actor, const AnyEvent& event) {
        typename Base::Passage passage{*this, Base::pack(From)};
        act<Row>(actor, event);
        passage.complete();
    }

    template <int Outer, int To>
    void arrive(Actor& actor, int from, int row, const AnyEvent& event) {
        typename Base::Passage passage{*this, Base::pack(from)};
        this->announce(actor, from, To, row);
        this->before_enters({Outer, To});
        enter_down_to<Outer, To>(actor, event);
        passage.complete();
        this->after_transition();
    }

    template <int Outer, int State>
    void exit_up_to(Actor& actor) {
        this->before_exit(State);
        run_slot<State, Slot::exit>(actor);
        if constexpr (listing.parent(State) != Outer) exit_up_to<Outer, listing.parent(State)>(actor);
    }

    template <int Outer, int State>
    void enter_down_to(Actor& actor, const AnyEvent& event) {
        if constexpr (listing.parent(State) != Outer)
            enter_down_to<Outer, listing.parent(State)>(actor, event);
        this->make_current(State);
        run_slot<State, Slot::enter>(actor, event);
        if constexpr (outline.can_be_done.has(State)) this->after_enter(actor, State);
    }

    template <int State, Slot Which>
    void update_down_to(Actor& actor, SmallSet skipping) {
        if constexpr (listing.parent(State) != none)
            update_down_to<listing.parent(State), Which>(actor, skipping);
        if (skipping.has(State)) return;
        run_slot<State, Which>(actor);
        if constexpr (Which == Slot::update && outline.coroutines.has(State))
            this->run_coroutine(actor, State);
    }

    template <int State, Slot Which>
    FSM_INLINE void run_slot([[maybe_unused]] Actor& actor,
                             [[maybe_unused]] const AnyEvent& event = no_event) {
        constexpr auto hook = at(Definition.data.state_code, State).*Program::OfState::member(Which);
        if constexpr (hook.present) hook.call(actor, *this, &event);
        if constexpr (Features::bindings) this->run_bound(actor, State, Which, event);
    }

    template <int Row>
    FSM_INLINE void act([[maybe_unused]] Actor& actor, [[maybe_unused]] const AnyEvent& event) {
        constexpr auto action = at(Definition.data.row_code, Row).action;
        if constexpr (action.present) action.call(actor, *this, event.data);
    }
};

/// Regions and durations make the way from one state to the next depend on more than the leaf.
template <const auto& Definition, class Features = typename Compiled<Definition>::Features>
using EngineFor = std::conditional_t<Features::regions || Features::durations, Engine<Compiled<Definition>>,
                                     Unrolled<Definition>>;

}  // namespace fsm::detail
