#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include <fsm/detail/record.hpp>
#include <fsm/journal.hpp>
#include <fsm/routes.hpp>

namespace fsm::panel {

/// Equal for charts that are drawn alike. An address would not do, since a reloaded chart may get an old one.
[[nodiscard]] inline std::uint64_t shape_of(const Listing& chart) {
    detail::ByteWriter shape;
    shape.put(detail::fingerprint_of(detail::Outline<Set>{chart}));
    for (const StateInfo& state : chart.states) shape.put(state.next_sibling + 1);
    return detail::hash_of(shape.bytes);
}

/// A machine's last transitions, and when the panel first saw each.
class Recent {
public:
    /// With no journal, it works out what it can from how the machine has changed since the last call.
    void follow(const void* identity, const Inspection& machine, const Journal* journal, double now) {
        const std::uint64_t chart = shape_of(*machine.chart);
        const bool is_new = identity != identity_ || chart != chart_ || polled_ != (journal == nullptr) ||
                            (journal != nullptr && journal->count() < journal_.count());
        if (is_new) *this = {};
        const std::uint64_t known = journal_.count();
        if (journal != nullptr) {
            journal_ = *journal;
        } else if (!is_new) {
            poll(machine);
        }
        for (auto number = std::max(known, journal_.first()); !is_new && number < journal_.count(); ++number)
            seen_at_[number % Journal::capacity] = now;
        identity_ = identity;
        chart_ = chart;
        polled_ = journal == nullptr;
        before_ = machine;
        before_.chart = nullptr;
        now_ = now;
    }

    [[nodiscard]] std::uint64_t chart() const { return chart_; }
    /// If it is polled, a row that could not be told is `none`.
    [[nodiscard]] const Journal& journal() const { return journal_; }
    [[nodiscard]] bool is_polled() const { return polled_; }

    /// Seconds since that transition, unless it came before the panel first saw this machine.
    [[nodiscard]] std::optional<double> age_of(std::uint64_t number) const {
        const std::optional<double> seen_at = seen_at_[number % Journal::capacity];
        return seen_at ? std::optional{now_ - *seen_at} : std::nullopt;
    }

private:
    void poll(const Inspection& machine) {
        const auto was_entered = [&](int state) {
            return !before_.active.has(state) ||
                   detail::at(machine.clocks, state).ticks < detail::at(before_.clocks, state).ticks;
        };
        Set entered;
        for (const int state : machine.active) {
            if (machine.chart->is_leaf(state) && was_entered(state)) entered.add(state);
        }
        if (entered.empty() || !before_.running) return;

        const detail::Outline<Set> outline{*machine.chart};
        const int target = machine.last_row == none ? none : machine.chart->row(machine.last_row).to;
        int last = none;
        for (const int leaf : outline.in_order(entered)) {
            if (target != none && outline.lineage(leaf).has(target)) {
                if (last == none) last = leaf;
                continue;
            }
            for (const int left : before_.active& outline.leaves) {
                if (outline.side_by_side(left, leaf)) continue;
                journal_.add(left, leaf, none);
                break;
            }
        }
        if (last != none) journal_.add(machine.previous, last, machine.last_row);
    }

    const void* identity_ = nullptr;
    std::uint64_t chart_ = 0;
    bool polled_ = false;
    Inspection before_;
    Journal journal_;
    std::array<std::optional<double>, Journal::capacity> seen_at_{};
    double now_ = 0;
};

}  // namespace fsm::panel
