#pragma once

#include <fsm/task.hpp>

#include "game/sim/monsters/files/file_monster.hpp"

// The verbs and the sense of a monster that works with a thread: it mends friends, and hooks foes.
namespace sim::files {

fsm::Task hook(FileMonster& monster, fsm::TaskHost& host, const Action& action);

fsm::Task mend(FileMonster& monster, fsm::TaskHost& host, const Action& action);
void forget_patient(FileMonster& monster, const Action& action);

[[nodiscard]] bool is_mending(const FileMonster& monster);
[[nodiscard]] bool can_mend(const FileMonster& monster, float argument);

}  // namespace sim::files
