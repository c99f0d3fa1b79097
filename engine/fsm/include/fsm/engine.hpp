#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include <fsm/callbacks.hpp>
#include <fsm/compiled.hpp>
#include <fsm/self.hpp>

namespace fsm::detail {

/// Takes single rows and runs single states. The state is a template argument throughout, so each leaf
/// compiles to its own straight line of guards, exits and enters. `Machine` decides what happens when.
template <const auto& Definition>
class Engine : public std::remove_cvref_t<decltype(Definition)>::Self {
protected:
    using Chart = std::remove_cvref_t<decltype(Definition)>;
    using Actor = typename Chart::Actor;
    using Features = typename Chart::Features;
    using Self = typename Chart::Self;

    static constexpr const Listing& chart = Compiled<Definition>::listing;

    /// Turns a number known at run time into the `Constant` of that leaf. False if it is no leaf.
    /// It searches by halves, which takes no more instructions than a jump table while the states are few.
    template <int Low = 0, int High = Chart::state_count, class Visitor>
    [[gnu::always_inline]] static bool with_leaf(int number, Visitor&& visit) {
        if constexpr (Low < High) {
            constexpr int middle = (Low + High - 1) / 2;
            if (number == middle) {
                if constexpr (chart.is_leaf(middle)) visit(Constant<middle>{});
                return std::bool_constant<chart.is_leaf(middle)>{};
            }
            return number > middle ? with_leaf<middle + 1, High>(number, visit)
                                   : with_leaf<Low, middle>(number, visit);
        }
        return false;
    }

    template <int Leaf>
    void update_leaf(Actor& actor) {
        if constexpr (Features::timed) {
            ++this->ticks_;
            if constexpr (depth > 0) {
                for (std::uint32_t& ticks : ancestor_ticks_) ++ticks;
            }
        }
        if (take_first<Leaf, Trigger::update>(actor, nullptr)) return;
        run_slot<Leaf, Slot::update>(actor);
        if constexpr (chart.state(Leaf).coroutine) {
            if (!coroutine_.task.frame()) {
                begin_coroutine<Leaf>(actor);
            } else if (this->wait_.tick()) {
                resume_coroutine();
            }
        }
    }

    /// Takes the first row of that kind whose guard holds.
    template <int Leaf, Trigger Kind, int Event = none>
    [[gnu::always_inline]] bool take_first(Actor& actor, const void* event) {
        constexpr std::size_t count = Compiled<Definition>::template candidates<Leaf>.size;
        return first_of<count>([&]<int Index>(Constant<Index>) __attribute__((always_inline)) {
            constexpr Candidate candidate = Compiled<Definition>::template candidates<Leaf>.items[Index];
            constexpr Trigger trigger = chart.row(candidate.row).trigger;
            constexpr bool wanted = trigger == Kind || (trigger == Trigger::timer && Kind == Trigger::update);
            if constexpr (wanted && !candidate.already_there && row_code(candidate.row).event == Event) {
                if (!this->template holds<Leaf, candidate.row, candidate.source>(actor, event)) [[likely]]
                    return false;
                this->template take<Leaf, candidate.row, chart.row(candidate.row).reenter>(actor, event);
                return true;
            }
            return false;
        });
    }

    enum class Answer : std::uint8_t { taken, declined, no_such_row };

    template <int Leaf>
    Answer take_requested(Actor& actor, Request request) {
        const bool needless = request.reenter == Reenter::no && chart.contains(request.target, Leaf);
        Answer answer = needless || chart.state(Leaf).final ? Answer::declined : Answer::no_such_row;
        first_of<Compiled<Definition>::template candidates<Leaf>.size>([&]<int Index>(Constant<Index>) {
            constexpr Candidate candidate = Compiled<Definition>::template candidates<Leaf>.items[Index];
            constexpr RowInfo row = chart.row(candidate.row);
            if constexpr (row.trigger == Trigger::request) {
                if (row.to != request.target) return false;
                answer = Answer::declined;
                if (candidate.already_there && needless) return false;
                if (!this->template holds<Leaf, candidate.row, candidate.source>(actor, nullptr))
                    return false;
                answer = Answer::taken;
                if constexpr (!row.reenter && chart.contains(row.to, Leaf)) {
                    if (request.reenter == Reenter::yes) {
                        this->template take<Leaf, candidate.row, true>(actor, nullptr);
                        return true;
                    }
                }
                this->template take<Leaf, candidate.row, row.reenter>(actor, nullptr);
                return true;
            }
            return false;
        });
        return answer;
    }

    /// The way out of a leaf. Unless it is completed, as when a callback throws halfway and the actor is in
    /// no whole state, the machine is stopped.
    class Passage {
    public:
        Passage(Engine& engine, int leaf) : engine_{&engine}, leaf_{leaf} {}
        Passage(const Passage&) = delete;
        Passage& operator=(const Passage&) = delete;
        ~Passage() {
            if (engine_ != nullptr) engine_->current_ = static_cast<std::uint8_t>(leaf_ | Self::stopped);
        }

        void complete() { engine_ = nullptr; }

    private:
        Engine* engine_;
        int leaf_;
    };

    /// Enters the states below `Outer`, down to and including `State`.
    template <int Outer, int State>
    void enter_down_to(Actor& actor) {
        if constexpr (State != Outer) {
            enter_down_to<Outer, chart.parent(State)>(actor);
            this->current_ = State;
            if constexpr (Features::timed) {
                this->ticks_ = 0;
                if constexpr (!chart.is_leaf(State)) std::get<chart.depth(State)>(ancestor_ticks_) = 0;
            }
            run_slot<State, Slot::enter>(actor);
            if constexpr (chart.state(State).coroutine) begin_coroutine<State>(actor);
        }
    }

