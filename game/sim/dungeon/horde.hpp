#pragma once

#include <string_view>

#include "game/sim/dungeon/encounter.hpp"

// The two modes with a swarm. The menus call `survival_mode` Horde.

namespace sim {

extern const GameMode& horde_mode;
extern const GameMode& survival_mode;

/// The id of the map where `survival_mode` is played.
inline constexpr std::string_view horde_hall = "horde.tmx";

/// Counts from 1. Each round is a new room.
[[nodiscard]] inline int round_of(const RoomStart& start) {
    return static_cast<int>(start.visited.size()) + 1;
}

// What the room's chart does in a mode with rounds.
void bring_the_swarm(Encounter& fight);
void feed_the_horde(Encounter& fight);  ///< Adds to the swarm, brings other kinds, and starts fires.
void end_the_round(Encounter& fight);   ///< The monsters that it removes are not kills.
void go_to_next_round(Encounter& fight);

}  // namespace sim
