#pragma once

#include <string>
#include <vector>

#include "game/sim/dungeon/room.hpp"

// Who comes in a room whose map lists no enemies.

namespace sim {

struct Recruit {
    Member member;
    std::string graft;  ///< The move of an elite. Otherwise empty.
    int health_percent = 100;

    void hash_into(Hasher& hasher) const { hasher.add(member, graft, health_percent); }
};

using Wave = std::vector<Recruit>;

/// It follows from the seed and the room's place in the run, however the rooms before were played. Empty if
/// the room is no battle, or its map lists its own waves.
[[nodiscard]] std::vector<Wave> draw_waves(const Room& room);

}  // namespace sim
