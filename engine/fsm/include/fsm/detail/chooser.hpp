#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <new>
#include <span>
#include <utility>

#include <fsm/detail/mover.hpp>
#include <fsm/detail/poll.hpp>

namespace fsm {

/// Greater weights count as this one.
inline constexpr int max_weight = 1'000'000;

namespace detail {

/// Chooses the rows to take: in each active leaf the first that is open, less those that conflict.
template <class Program>
class Chooser : public Mover<Program> {
protected:
    using Base = Mover<Program>;
    using Base::Base;
    using Base::chart;
    using Base::program_;
    using Base::tree;
    using typename Base::Actor;
    using typename Base::Features;
    using typename Base::Move;
    using typename Base::States;

    using Candidate = detail::Candidate<States>;
    using Poll = detail::Poll<Actor, typename Base::Self>;

    // These two return the states that `skipping_update` names, which are none only if no row was taken.

    States take_rows(Actor& actor, const Cause& cause, const AnyEvent& event = no_event) {
        const Occasion occasion{cause, event.data};
        return take_chosen(actor, event, active_leaves(), [&](int leaf, Earlier earlier, Move& move) {
            const std::span<const Candidate> candidates = program_.candidates(leaf);
            for (std::size_t place = 0; place < candidates.size(); ++place) {
                if (!answers(tree(), leaf, candidates[place], cause)) continue;
                const Answer answer =
                    try_row(actor, leaf, occasion, candidates.subspan(place), earlier, move);
                if (answer != Answer::closed) return answer;
            }
            return Answer::closed;
        });
    }

    /// The same for the rows that are tried at each update, but faster.
    FSM_INLINE States poll_rows(Actor& actor, Trigger trigger) {
        for (auto leaves = active_leaves(); leaves != leaves.end(); ++leaves) {
            this->focus(*leaves);
            if (const Poll* open = program_.polls(*leaves)->find_open(actor, *this)) [[unlikely]]
                return poll_from(actor, trigger, leaves, open);
        }
        return {};
    }

    /// Goes on from the first row that may be open, in a machine with one region. Returns the innermost state
    /// that runs its update in this tick, which is the leaf if no row was taken.
    FSM_NO_INLINE int take_polled(Actor& actor, const Poll* open) {
        const int leaf = this->status_.state();
        int row = open->row;
        Path path{open->outer, open->goal};
        if (!open->decides || is_hindered(leaf, *open)) [[unlikely]] {
            Move move;
            if (try_polled(actor, leaf, open, Trigger::update, {}, move) != Answer::open) return leaf;
            row = move.row;
            path = path_of(tree(), leaf, move.route);
        }
        this->take(actor, leaf, row, path, no_event);
        return path.outer;
    }

    [[nodiscard]] bool guard_holds(const Actor& actor, int row, const void* event) const {
        const auto& guard = program_.row_code(row).guard;
        return !guard.present || guard(actor, *this, event) != chart().row(row).guard_negated;
    }

    [[nodiscard]] bool is_due(const Actor& actor, const RowInfo& row, const Candidate& candidate) const {
        if (row.trigger == Trigger::done && tree().can_end.has(candidate.source))
            return has_ended(tree(), candidate.source, this->active());
        return row.trigger != Trigger::timer || this->is_timer_due(actor, candidate.row, candidate.source);
    }

    [[nodiscard]] Route<States> route_now(const Candidate& candidate, Reenter reenter) const {
        if (candidate.fixed && reenter == Reenter::no) return candidate.route;
        const RowInfo& row = chart().row(candidate.row);
        return route_of(tree(), row, candidate.source, this->active(), this->remembered(row.to), reenter);
    }

    [[nodiscard]] int weight_of(const Actor& actor, int row, const void* event) const {
        const auto& weight = program_.row_code(row).weight;
        const Amount share = weight.present ? weight(actor, *this, event) : chart().row(row).fixed_weight;
        return static_cast<int>(std::clamp<Amount>(share, 0, max_weight));
    }

private:
    struct Occasion {
        Cause cause;
        const void* event = nullptr;
        Asked asked = Asked::nothing;
    };

