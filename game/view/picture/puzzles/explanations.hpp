#pragma once

#include <string>

#include "game/content/catalogue.hpp"
#include "game/view/picture/puzzles/board_view.hpp"

// The line under a puzzle's charts.
namespace view::puzzles {

/// Which kinds of edit the puzzle has.
[[nodiscard]] std::string allowed_edits_words(const content::Catalogue& catalogue,
                                              const content::puzzles::Board& board);

/// What that part means. Empty if there is no text about it, as for a modder's own action.
[[nodiscard]] std::string explanation_of(const content::Catalogue& catalogue,
                                         const content::puzzles::Board& board, const BoardView& charts,
                                         const Spot& spot);

}  // namespace view::puzzles