    /// Exits `State` and its ancestors below `Outer`.
    template <int Outer, int Leaf, int State = Leaf>
    void exit_up_to(Actor& actor) {
        if constexpr (State != Outer) {
            if constexpr (State != Leaf) this->current_ = State;
            if constexpr (chart.state(State).coroutine) coroutine_ = {};
            if constexpr (constexpr int slot = history_slot(chart, State); slot != none) {
                std::get<slot>(history_) = Leaf + 1;
            }
            run_slot<State, Slot::exit>(actor);
            exit_up_to<Outer, Leaf, chart.parent(State)>(actor);
        }
    }

    template <int State, Slot Which>
    void run_slot(Actor& actor) {
        constexpr auto hook = Definition.data.state_code[State].*Chart::StateCode::member(Which);
        if constexpr (hook.present) hook.call(actor, *this, nullptr);
        if constexpr (Features::bindings) bindings_.run(binding_key(State, Which), actor, *this);
    }

    static constexpr int binding_key(int state, Slot slot) {
        return static_cast<int>(slot) * max_states + state;
    }

    struct Coroutine {
        Task task;
        bool returned = false;  ///< It has just returned, and its done row has yet to be tried.
    };

    static constexpr std::size_t depth = greatest_depth(chart);
    static constexpr std::size_t history_size = history_slot_count(chart);

    [[no_unique_address]] MemberIf<(depth > 0 && Features::timed), std::array<std::uint32_t, depth>, 3>
        ancestor_ticks_{};
    /// For each state with history, the leaf that it was last in, plus one.
    [[no_unique_address]] MemberIf<(history_size > 0), std::array<std::uint8_t, history_size>, 4> history_{};
    [[no_unique_address]] MemberIf<Features::coroutines, Coroutine, 5> coroutine_;
    [[no_unique_address]] MemberIf<Features::bindings, CallbackList<Actor&, Self&>, 6> bindings_;
    [[no_unique_address]] MemberIf<Features::observers, CallbackList<Actor&, const Transition&>, 7>
        observers_;

private:
    static constexpr auto row_code(int row) {
        return Definition.data.row_code[static_cast<std::size_t>(row)];
    }

    template <int Leaf, int Row, int Source>
    [[nodiscard]] bool holds(const Actor& actor, const void* event) const {
        constexpr auto code = row_code(Row);
        if constexpr (chart.row(Row).trigger == Trigger::timer) {
            int duration = chart.row(Row).fixed_ticks;
            if constexpr (code.duration.present) duration = code.duration.call(actor, *this, nullptr);
            std::uint32_t ticks = this->ticks_;
            if constexpr (Source != Leaf) ticks = std::get<chart.depth(Source)>(ancestor_ticks_);
            if (std::cmp_less(ticks, duration)) return false;
        }
        if constexpr (code.guard.present)
            return code.guard.call(actor, *this, event) != chart.row(Row).guard_negated;
        return true;
    }

    template <int Leaf, int Row, bool Again>
    void take(Actor& actor, const void* event) {
        constexpr RowInfo row = chart.row(Row);
        if constexpr (row.to == none) {
            run_action<Row>(actor, event);
        } else if constexpr (row.history == History::forget || chart.contains(row.to, Leaf)) {
            travel<Leaf, Row, destination(chart, row, Leaf), Again>(actor, event);
        } else {
            const int remembered = std::get<history_slot(chart, row.to)>(history_) - 1;
            with_leaf(destination(chart, row, remembered), [&]<int To>(Constant<To>) {
                if constexpr (chart.contains(chart.row(Row).to, To)) {
                    this->template travel<Leaf, Row, To, Again>(actor, event);
                }
            });
        }
    }

    template <int From, int Row, int To, bool Again>
    void travel(Actor& actor, const void* event) {
        constexpr int untouched = untouched_ancestor(chart, From, chart.row(Row).to, To, Again);
        Passage passage{*this, From};
        exit_up_to<untouched, From>(actor);
        run_action<Row>(actor, event);
        this->previous_ = From;
        this->last_row_ = Row;

        constexpr Transition transition{&chart, From, To, Row};
        constexpr auto observer = Definition.data.observer;
        if constexpr (observer.present) observer.call(actor, *this, &transition);
        if constexpr (Features::observers) observers_.run(0, actor, transition);

        enter_down_to<untouched, To>(actor);
        passage.complete();
    }

    template <int Row>
    void run_action(Actor& actor, const void* event) {
        constexpr auto action = row_code(Row).action;
        if constexpr (action.present) action.call(actor, *this, event);
    }

    template <int Leaf>
    void begin_coroutine(Actor& actor) {
        constexpr auto coroutine = Definition.data.state_code[Leaf].coroutine;
        coroutine_.task = coroutine.call(actor, *this, nullptr);
        this->wait_.innermost = coroutine_.task.frame();
        resume_coroutine();
    }

    void resume_coroutine() {
        // Held here while it runs, so that one which throws is destroyed and starts afresh.
        Task task = std::move(coroutine_.task);
        coroutine_.returned = false;
        this->wait_.resume();
        coroutine_.returned = task.frame().done();
        if (!coroutine_.returned) coroutine_.task = std::move(task);
    }
};

}  // namespace fsm::detail
