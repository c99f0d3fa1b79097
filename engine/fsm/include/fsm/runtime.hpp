#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <memory>
#include <memory_resource>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <fsm/detail/loaded.hpp>
#include <fsm/edit.hpp>
#include <fsm/fsm.hpp>
#include <fsm/runtime_chart.hpp>

// Charts that are built at run time from named callbacks, and their machines.

namespace fsm {

/// The machine of a `RuntimeChart`. It has every call that a `Machine` has.
template <class Chart>
class RuntimeMachine : public BasicMachine<detail::Engine<detail::Loaded<Chart>>, typename Chart::Features> {
    using Program = detail::Loaded<Chart>;
    using Features = typename Chart::Features;
    using Base = BasicMachine<detail::Engine<Program>, Features>;
    using States = typename Program::States;

public:
    explicit RuntimeMachine(std::shared_ptr<const Chart> first)
        : RuntimeMachine{std::move(first), *std::pmr::null_memory_resource()} {
        static_assert(!Features::coroutines,
                      "fsm: a machine with coroutines is constructed from a chart and a FramePool");
    }

    RuntimeMachine(std::shared_ptr<const Chart> first, std::pmr::memory_resource& frames)
        : Base{Program{std::move(first)}, &frames} {
        if constexpr (Features::queued) this->mailbox_.reports_later = true;
    }

    /// The chart that it now runs on, which is one of its own while it has edits.
    [[nodiscard]] const std::shared_ptr<const Chart>& definition() const { return this->program_.shared; }

    /// The first mistake that its chart has made since this was last called: a request with no row, a full
    /// queue, an endless chain, or a start in a barred state. What waited was dropped, and the machine is
    /// still usable.
    [[nodiscard]] std::optional<std::string> take_error() {
        if (!this->program_.error) return std::nullopt;
        return *std::exchange(this->program_.error, {});
    }

    /// Changes this machine's chart alone, with all of these edits or none. It runs no callback, and keeps
    /// its states, clocks, history and deferred events. An active state's new coroutine starts at the next
    /// update.
    [[nodiscard]] Edited edit(const std::vector<Edit>& changes) {
        this->refuse_from_callback("a callback may not edit its own machine");
        Program next = this->program_;
        Edited result = next.edit(changes);
        if (result) go_on_with(next);
        return result;
    }

    [[nodiscard]] Edited edit(const std::convertible_to<Edit> auto& change) {
        return edit(std::vector<Edit>{change});
    }

    /// Goes back to the chart that was built.
    void undo_edits() {
        this->refuse_from_callback("a callback may not edit its own machine");
        Program next{this->program_.unedited()};
        go_on_with(next);
    }

    /// How its chart differs from the one that was built, in the fewest edits.
    [[nodiscard]] std::vector<Edit> edits() const { return this->program_.edits(); }

    /// Changes to another chart. If it is running, it exits its states and enters those of the same names, as
    /// far as the new chart has them and they are not barred. Bars and bound callbacks follow the names too,
    /// and edits are dropped.
    void reload(typename Chart::Actor& actor, std::shared_ptr<const Chart> next) {
        this->refuse_from_callback("a callback may not reload its own machine");
        Program program{std::move(next)};
        const View before = this->view();
        this->shutdown(actor);
        this->destroy_quietly([&] { this->forget(); });
        [[maybe_unused]] const States barred_before = this->barred();

        std::swap(program.shared, this->program_.shared);
        this->fit_to_chart();
        const auto renumber = [&](int state) { return this->chart().find(before.chart->state(state).name); };
        if constexpr (Features::bars) {
            this->barred_ = {};
            for (const int state : barred_before) {
                if (renumber(state) != none) this->barred_.add(renumber(state));
            }
        }
        if constexpr (Features::bindings) {
            this->bindings_.change_keys([&](int key) {
                const int state = renumber(key % max_states);
                return state == none ? none : Base::binding_key(state, static_cast<Slot>(key / max_states));
            });
        }
        if (!before.running) return;

        States hoped;
        for (const int state : before.active) {
            if (renumber(state) != none) hoped.add(renumber(state));
        }
        this->start_in(actor, this->tree().nearest_to(hoped, this->barred()));
    }

private:
    /// Takes over a chart that has the same states and timers. `next` is left with the old one.
    void go_on_with(Program& next) {
        if constexpr (Features::coroutines) {
            this->destroy_quietly([&] {
                for (const int leaf : this->active() & this->tree().coroutines) {
                    if (this->program_.coroutine(leaf).stored == next.coroutine(leaf).stored) continue;
                    detail::at(this->coroutines_, this->coroutine_place(leaf)).task = {};
                    this->done_.remove(leaf);
                }
            });
        }
        decltype(this->history_) history;
        for (const int state : next.tree().with_history)
            history.push_back(this->pack(this->remembered(state)));
        if constexpr (Base::has_alarms) {
            const auto& before = this->tree().alarms;
            const auto counts = this->alarms_;
            for (std::size_t alarm = 0; alarm < counts.size(); ++alarm) {
                const auto place = std::ranges::find(before, next.tree().alarms[alarm]) - before.begin();
                this->alarms_[alarm] = counts[static_cast<std::size_t>(place)];
            }
        }
        this->history_ = std::move(history);
        std::swap(next.shared, this->program_.shared);
    }
};

}  // namespace fsm
