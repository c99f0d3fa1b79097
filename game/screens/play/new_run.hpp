#pragma once

#include <cstdint>
#include <optional>

#include "game/screens/storage/discoveries.hpp"
#include "game/sim/dungeon/room_start.hpp"
#include "game/sim/dungeon/rules.hpp"
#include "game/sim/monsters/move.hpp"

namespace screens {

/// Whether a run begins in the teaching room.
enum class Lesson : std::uint8_t { if_needed, again };

/// None if he has chosen none, or the roster lacks it.
[[nodiscard]] std::optional<sim::Move> first_move_of(const Discoveries& discoveries,
                                                     const sim::Roster& roster);

/// Where a run begins for a player who has found that much. The rules must be those of a run.
[[nodiscard]] sim::RoomStart start_of_new_run(const sim::Rules& rules, std::uint64_t seed,
                                              const Discoveries& discoveries, Lesson lesson);

}  // namespace screens
