#pragma once

#include <vector>

#include "game/sim/dungeon/game_mode.hpp"

// The mode of a whole run: its rooms, and where their doors lead.

namespace sim {

extern const GameMode& run_mode;

/// A place in a run. These are the same for every seed.
struct RunStep {
    enum class Kind : std::uint8_t { teaching, battle, battle_or_shrine, guardian, boss };

    Kind kind = Kind::battle;
    int floor = 1;
};

/// The first room; each floor's rooms, and its guardian if it has one; and the boss.
[[nodiscard]] std::vector<RunStep> run_layout(const Rules& rules, const DungeonTuning& tuning);

[[nodiscard]] inline int rooms_in_run(const Rules& rules, const DungeonTuning& tuning) {
    return static_cast<int>(run_layout(rules, tuning).size());
}

/// A place in `run_layout`, from 0. It is the number of visited rooms, except in a run that was saved
/// when floors were shorter.
[[nodiscard]] int depth_of(const RoomStart& start, const Rules& rules, const DungeonTuning& tuning);

enum class Draw : std::uint8_t { waves, places, doors, cards, grafts };

/// A random stream that depends only on the seed and the number of visited rooms, so no fight changes it.
[[nodiscard]] inline Random stream_for(const RoomStart& start, Draw draw) {
    Hasher hasher;
    hasher.add(start.seed, start.visited.size(), draw);
    return Random{hasher.result()};
}

/// Picks where each door of that start's room leads.
[[nodiscard]] std::vector<Exit> draw_exits(const RoomStart& start, const Rules& rules,
                                           const DungeonTuning& tuning, int doors);

/// Moves the start of a new run to its second room.
[[nodiscard]] RoomStart past_the_teaching(RoomStart start, const Rules& rules, const DungeonTuning& tuning);

}  // namespace sim
