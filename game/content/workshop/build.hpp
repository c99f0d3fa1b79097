#pragma once

#include <map>
#include <memory>
#include <vector>

#include "game/content/puzzles/puzzle.hpp"
#include "game/content/workshop/mistakes.hpp"
#include "game/content/workshop/starters.hpp"
#include "game/sim/dungeon/room_start.hpp"
#include "game/sim/dungeon/rules.hpp"

namespace content::workshop {

/// What a design is made with.
struct Supplies {
    /// `its_rules` has the game's own kinds and numbers. Throws `formats::InputError`.
    Supplies(const Assets& its_assets, sim::Rules its_rules)
        : assets{its_assets},
          rules{std::move(its_rules)},
          stock{its_assets},
          starters{all_starters(its_assets)} {}

    const Assets& assets;
    sim::Rules rules;
    PuzzleStock stock;
    std::vector<Starter> starters;
};

/// A design as the game plays it.
struct Build {
    std::vector<Mistake> mistakes;            ///< The worst first.
    std::shared_ptr<const sim::Rules> rules;  ///< Null if one of them stops the room.
    sim::RoomStart start;
    std::shared_ptr<const puzzles::Puzzle> puzzle;  ///< Null for a fight, too.
    /// By kind: for each of its arrows, the number of the row in its species.
    std::map<std::string, std::vector<int>, std::less<>> rows;
};

/// It reads the very texts that the design's files hold, so what is tried is what is saved.
[[nodiscard]] Build build(const Design& design, const Supplies& supplies);

}  // namespace content::workshop
