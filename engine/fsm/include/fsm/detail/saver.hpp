#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>

#include <fsm/detail/record.hpp>
#include <fsm/detail/viewer.hpp>
#include <fsm/snapshot.hpp>

namespace fsm::detail {

/// Moves a machine's progress into a snapshot, and out of one.
template <class AnyEngine>
class Saver : public Viewer<AnyEngine> {
public:
    /// The active states with their clocks and timers, history, bars, deferred events and edits. It holds
    /// nothing of the actor, of state objects or of coroutine frames.
    [[nodiscard]] Snapshot snapshot() const {
        Record record{tree()};
        record.running = this->running();
        record.active = this->unpack(this->whole());
        record.barred = this->barred();
        record.previous = this->previous_;
        record.last_row = this->view().last_row;
        if constexpr (AnyEngine::can_be_done) record.done = this->done_;
        if constexpr (Features::durations) record.step = this->step_;
        for (const int state : record.active) at(record.clocks, state) = this->read_clock(state);
        for (const int state : tree().with_history)
            at(record.history, state) = this->remembered(state) & tree().subtree(state) & tree().leaves;
        if constexpr (AnyEngine::coroutine_count > 0) {
            for (const int leaf : record.active& tree().coroutines) {
                // While a coroutine runs, the machine does not hold its frame.
                if (record.running && (this->status_.in_call() ||
                                       at(this->coroutines_, this->coroutine_place(leaf)).task.frame()))
                    record.in_coroutine.add(leaf);
            }
        }
        if constexpr (AnyEngine::has_alarms) {
            for (std::size_t alarm = 0; alarm < this->alarms_.size(); ++alarm) {
                const int row = tree().alarms[alarm];
                if (alarm_sources(tree(), chart().row(row)).meets(record.active))
                    record.alarms.push_back({row, this->alarms_[alarm]});
            }
        }
        if constexpr (Features::deferred > 0) {
            for (std::size_t place = 0; place < this->deferred_.events.size(); ++place)
                record.deferred.push_back(save(this->deferred_.events[place]));
        }
        if constexpr (AnyEngine::is_loaded) record.edits = this->program_.saved_edits();
        return encode(unedited_tree(), record);
    }

    /// Puts the machine exactly where the snapshot was taken, or else says why it cannot. It runs no exit or
    /// enter.
    [[nodiscard]] Restored restore(std::span<const std::uint8_t> bytes) {
        return restore_unless(bytes, nullptr);
    }

    /// Comes as near to that as it can, and adds to `lost` what it could not bring back.
    [[nodiscard]] Restored restore(std::span<const std::uint8_t> bytes, Losses& lost) {
        return restore_unless(bytes, &lost);
    }

protected:
    using Base = Viewer<AnyEngine>;
    using Base::Base;
    using Base::chart;
    using Base::tree;
    using typename Base::Features;
    using typename Base::States;

    /// What the locals of a coroutine ask for as they go is dropped.
    void destroy_quietly(auto&& destroy) {
        const Phase phase = this->status_.phase();
        this->status_.set(Phase::busy);
        destroy();
        this->come_to_rest();
        this->status_.set(phase);
    }

private:
    using EventTuple = typename Features::EventTypes;
    using Record = detail::Record<States>;
    using SavedEvent = typename Record::Event;

    [[nodiscard]] const Outline<States>& unedited_tree() const {
        if constexpr (AnyEngine::is_loaded) return this->program_.unedited_tree();
        return tree();
    }

    /// With no list to take them, any loss is a refusal.
    template <class List = Losses>
    Restored restore_unless(std::span<const std::uint8_t> bytes, std::type_identity_t<List>* accepted) {
        this->refuse_from_callback("a callback may not restore its own machine");
        Record record{tree()};
        List lost;
        if (const Restored result = decode(unedited_tree(), bytes, record, lost); result != Restored::yes)
            return result;

        auto program = this->program_;
        if constexpr (AnyEngine::is_loaded) {
            if (!program.load_edits(record.edits, lost)) return Restored::corrupt;
        } else if (!record.edits.empty()) {
            lost.push_back({Loss::Kind::edit, "a compiled chart cannot be edited"});
        }
        fit_states(record, program.template with_hook<Slot::enter>(), lost);
        decltype(this->deferred_) deferred;
        for (const SavedEvent& event : record.deferred) {
            if (!load(event, deferred)) lost.push_back({Loss::Kind::event, event.type});
        }
        if (accepted == nullptr && !lost.empty()) return Restored::other_chart;
        if (accepted == nullptr && !record.in_coroutine.empty()) return Restored::in_coroutine;
        note(Loss::Kind::coroutine, record.in_coroutine, lost);
        for (Loss& loss : lost) accepted->push_back(std::move(loss));

        destroy_quietly([&] { this->forget(); });
        if constexpr (AnyEngine::is_loaded) {
            std::swap(program.shared, this->program_.shared);
            this->history_.resize(static_cast<std::size_t>(tree().with_history.size()));
        }
        this->deferred_ = std::move(deferred);
        adopt(record);
        return Restored::yes;
    }

