#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "game/content/puzzles/puzzle_rules.hpp"
#include "game/sim/world/simulation.hpp"

namespace headless {

/// A puzzle is refused if there are more ways than this to choose its edits.
inline constexpr std::int64_t most_ways_to_edit = 200'000;

[[nodiscard]] std::int64_t ways_to_edit(const content::puzzles::Puzzle& puzzle);

/// Whether its goal has been met or missed.
[[nodiscard]] bool is_decided(const sim::World& puzzle);

/// Plays a puzzle until then. True if it is won.
bool play_out(sim::Simulation& puzzle);

/// Tries every set of edits that a puzzle allows, the smallest first, and each result once.
class Solver {
public:
    using Answer = std::vector<content::puzzles::Edit>;

    /// Both must outlive it. Throws `formats::InputError` if the search would be too large.
    Solver(const content::puzzles::Puzzle& puzzle, const content::puzzles::RuleMaker& maker);

    /// Tries one more. Throws `formats::InputError` if those edits make a chart that cannot be built.
    void step();
    [[nodiscard]] bool is_finished() const { return tried_ == size(); }

    /// How many different results there are, with the puzzle as it begins.
    [[nodiscard]] int size() const { return static_cast<int>(candidates_.size()); }
    [[nodiscard]] int tried() const { return tried_; }
    /// Those found so far, the shortest first.
    [[nodiscard]] const std::vector<Answer>& answers() const { return answers_; }

private:
    [[nodiscard]] content::puzzles::Board board_after(const Answer& edits) const;

    const content::puzzles::Puzzle& puzzle_;
    const content::puzzles::RuleMaker& maker_;
    std::vector<Answer> candidates_;
    std::vector<Answer> answers_;
    int tried_ = 0;
};

}  // namespace headless
