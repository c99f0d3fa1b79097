#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include <fsm/journal.hpp>
#include <fsm/panel/look.hpp>
#include <fsm/routes.hpp>

namespace fsm::panel {

/// A hash of the states, and of where each row leaves from, which no edit changes. An address would not do:
/// an edited chart has a new one, and a reloaded chart may get an old one.
[[nodiscard]] inline std::uint64_t shape_of(const Listing& chart) {
    std::uint64_t shape = detail::hash_of(chart.name);
    const auto add = [&](auto... number) {
        for (const std::uint64_t bits : {static_cast<std::uint64_t>(number)...})
            shape = (shape ^ shape >> 32 ^ bits) * 0x9e3779b97f4a7c15U;
    };
    for (const StateInfo& state : chart.states)
        add(detail::hash_of(state.name), state.parent, state.initial_child, state.next_sibling,
            state.parallel);
    for (const RowInfo& row : chart.rows) {
        add(none);
        for (const int source : row.from) add(source);
    }
    return shape;
}

/// The arrow of a row that is taken in that leaf.
[[nodiscard]] inline layout::Link link_of(const Listing& chart, int number, int leaf) {
    const RowInfo& row = chart.row(number);
    if (row.any_state()) return {layout::any_state_box(chart), row.to};
    while (leaf != none && !row.from.has(leaf)) leaf = chart.parent(leaf);
    return {leaf, row.to};
}

/// A machine's last transitions.
class Recent {
public:
    /// A transition's row as the panel first saw it, since an edit may change it later.
    struct Sight {
        std::optional<double> time;
        std::string cause = "(not seen)";
        layout::Link link{none, none};
    };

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
        for (auto number = std::max(known, journal_.first()); number < journal_.count(); ++number) {
            const Journal::Entry entry = journal_[number];
            Sight& sight = sights_[number % Journal::capacity] = {is_new ? std::nullopt : std::optional{now}};
            if (entry.row == none) continue;
            sight.cause = cause_of(machine.chart->row(entry.row));
            const layout::Link link = link_of(*machine.chart, entry.row, entry.from);
            const bool still_leads_there = link.to != none && (machine.chart->contains(link.to, entry.to) ||
                                                               machine.active.has(link.to));
            if (still_leads_there) sight.link = link;
        }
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

    [[nodiscard]] const Sight& sight_of(std::uint64_t number) const {
        return sights_[number % Journal::capacity];
    }

    /// Seconds since that transition, unless it came before the panel first saw this machine.
    [[nodiscard]] std::optional<double> age_of(std::uint64_t number) const {
        const std::optional<double> seen_at = sight_of(number).time;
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
    std::array<Sight, Journal::capacity> sights_;
    double now_ = 0;
};

}  // namespace fsm::panel
