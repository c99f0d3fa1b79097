#pragma once

#include "game/sim/monsters/detour.hpp"

// How a monster's states move it. Call these in `physics_update`. `pace` multiplies its speed.
namespace sim {

struct Walk {
    int crowd_number = -1;  ///< Its place in the room's crowd grid, if it has one.
    Vec velocity{};         ///< What its state wants in this update.
    Vec heading{};          ///< The way that it last worked out.
    Detour detour;

    void hash_into(auto& hasher) const { hasher.add(velocity, heading, detour); }
};

/// Walks toward the target, round obstacles and other monsters. If that gets it nowhere, it walks to a place
/// that has the target within `range` and in sight.
void approach(Monster& monster, float range, float pace = 1);

/// Approaches until the target is within `range` and in sight. Then it stands, and faces the target.
void close_in(Monster& monster, float range, float pace = 1);

void walk_along(Monster& monster, Vec direction, float pace = 1);

}  // namespace sim
