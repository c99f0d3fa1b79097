#pragma once

#include "game/sim/basics/tuning_table.hpp"

namespace sim {

/// What is true of every boss.
struct BossTuning : TuningTable {
    int echo_percent = key(echo_percent, "echo_percent", {1, 100});
    int chill_percent = key(chill_percent, "chill_percent", {0, 100});
    int unwarded_ticks = key(unwarded_ticks, "unwarded_ticks", any_ticks);
    int phase_wait_ticks = key(phase_wait_ticks, "phase_wait_ticks", some_ticks);
    int habit_ticks = key(habit_ticks, "habit_ticks", some_ticks);
    int new_move_weight = key(new_move_weight, "new_move_weight", {1, 100});
};

}  // namespace sim