    void note(Loss::Kind kind, const States& states, auto& lost) const {
        for (const int state : states) lost.push_back({kind, std::string{chart().state(state).name}});
    }

    /// Makes the record's states into a place where a machine of this chart can be.
    void fit_states(Record& record, const States& with_enter, auto& lost) const {
        const States saved = std::exchange(record.active, tree().nearest_to(record.active));
        if (record.running) {
            note(Loss::Kind::state, saved - record.active, lost);
            note(Loss::Kind::enter, (record.active - saved) & with_enter, lost);
        }
        if (!Features::bars) note(Loss::Kind::bar, record.barred, lost);
        record.in_coroutine &= record.active;
        record.previous =
            chart().first_leaf(record.previous == none ? tree().first_leaf(record.active) : record.previous);
    }

    void adopt(const Record& record) {
        for (const int state : tree().in_reverse(record.active))
            this->set_clock(state, at(record.clocks, state));
        for (const int state : tree().with_history) {
            States wanted;
            for (const int leaf : at(record.history, state) & tree().subtree(state))
                wanted |= tree().lineage(leaf);
            if (!wanted.empty()) this->remember(state, this->pack(tree().descend(state, wanted)));
        }
        if constexpr (AnyEngine::has_alarms) {
            for (std::size_t alarm = 0; alarm < this->alarms_.size(); ++alarm) {
                this->alarms_[alarm] = age_of_new_alarm(record, alarm);
                for (const auto [row, waited] : record.alarms) {
                    if (row == tree().alarms[alarm]) this->alarms_[alarm] = waited;
                }
            }
        }
        if constexpr (AnyEngine::can_be_done) this->done_ = record.done & record.active & tree().can_be_done;
        if constexpr (Features::bars) this->barred_ = record.barred;
        if constexpr (Features::durations) this->step_ = record.step;
        this->previous_ = static_cast<std::uint8_t>(record.previous);
        this->last_row_ = static_cast<typename Base::Word>(record.last_row);
        this->stand_in(this->pack(record.active));
        this->status_.set(record.running ? Phase::idle : Phase::stopped);
    }

    [[nodiscard]] Amount age_of_new_alarm(const Record& record, std::size_t alarm) const {
        const RowInfo& row = chart().row(tree().alarms[alarm]);
        const int source = (alarm_sources(tree(), row) & record.active).lowest();
        return source == none ? 0 : this->age_for(row, source);
    }

    template <class Event>
    static constexpr std::size_t saved_size = std::is_empty_v<Event> ? 0 : sizeof(Event);

    static SavedEvent save(const auto& kept) {
        SavedEvent saved;
        if constexpr (AnyEngine::has_expiries) saved.waited = kept.waited;
        std::visit(
            [&]<class Event>(const Event& event) {
                constexpr int number = index_in<Event, EventTuple>;
                saved.type = type_key<Event>;
                if constexpr (number >= 0) saved.rank = rank_of(event_names<EventTuple>, number);
                if constexpr (!std::is_trivially_copyable_v<Event>) {
                    static_assert(
                        number >= SmallSet::capacity || !AnyEngine::needs.deferred_events.has(number),
                        "fsm: a snapshot holds deferred events, so their types must be trivially copyable");
                } else if constexpr (saved_size<Event> > 0) {
                    Event copy = event;
                    clear_padding(copy);
                    saved.bytes.resize(sizeof copy);
                    std::memcpy(saved.bytes.data(), &copy, sizeof copy);
                }
            },
            kept.event);
        return saved;
    }

    /// False if no event of this chart has that name and size, or if there is no room for it.
    template <std::size_t Number = 0>
    static bool load([[maybe_unused]] const SavedEvent& saved, [[maybe_unused]] auto& deferred) {
        if constexpr (Features::deferred > 0 && Number < std::tuple_size_v<EventTuple>) {
            using Event = std::tuple_element_t<Number, EventTuple>;
            if (saved.type != type_key<Event> || saved.rank != rank_of(event_names<EventTuple>, Number))
                return load<Number + 1>(saved, deferred);
            if constexpr (std::is_trivially_copyable_v<Event>) {
                if (saved.bytes.size() != saved_size<Event> || deferred.events.full()) return false;
                std::array<std::uint8_t, sizeof(Event)> bytes{};
                std::copy_n(saved.bytes.begin(), saved_size<Event>, bytes.begin());
                deferred.events.push({std::bit_cast<Event>(bytes)});
                if constexpr (AnyEngine::has_expiries)
                    deferred.events[deferred.offered].waited = saved.waited;
                ++deferred.offered;
                return true;
            }
        }
        return false;
    }
};

}  // namespace fsm::detail
