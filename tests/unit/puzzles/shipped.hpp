#pragma once

#include <string>
#include <vector>

#include "game/content/puzzles/puzzle_files.hpp"
#include "game/headless/puzzles/solver.hpp"
#include "tests/unit/game_files.hpp"

// The game's own puzzles.
namespace test {

inline std::vector<std::string> puzzle_names() {
    std::vector<std::string> names;
    for (const auto& file : content::puzzles::puzzle_files(shipped_assets())) names.push_back(file.stem());
    return names;
}

inline content::puzzles::Puzzle puzzle_named(std::string_view name) {
    return content::puzzles::read_puzzle(content::puzzles::find_puzzle(shipped_assets(), name),
                                         shipped_assets());
}

/// The first that the solver finds. Empty if there is none.
inline headless::Solver::Answer answer_to(const content::puzzles::Puzzle& puzzle) {
    const content::puzzles::RuleMaker maker{puzzle, shipped_assets(), game_rules()};
    headless::Solver solver{puzzle, maker};
    while (solver.answers().empty() && !solver.is_finished()) solver.step();
    return solver.answers().empty() ? headless::Solver::Answer{} : solver.answers().front();
}

}  // namespace test
