#pragma once

#include <string_view>

#include "game/sim/dungeon/game_mode.hpp"

namespace sim {

/// A puzzle's goal is a chart too, in a fixture of this kind that nobody sees. It starts in a state that
/// watches. `won` wins the puzzle, and any other state loses it and says how.
inline constexpr std::string_view goal_kind = "goal";

/// If a puzzle has an actor of this kind, that one is the hero, and the real one is not there.
inline constexpr std::string_view stand_in_kind = "you";

/// In tiles. It fills the screen above the charts.
inline constexpr Vec largest_puzzle{20, 8};

/// Null if the room has none.
[[nodiscard]] const Monster* goal_of(const Room& room);

extern const GameMode& puzzle_mode;

}  // namespace sim
