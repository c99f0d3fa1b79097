#pragma once

#include <memory>
#include <string>
#include <vector>

#include "game/content/assets.hpp"
#include "game/content/monsters/kind_reader.hpp"
#include "game/content/puzzles/board.hpp"
#include "game/sim/dungeon/room_start.hpp"
#include "game/sim/dungeon/rules.hpp"

namespace content::puzzles {

/// One of the board's charts as the text of a monster. Its states and rows keep their places, and each state
/// is named for the action that it has now.
[[nodiscard]] monsters::MonsterText text_of(const Board& board, int chart);

/// Makes a puzzle's boards into rules that can be played. Whatever finds a fault in a chart throws
/// `formats::InputError`.
class RuleMaker {
public:
    /// The puzzle and the assets must outlive it. `usual` has the run's kinds and numbers. The puzzle's own
    /// take the place of those with the same names.
    RuleMaker(const Puzzle& puzzle, const Assets& assets, sim::Rules usual, formats::Reporter reporter = {});

    [[nodiscard]] std::shared_ptr<const sim::Rules> rules_for(const Board& board) const;

private:
    static void add_kind(sim::Rules& rules, const monsters::Kind& kind);
    [[nodiscard]] monsters::Kind read(const std::string& name, monsters::MonsterText text) const;

    const Assets& assets_;
    formats::Reporter reporter_;
    std::vector<std::string_view> kinds_;
    sim::Rules with_pieces_;
};

/// The start of the puzzle with that board.
[[nodiscard]] sim::RoomStart start_of(const Board& board);

/// For a start in `sim::Mode::puzzle`.
[[nodiscard]] std::shared_ptr<const sim::Rules> load_puzzle_rules(const Assets& assets, sim::Rules usual,
                                                                  const sim::RoomStart& start);

}  // namespace content::puzzles
