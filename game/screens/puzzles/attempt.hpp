#pragma once

#include <memory>
#include <optional>

#include "game/content/puzzles/puzzle_rules.hpp"
#include "game/sim/world/simulation.hpp"
#include "game/view/picture/puzzles/future.hpp"

namespace screens {

/// A puzzle that is being worked on: its charts, what will follow from them, and the moment that is on show.
/// Whatever finds a fault in its files throws `formats::InputError`, and changes nothing.
class Attempt {
public:
    /// The assets must outlive it.
    Attempt(content::puzzles::Puzzle puzzle, const content::Assets& assets, const sim::Rules& usual);
    Attempt(const Attempt&) = delete;  // Its parts refer to its puzzle.
    Attempt& operator=(const Attempt&) = delete;

    [[nodiscard]] const content::puzzles::Puzzle& puzzle() const { return puzzle_; }
    [[nodiscard]] const content::puzzles::Board& board() const { return board_; }
    [[nodiscard]] const view::puzzles::Future& future() const { return future_; }
    [[nodiscard]] const sim::World& world() const { return shown_->world(); }

    /// As they were before any edit.
    [[nodiscard]] std::shared_ptr<const sim::Rules> first_rules() const {
        return maker_.rules_for(content::puzzles::Board{puzzle_});
    }

    [[nodiscard]] bool is_within_allowance() const { return board_.edits_needed() <= puzzle_.allowed; }
    /// Whether playing it to its end solves it.
    [[nodiscard]] bool will_solve() const { return future_.is_won() && is_within_allowance(); }

    // These two put time back to the start.
    void make(const content::puzzles::Edit& edit);
    /// False if there was nothing to take back.
    bool undo();

    void tick() { shown_->tick({}); }
    /// Box2D cannot go back, so an earlier tick is run again from the start.
    void go_to(int tick);
    /// When it is decided, or a little later, so that the last blow is seen to land.
    [[nodiscard]] int end_tick() const;

private:
    void foresee(content::puzzles::Board board);

    content::puzzles::Puzzle puzzle_;
    content::puzzles::RuleMaker maker_;
    content::puzzles::Board board_{puzzle_};
    std::optional<sim::Simulation> shown_;
    view::puzzles::Future future_;
};

}  // namespace screens