    using Earlier = std::span<const Move>;

    /// A move for each region. The room is not cleared first, since a run-time chart may need a great deal.
    struct Moves {
        Moves() {}

        void push_back(const Move& move) { new (items + size++) Move{move}; }
        [[nodiscard]] Earlier all() const { return {items, size}; }

        union {
            Move items[std::min<std::size_t>(Base::needs.width, States::capacity)];
        };
        std::size_t size = 0;
    };

    /// Stands for a walk over the active leaves, where there are no regions.
    struct OneLeaf {
        int leaf;

        int operator*() const { return leaf; }
        void operator++() { leaf = none; }
        bool operator==(int other) const { return leaf == other; }
        [[nodiscard]] static int end() { return none; }
    };

    enum class Answer : std::uint8_t { closed, open, chosen_by_earlier_region };

    /// In the order of the regions.
    [[nodiscard]] FSM_INLINE auto active_leaves() const {
        if constexpr (Features::regions) {
            return tree().in_order(this->active() & tree().leaves);
        } else {
            return OneLeaf{this->status_.state()};
        }
    }

    /// The search in the first of these leaves has come to `open`.
    FSM_NO_INLINE States poll_from(Actor& actor, Trigger trigger, auto leaves, const Poll* open) {
        return take_chosen(actor, no_event, leaves, [&](int leaf, Earlier earlier, Move& move) FSM_INLINE {
            const Poll* first = open != nullptr ? std::exchange(open, nullptr)
                                                : program_.polls(leaf)->find_open(actor, *this);
            if (first == nullptr) return Answer::closed;
            if (!first->decides || trigger != Trigger::update || !earlier.empty() ||
                is_hindered(leaf, *first))
                return try_polled(actor, leaf, first, trigger, earlier, move);
            move = {leaf, first->row, first->source, at(program_.candidates(leaf), first->place).route};
            return Answer::open;
        });
    }

    /// `choose(leaf, earlier, move)` fills in the move if its answer is `open`.
    FSM_INLINE States take_chosen(Actor& actor, const AnyEvent& event, auto leaves, auto&& choose) {
        Move move;
        if constexpr (Features::regions) {
            Moves chosen;
            for (; leaves != leaves.end(); ++leaves) {
                this->focus(*leaves);
                if (choose(*leaves, chosen.all(), move) == Answer::open) chosen.push_back(move);
            }
            return chosen.size == 0 ? States{} : take_together(actor, event, chosen);
        } else {
            if (choose(*leaves, {}, move) != Answer::open) return {};
            this->take(actor, *leaves, move.row, path_of(tree(), *leaves, move.route), event);
            return skipping_update(tree(), move);
        }
    }

    States take_together(Actor& actor, const AnyEvent& event, Moves& chosen) {
        for (std::size_t next = 1, count = std::exchange(chosen.size, 1); next < count; ++next)
            keep_unless_beaten(chosen, chosen.items[next]);
        this->take(actor, chosen.all(), event);
        States skipping;
        for (const Move& taken : chosen.all()) skipping |= skipping_update(tree(), taken);
        return skipping;
    }

    void keep_unless_beaten(Moves& kept, Move move) const {
        const auto conflicts = [&](const Move& earlier) {
            return earlier.route.exits.meets(move.route.exits);
        };
        for (const Move& earlier : kept.all()) {
            if (conflicts(earlier) && !displaces(tree(), move, earlier)) return;
        }
        kept.size = static_cast<std::size_t>(std::remove_if(kept.items, kept.items + kept.size, conflicts) -
                                             kept.items);
        kept.push_back(move);
    }

    [[nodiscard]] bool is_held_back([[maybe_unused]] const Candidate& candidate) const {
        if constexpr (Features::regions)
            return this->suspended().has(candidate.source) || candidate.unless_in.meets(this->active());
        return false;
    }

    /// Whether a row that its poll decides is closed all the same.
    [[nodiscard]] FSM_INLINE bool is_hindered(int leaf, const Poll& poll) const {
        const Candidate& candidate = at(program_.candidates(leaf), poll.place);
        return is_held_back(candidate) || (Features::bars && candidate.route.enters.meets(this->barred()));
    }

