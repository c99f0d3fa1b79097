#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>

#include <fsm/callbacks.hpp>
#include <fsm/detail/adapt.hpp>
#include <fsm/detail/compiler.hpp>
#include <fsm/detail/containers.hpp>
#include <fsm/detail/poll.hpp>
#include <fsm/detail/program.hpp>
#include <fsm/journal.hpp>
#include <fsm/listing.hpp>
#include <fsm/routes.hpp>
#include <fsm/self.hpp>

namespace fsm::detail {

/// These come before `Self` among a machine's bases, so that a state object may unbind as it is destroyed,
/// and so that a tick finds the chart and the status side by side.
template <class Program, class Chart = typename Program::Chart>
class Attachments {
protected:
    explicit Attachments(Program program) : program_{std::move(program)} {}

    FSM_NO_BYTES_IF_EMPTY
    MemberIf<Chart::Features::bindings,
             CallbackList<typename Chart::Actor&, typename Chart::Self&, const AnyEvent&>, 10>
        bindings_;
    FSM_NO_BYTES_IF_EMPTY
    MemberIf<Chart::Features::observers, CallbackList<typename Chart::Actor&, const Transition&>, 11>
        observers_;
    FSM_NO_BYTES_IF_EMPTY MemberIf<Chart::Features::observers, Journal, 30> journal_{};
    FSM_NO_BYTES_IF_EMPTY Program program_;
};

template <class EventTypes, std::size_t Capacity, bool Expires>
struct Deferred;

template <class... Event, std::size_t Capacity, bool Expires>
struct Deferred<std::tuple<Event...>, Capacity, Expires> {
    struct Kept {
        std::variant<std::monostate, Event...> event;
        FSM_NO_BYTES_IF_EMPTY MemberIf<Expires, Amount, 19> waited{};  ///< In the unit of its `Expiry`.
    };

    Ring<Kept, Capacity> events;
    std::uint8_t offered = 0;  ///< How many of the oldest have been offered since the last transition.
};

struct Coroutine {
    Task task;
    Wait wait;
};

/// All that one machine knows of where it is. With `Regions` the active states are a set, and with one region
/// they follow from the current one. Either way a tick winds one clock, however many states are active. With
/// regions, each state keeps the tick at which it was entered. With one, each ancestor keeps how much older
/// than the leaf it is.
template <class Program>
class Progress : protected Attachments<Program>, public Program::Chart::Self {
protected:
    using Chart = typename Program::Chart;
    using Actor = typename Chart::Actor;
    using Features = typename Chart::Features;
    using Self = typename Chart::Self;
    using Attachments<Program>::program_;
    using typename Self::States;
    using typename Self::StoredClock;
    using typename Self::Word;

    friend struct Poll<Actor, Self>;

    static constexpr Needs needs = Program::needs;
    static constexpr bool is_loaded = needs.states == std::dynamic_extent;
    static constexpr bool has_alarms = needs.alarms > 0 && Features::timed;
    static constexpr bool has_expiries = needs.expiries && Features::deferred > 0;
    static constexpr bool can_be_done =
        Features::queued && (Features::coroutines || needs.endings || needs.passing);

    /// What an alarm's count becomes when it has run, and does not repeat.
    static constexpr Amount spent = -1;

    explicit Progress(Program program) : Attachments<Program>{std::move(program)} { fit_to_chart(); }

    [[nodiscard]] constexpr const Listing& chart() const { return program_.chart(); }
    [[nodiscard]] constexpr const Outline<States>& tree() const { return program_.tree(); }

    [[nodiscard]] std::string named(std::string_view cause) const {
        return std::string{chart().name}.append(": ").append(cause);
    }

    /// Makes room for the chart, and stands before its first state.
    void fit_to_chart() {
        if constexpr (is_loaded) {
            resize(clocks_, Features::regions ? chart().state_count() : tree().depth);
            resize(history_, tree().with_history.size());
            resize(alarms_, static_cast<int>(tree().alarms.size()));
            resize(coroutines_, tree().width);
        }
        if constexpr (Features::queued) this->mailbox_.belong_to(chart());
        if constexpr (Features::sub_charts > 0) {
            for (int which = 0; which < static_cast<int>(Features::sub_charts); ++which) {
                int host = Self::Numbering::first_of(which + 1);
                while (host >= Self::Numbering::first_of(1)) host = chart().parent(host);
                at(this->hosts_, which) = static_cast<std::uint8_t>(host);
            }
        }
        if constexpr (Features::observers) this->journal_ = {};
        if constexpr (Features::regions && Features::timed) now_ = 0;
        stand_in(pack(tree().initial));
        this->previous_ = static_cast<std::uint8_t>(this->status_.state());
        this->last_row_ = Self::no_row;
    }

