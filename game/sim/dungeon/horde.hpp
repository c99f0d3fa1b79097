#pragma once

#include <span>
#include <string>
#include <string_view>

#include "game/sim/dungeon/room.hpp"

namespace sim {

inline constexpr std::string_view swarm_kind = "mite";

/// An empty square with room for that many.
[[nodiscard]] RoomPlan horde_square(int count, const DungeonTuning& tuning);

/// The same with a grid of pillars.
[[nodiscard]] RoomPlan pillared_square(int count, const DungeonTuning& tuning);

/// Of the survival mode, from 1. Each is a room of its own.
[[nodiscard]] inline int round_of(const RoomStart& start) {
    return static_cast<int>(start.visited.size()) + 1;
}

/// The other kinds that may join the swarm: two at first, and one more with each round.
[[nodiscard]] std::span<const std::string> kinds_in_round(const Room& room);

/// Spreads the swarm that the start asks for over the room, leaving a clearing round the hero.
void scatter_swarm(Room& room);

/// The same off screen, once the countdown is over.
void begin_round(Room& room);

/// Call in each tick of a round. It brings more of the swarm off screen, and announces other kinds.
void grow_swarm(Room& room, int ticks_into_round);

/// Call in each tick of a round. The floor in view catches fire bit by bit, and burns until the round ends.
/// The swarm is too slow to catch one who keeps moving, so this is what makes him look where he goes.
void spread_fire(Room& room, ActorId owner, int ticks_into_round);

/// Everyone crumbles, which is no kill of his.
void dismiss_swarm(Room& room);

}  // namespace sim
