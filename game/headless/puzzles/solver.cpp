#include "game/headless/puzzles/solver.hpp"

#include <set>
#include <string>

#include <fmt/format.h>

#include "engine/formats/input_error.hpp"

namespace headless {
namespace {

using content::puzzles::Board;
using content::puzzles::Edit;

/// The sets of at most `allowed` edits, out of so many.
std::int64_t ways_to_choose(std::int64_t edits, int allowed) {
    std::int64_t all = 1;
    for (std::int64_t size = 1, sets = 1; size <= allowed; ++size) {
        sets = sets * (edits - size + 1) / size;
        all += sets;
    }
    return all;
}

}  // namespace

bool is_decided(const sim::World& puzzle) {
    constexpr int longer_than_any_puzzle = 40 * sim::ticks_per_second;  // A mod's goal might never decide.
    return puzzle.encounter().is_won() || puzzle.encounter().is_in(sim::EncounterState::lost) ||
           !puzzle.hero().alive() || puzzle.now() >= longer_than_any_puzzle;
}

bool play_out(sim::Simulation& puzzle) {
    while (!is_decided(puzzle.world())) puzzle.tick({});
    return puzzle.world().encounter().is_won();
}

std::int64_t ways_to_edit(const content::puzzles::Puzzle& puzzle) {
    return ways_to_choose(std::ssize(Board{puzzle}.possible_edits()), puzzle.allowed);
}

Solver::Solver(const content::puzzles::Puzzle& puzzle, const content::puzzles::RuleMaker& maker)
    : puzzle_{puzzle}, maker_{maker}, candidates_{Answer{}} {
    const Board unedited{puzzle};
    const auto single = std::ssize(unedited.possible_edits());
    if (const std::int64_t ways = ways_to_edit(puzzle); ways > most_ways_to_edit) {
        throw formats::InputError{puzzle.file,
                                  fmt::format("there are {} ways to choose up to {} of its {} edits, and the "
                                              "solver tries at most {}: lock more parts",
                                              ways, puzzle.allowed, single, most_ways_to_edit)};
    }
    std::set<std::string> seen{unedited.key()};
    for (std::size_t next = 0; next < candidates_.size() && std::ssize(candidates_[next]) < puzzle.allowed;
         ++next) {
        Board board = board_after(candidates_[next]);
        for (const Edit& edit : board.possible_edits()) {
            board.make(edit);
            if (seen.insert(board.key()).second) candidates_.push_back(board.edits());
            board.undo();
        }
    }
}

Board Solver::board_after(const Answer& edits) const {
    Board board{puzzle_};
    for (const Edit& edit : edits) board.make(edit);
    return board;
}

void Solver::step() {
    const Answer& edits = candidates_.at(tried_++);
    const Board board = board_after(edits);
    sim::Simulation simulation{maker_.rules_for(board), start_of(board)};
    if (play_out(simulation)) answers_.push_back(edits);
}

}  // namespace headless