    // The active states.

    /// A set of active states in as few bytes as will hold it: with one region, its leaf plus one.
    using Packed = std::conditional_t<Features::regions, States, Word>;

    [[nodiscard]] static Word pack(int leaf) { return static_cast<Word>(leaf + 1); }

    [[nodiscard]] Packed pack(const States& states) const {
        if constexpr (Features::regions) {
            return states;
        } else {
            return pack((states & tree().leaves).lowest());
        }
    }

    [[nodiscard]] States unpack(const Packed& packed) const {
        if constexpr (Features::regions) {
            return packed;
        } else {
            return packed == 0 ? States{} : tree().lineage(packed - 1);
        }
    }

    [[nodiscard]] const States& active() const {
        if constexpr (Features::regions) {
            return this->active_;
        } else {
            return tree().lineage(this->status_.state());
        }
    }

    [[nodiscard]] States suspended() const {
        if constexpr (Features::regions) return suspended_among(tree(), active());
        return {};
    }
    [[nodiscard]] States awake() const { return active() - suspended(); }

    [[nodiscard]] States barred() const {
        if constexpr (Features::bars) return this->barred_;
        return {};
    }

    /// The same as `active`, but in the middle of a transition it is the states that are being left, and from
    /// the first enter on those that are being reached.
    [[nodiscard]] Packed whole() const {
        if constexpr (needs.ancestors > 0) {
            return whole_;
        } else if constexpr (Features::regions) {
            return States::of(this->status_.state());
        } else {
            return pack(this->status_.state());
        }
    }

    void set_whole([[maybe_unused]] const Packed& states) {
        if constexpr (needs.ancestors > 0) whole_ = states;
        if constexpr (Features::regions) first_leaf_ = static_cast<std::uint8_t>(tree().first_leaf(states));
    }

    /// Puts the machine in these states, and runs nothing.
    void stand_in(Packed states) {
        set_whole(states);
        if constexpr (Features::regions) {
            this->active_ = states;
            make_current(first_leaf_);
        } else {
            make_current(states - 1);
        }
    }

    void make_current(int state) const {
        this->status_.set(state);
        if constexpr (Features::regions && Features::timed) {
            this->clock_ = at(clocks_, state);
            this->clock_.ticks = now_ - this->clock_.ticks;
        }
    }

    /// Shows callbacks the region in which they run.
    void focus([[maybe_unused]] int state) const {
        if constexpr (Features::regions) make_current(state);
    }

    /// With no callback running, the first region is the one shown.
    void focus_first_region() {
        if constexpr (Features::regions) make_current(first_leaf_);
    }

    // Clocks and timers.

    [[nodiscard]] Clock read_clock([[maybe_unused]] int state) const {
        Clock read;
        if constexpr (Features::timed) read.ticks = static_cast<int>(ticks_of(state));
        if constexpr (Features::durations && Features::regions) {
            read.elapsed = at(clocks_, state).elapsed;
        } else if constexpr (Features::durations) {
            read.elapsed = std::min(this->clock_.elapsed + lead_of(state).elapsed, max_duration);
        }
        return read;
    }

    [[nodiscard]] Amount leaf_ticks() const {
        if constexpr (Features::timed) return this->clock_.ticks;
        return 0;
    }

    [[nodiscard]] Amount ticks_of([[maybe_unused]] int state) const {
        if constexpr (!Features::timed) {
            return 0;
        } else if constexpr (Features::regions) {
            return now_ - at(clocks_, state).ticks;
        } else {
            return this->clock_.ticks + lead_of(state).ticks;
        }
    }

    /// Leaves must be set before their ancestors.
    void set_clock([[maybe_unused]] int state, [[maybe_unused]] const Clock& time) {
        if constexpr (Features::timed) {
            StoredClock stored{static_cast<std::uint32_t>(time.ticks)};
            if constexpr (Features::durations) stored.elapsed = time.elapsed;
            if constexpr (Features::regions) {
                stored.ticks = now_ - stored.ticks;
                at(clocks_, state) = stored;
            } else if (tree().leaves.has(state)) {
                this->clock_ = stored;
            } else if constexpr (clock_count > 0) {
                stored.ticks -= this->clock_.ticks;
                if constexpr (Features::durations) stored.elapsed -= this->clock_.elapsed;
                at(clocks_, tree().depth_of(state)) = stored;
            }
        }
    }

