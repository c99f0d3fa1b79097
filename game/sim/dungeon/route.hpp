#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/sim/dungeon/room.hpp"
#include "game/sim/dungeon/run_layout.hpp"

// The way through a run: which room a start means, and where its doors lead.

namespace sim {

/// The id of the hall where the survival mode is played.
inline constexpr std::string_view horde_hall = "horde.tmx";

struct Exit {
    std::string room;  ///< Empty if the door leads out of the game.
    Reward reward = Reward::none;

    void hash_into(Hasher& hasher) const { hasher.add(room, reward); }
};

[[nodiscard]] RoomPlan plan_for(const RoomStart& start, const Rules& rules, const DungeonTuning& tuning);

/// Draws where each of the doors of that start's room leads.
[[nodiscard]] std::vector<Exit> draw_exits(const RoomStart& start, const Rules& rules,
                                           const DungeonTuning& tuning, int doors);

/// The start of a new run, moved on through the door of its first room.
[[nodiscard]] RoomStart past_the_teaching(RoomStart start, const Rules& rules, const DungeonTuning& tuning);

/// What the hero carries through a door, apart from the settings.
[[nodiscard]] RoomStart start_beyond(const Exit& exit, const Room& room);

}  // namespace sim
