#pragma once

#include <string>
#include <vector>

#include "game/sim/room_start.hpp"

// The way through a run: which room a start means, where its doors lead, and what its cards offer.

namespace sim {

class World;

inline constexpr int floor_count = 2;

/// With the first room and the Warden's.
[[nodiscard]] inline int rooms_in_run(const DungeonTuning& tuning) {
    return tuning.run.rooms_per_floor * floor_count + 2;
}

/// The id of the hall where the survival mode is played.
inline constexpr std::string_view horde_hall = "horde.tmx";

struct Exit {
    std::string room;  ///< Empty if the door leads out of the game.
    Reward reward = Reward::none;

    void hash_into(Hasher& hasher) const { hasher.add(room, reward); }
};

[[nodiscard]] RoomPlan plan_for(const RoomStart& start, const Rules& rules, const DungeonTuning& tuning);

/// Draws where each of this room's doors leads.
[[nodiscard]] std::vector<Exit> draw_exits(World& world, int doors);

/// Draws the enchantments to choose from, the reward's own family first. Those stacked full are left out.
[[nodiscard]] std::vector<Enchantment> draw_cards(World& world, Reward reward);

[[nodiscard]] Reward family_of(Enchantment enchantment);

/// What the hero carries through a door, apart from the settings.
[[nodiscard]] RoomStart start_beyond(const Exit& exit, World& world);

}  // namespace sim
