#pragma once

#include <fsm/task.hpp>

#include "game/sim/monsters/files/file_monster.hpp"

// The verbs and the sense of a monster that goes under the floor.
namespace sim::files {

void go_under(FileMonster& monster, const Action& action);
void come_up(FileMonster& monster, const Action& action);

void tunnel(FileMonster& monster, const Action& action);
fsm::Task hold_breath(FileMonster& monster, fsm::TaskHost& host, const Action& action);

fsm::Task emerge(FileMonster& monster, fsm::TaskHost& host, const Action& action);
void rush_under_the_warning(FileMonster& monster, const Action& action);

[[nodiscard]] bool can_emerge(const FileMonster& monster, float argument);

}  // namespace sim::files
