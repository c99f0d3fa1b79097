#pragma once

#include <fsm/task.hpp>

// The senses and verbs that were made for the bosses. Their lines are in the tables with all the others.
namespace sim::files {

class FileMonster;
struct Action;

namespace bosses {

// In boss_words.cpp.
bool owes_entrance(const FileMonster& monster, float argument);
bool is_at_home(const FileMonster& monster, float argument);
bool guards_at_least(const FileMonster& monster, float count);
bool phase_at_least(const FileMonster& monster, float count);
fsm::Task entrance(FileMonster& monster, fsm::TaskHost& host, const Action& action);
fsm::Task rewire(FileMonster& monster, fsm::TaskHost& host, const Action& action);
fsm::Task brace(FileMonster& monster, fsm::TaskHost& host, const Action& action);
fsm::Task stoke(FileMonster& monster, fsm::TaskHost& host, const Action& action);
void raise_ward(FileMonster& monster, const Action& action);

// In gliding_verbs.cpp.
fsm::Task slip(FileMonster& monster, fsm::TaskHost& host, const Action& action);
fsm::Task leap(FileMonster& monster, fsm::TaskHost& host, const Action& action);
fsm::Task combo(FileMonster& monster, fsm::TaskHost& host, const Action& action);
fsm::Task dash(FileMonster& monster, fsm::TaskHost& host, const Action& action);
fsm::Task ray(FileMonster& monster, fsm::TaskHost& host, const Action& action);

}  // namespace bosses
}  // namespace sim::files
