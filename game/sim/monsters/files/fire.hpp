#pragma once

#include <fsm/task.hpp>

#include "game/sim/monsters/files/file_monster.hpp"

// The verbs that leave burning floor.
namespace sim::files {

/// These verbs light no fire while the room has this many patches of floor that hurt.
inline constexpr int most_fires = 64;

fsm::Task lob(FileMonster& monster, fsm::TaskHost& host, const Action& action);
void forget_pot(FileMonster& monster, const Action& action);

fsm::Task fire_ring(FileMonster& monster, fsm::TaskHost& host, const Action& action);

}  // namespace sim::files
