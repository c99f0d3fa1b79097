#pragma once

#include "game/sim/dungeon/fixture_type.hpp"

// A room with a boss in it, and the fixtures that fight for that boss.
namespace sim::lair {

/// A strip of floor that bursts into flame on its beat.
extern const FixtureType vent_type;

/// A looking glass. On its beat, an echo of the boss's first move steps out of it. If it is broken, it
/// mends when the boss's next phase begins.
extern const FixtureType glass_type;

/// The boss that the room's map starts with, living or dead. Null if there is none.
[[nodiscard]] const Monster* master_of(const Room& room);

/// Call once the first wave is in the room.
void find_master(Room& room);

/// Call before each tick. It keeps the hero safe during an entrance or a guardian's fall, and tells the
/// master what it can stoke.
void tend(Room& room);

[[nodiscard]] Area area_of_vent(const FixturePlan& plan);

}  // namespace sim::lair
