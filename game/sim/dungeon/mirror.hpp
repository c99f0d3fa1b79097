#pragma once

#include "game/sim/dungeon/room_plan.hpp"
#include "game/sim/dungeon/room_start.hpp"

namespace sim {

/// The room flipped left to right, within the same bounds.
[[nodiscard]] RoomPlan mirrored(RoomPlan plan);

/// The room as a run meets it. If its map allows, the seed flips it at about half of the run's depths.
[[nodiscard]] RoomPlan perhaps_mirrored(RoomPlan plan, const RoomStart& start);

}  // namespace sim