    FSM_NO_INLINE Answer try_polled(Actor& actor, int leaf, const Poll* open, Trigger trigger,
                                    Earlier earlier, Move& move) {
        for (; open != nullptr; open = (open + 1)->find_open(actor, *this)) {
            const auto rest = program_.candidates(leaf).subspan(static_cast<std::size_t>(open->place));
            if (trigger != Trigger::update && !answers(tree(), leaf, rest.front(), {trigger})) continue;
            const Answer answer = try_row(actor, leaf, {{trigger}, nullptr, open->asks}, rest, earlier, move);
            if (answer != Answer::closed) return answer;
        }
        return Answer::closed;
    }

    /// Tries the first of these rows. If it has a weight, the rest may join its draw.
    Answer try_row(Actor& actor, int leaf, const Occasion& occasion, std::span<const Candidate> rest,
                   Earlier earlier, Move& move) {
        const bool weighted = Base::needs.weights && chart().row(rest.front().row).weighted;
        if (was_chosen(weighted ? rest : rest.first(1), earlier)) return Answer::chosen_by_earlier_region;
        if (!weighted && !is_open(actor, occasion, rest.front())) return Answer::closed;
        const Candidate* winner = weighted ? draw(actor, leaf, occasion, rest) : rest.data();
        if (winner == nullptr) return Answer::closed;
        move = {leaf, winner->row, winner->source, route_now(*winner, occasion.cause.reenter)};
        return Answer::open;
    }

    /// Whether the first of these rows was chosen, or another in its draw.
    [[nodiscard]] bool was_chosen(std::span<const Candidate> rivals, Earlier earlier) const {
        if constexpr (!Features::regions) return false;
        for (const Move& move : earlier) {
            for (const Candidate& rival : rivals) {
                const bool counts = &rival == rivals.data() || share_a_draw(chart(), rivals.front(), rival);
                if (counts && is_same_row(chart(), move, rival.row, rival.source)) return true;
            }
        }
        return false;
    }

    [[nodiscard]] bool is_open(const Actor& actor, const Occasion& occasion,
                               const Candidate& candidate) const {
        if (is_held_back(candidate)) return false;
        if (occasion.asked == Asked::nothing && !is_due(actor, chart().row(candidate.row), candidate))
            return false;
        if (candidate.fixed && occasion.cause.reenter == Reenter::no)
            return is_open(actor, occasion, candidate, candidate.route);
        return is_open(actor, occasion, candidate, route_now(candidate, occasion.cause.reenter));
    }

    [[nodiscard]] bool is_open(const Actor& actor, const Occasion& occasion, const Candidate& candidate,
                               const Route<States>& route) const {
        if (!candidate.stays && route.exits.empty()) return false;
        if (occasion.asked != Asked::guard && !guard_holds(actor, candidate.row, occasion.event))
            return false;
        return !Features::bars || !route.enters.meets(this->barred());
    }

    /// Picks among the first of these rows and those that share its draw, with one roll.
    FSM_NO_INLINE const Candidate* draw(Actor& actor, int leaf, const Occasion& occasion,
                                        std::span<const Candidate> rivals) {
        std::array<int, most_rows<States>> running_totals;
        int total = 0;
        for (std::size_t index = 0; index < rivals.size(); ++index) {
            const Candidate& rival = rivals[index];
            if (share_a_draw(chart(), rivals.front(), rival) &&
                answers(tree(), leaf, rival, occasion.cause) && is_open(actor, occasion, rival))
                total += weight_of(actor, rival.row, occasion.event);
            running_totals[index] = total;
        }
        if (total == 0) return nullptr;
        const auto roll = static_cast<std::uint64_t>(program_.chart_code().chance(actor, *this, &total)) %
                          static_cast<std::uint64_t>(total);
        std::size_t winner = 0;
        while (running_totals[winner] <= static_cast<int>(roll)) ++winner;
        return &rivals[winner];
    }
};

}  // namespace detail
}  // namespace fsm
