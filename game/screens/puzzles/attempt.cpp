#include "game/screens/puzzles/attempt.hpp"

#include <algorithm>
#include <utility>

#include "game/headless/puzzles/solver.hpp"

namespace screens {

Attempt::Attempt(content::puzzles::Puzzle puzzle, const content::Assets& assets, const sim::Rules& usual)
    : puzzle_{std::move(puzzle)}, maker_{puzzle_, assets, usual} {
    foresee(board_);
}

void Attempt::make(const content::puzzles::Edit& edit) {
    content::puzzles::Board next = board_;
    next.make(edit);
    foresee(std::move(next));
}

bool Attempt::undo() {
    content::puzzles::Board next = board_;
    if (!next.undo()) return false;
    foresee(std::move(next));
    return true;
}

void Attempt::foresee(content::puzzles::Board board) {
    const std::shared_ptr<const sim::Rules> rules = maker_.rules_for(board);
    board_ = std::move(board);
    future_ = {};
    sim::Simulation unseen{rules, start_of(board_)};
    future_.follow(unseen.world(), puzzle_.beat_ticks);
    while (!headless::is_decided(unseen.world())) {
        unseen.tick({});
        future_.follow(unseen.world(), puzzle_.beat_ticks);
    }
    shown_.emplace(rules, start_of(board_));
}

void Attempt::go_to(int tick) {
    if (tick < world().now()) {
        const std::shared_ptr<const sim::Rules> rules = shown_->rules();
        shown_.emplace(rules, start_of(board_));
    }
    while (world().now() < tick) shown_->tick({});
}

int Attempt::end_tick() const {
    constexpr int follow_through_ticks = 24;
    return std::max(future_.last_tick,
                    future_.wounds.empty() ? 0 : future_.wounds.back().tick + follow_through_ticks);
}

}  // namespace screens
