#pragma once

#include <span>
#include <vector>

#include "game/content/puzzles/puzzle.hpp"

namespace content::puzzles {

/// The keys of a row that make its condition, and so go with it when that is moved.
inline constexpr auto condition_keys =
    std::to_array<std::string_view>({"on", "after", "when", "unless", "weight"});

/// Takes the puzzle's own keys out of an actor's text, and adds its actions and conditions to the puzzle.
/// `common` has the usual numbers, and the ready-made actions as its states. Throws `formats::InputError`.
[[nodiscard]] Actor read_actor(const std::string& name, monsters::MonsterText text,
                               const monsters::MonsterText& common, std::span<const EditKind> open_kinds,
                               Puzzle& puzzle);

}  // namespace content::puzzles