    /// A timer's length, in ticks or as the count of a `Duration`.
    [[nodiscard]] Amount length_of(const Actor& actor, int number) const {
        const RowInfo& row = chart().row(number);
        const auto& length = program_.row_code(number).length;
        if (!row.in_seconds) return length.present ? length(actor, *this) : row.fixed_ticks;
        // However short the timers, a step holds a bounded number of them.
        constexpr Amount shortest = Duration{std::chrono::microseconds{1}}.count();
        const Amount count = length.present ? length(actor, *this) : row.fixed_duration.count();
        return count > 0 || row.repeats ? std::max(count, shortest) : 0;
    }

    /// A state's age in the unit of that timer.
    [[nodiscard]] Amount age_for(const RowInfo& timer, int state) const {
        return Features::durations && timer.in_seconds ? read_clock(state).elapsed.count() : ticks_of(state);
    }

    [[nodiscard]] bool is_timer_due(const Actor& actor, int row, int source) const {
        return age_for(chart().row(row), source) >= length_of(actor, row);
    }

    // What else each state has.

    /// What was active when a state with history was last left.
    [[nodiscard]] States remembered([[maybe_unused]] int state) const {
        if constexpr (needs.histories > 0) {
            if (tree().with_history.has(state))
                return unpack(at(history_, tree().with_history.count_below(state)));
        }
        return {};
    }

    void remember([[maybe_unused]] int state, [[maybe_unused]] const Packed& states) {
        if constexpr (needs.histories > 0) at(history_, tree().with_history.count_below(state)) = states;
    }

    /// An edit can make any leaf a coroutine, so a run-time machine has one for each lane.
    [[nodiscard]] int coroutine_place(int leaf) const {
        if constexpr (!Features::regions) return 0;
        return is_loaded ? tree().lane_of(leaf) : tree().coroutines.count_below(leaf);
    }

    void destroy_coroutines() {
        if constexpr (coroutine_count > 0) {
            for (Coroutine& coroutine : coroutines_) coroutine.task = {};
        }
    }

    /// Forgets all but the bars and the bound callbacks.
    void forget() {
        destroy_coroutines();
        if constexpr (needs.histories > 0) std::fill(history_.begin(), history_.end(), Packed{});
        if constexpr (can_be_done) done_ = {};
        if constexpr (Features::deferred > 0) deferred_ = {};
    }

    static constexpr std::size_t clock_count = !Features::timed    ? 0
                                               : Features::regions ? needs.states
                                                                   : needs.ancestors;
    static constexpr std::size_t coroutine_count = !Features::coroutines ? 0
                                                   : Features::regions   ? needs.coroutines
                                                                         : 1;

    FSM_NO_BYTES_IF_EMPTY MemberIf<Features::regions, std::uint8_t, 20> first_leaf_{};  ///< Of `whole`.
    FSM_NO_BYTES_IF_EMPTY MemberIf<Features::regions && Features::timed, std::uint32_t, 21> now_{};
    FSM_NO_BYTES_IF_EMPTY MemberIf<(needs.ancestors > 0), Packed, 12> whole_{};
    FSM_NO_BYTES_IF_EMPTY Slots<Packed, needs.histories, 13> history_{};
    FSM_NO_BYTES_IF_EMPTY Slots<StoredClock, clock_count, 14> clocks_{};
    /// For each alarm, the ticks or the time since its source was entered or it last ran.
    FSM_NO_BYTES_IF_EMPTY Slots<Amount, has_alarms ? needs.alarms : 0, 15> alarms_{};
    /// States whose rows have yet to be tried: they have just ended, their coroutine has returned, or they
    /// are being passed through.
    FSM_NO_BYTES_IF_EMPTY MemberIf<can_be_done, States, 16> done_{};
    FSM_NO_BYTES_IF_EMPTY
    MemberIf<(Features::deferred > 0),
             Deferred<typename Features::EventTypes, Features::deferred, has_expiries>, 17>
        deferred_{};
    FSM_NO_BYTES_IF_EMPTY Slots<Coroutine, coroutine_count, 18> coroutines_{};

private:
    static void resize(auto& slots, int count) {
        if constexpr (requires { slots.clear(); }) {
            slots = std::remove_reference_t<decltype(slots)>(static_cast<std::size_t>(count));
        }
    }

    /// How much older than the leaf an active state is.
    [[nodiscard]] StoredClock lead_of([[maybe_unused]] int state) const {
        if constexpr (clock_count > 0) {
            if (!tree().leaves.has(state)) return at(clocks_, tree().depth_of(state));
        }
        return {};
    }
};

}  // namespace fsm::detail
