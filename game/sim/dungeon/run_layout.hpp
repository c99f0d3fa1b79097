#pragma once

#include <cstdint>
#include <vector>

#include "game/sim/dungeon/dungeon_tuning.hpp"
#include "game/sim/dungeon/room_start.hpp"
#include "game/sim/dungeon/rules.hpp"

// The places of a run, which are the same for every seed, and which of them a start is at.

namespace sim {

struct Stage {
    enum class Kind : std::uint8_t { teaching, battle, battle_or_shrine, guardian, boss };

    Kind kind = Kind::battle;
    int floor = 1;
};

/// The first room; each floor's rooms, and its guardian if it has one; and the boss.
[[nodiscard]] std::vector<Stage> run_layout(const Rules& rules, const DungeonTuning& tuning);

[[nodiscard]] inline int rooms_in_run(const Rules& rules, const DungeonTuning& tuning) {
    return static_cast<int>(run_layout(rules, tuning).size());
}

/// A place in `run_layout`, from 0. That is the number of rooms behind him, unless his room lies deeper than
/// that: a run may have been saved when floors were shorter.
[[nodiscard]] int depth_of(const RoomStart& start, const Rules& rules, const DungeonTuning& tuning);

enum class Draw : std::uint8_t { waves, places, doors, cards };

/// Chance that depends only on the seed and on how many rooms are behind him, so that no fight changes it.
[[nodiscard]] inline Random stream_for(const RoomStart& start, Draw draw) {
    Hasher hasher;
    hasher.add(start.seed, start.visited.size(), draw);
    return Random{hasher.result()};
}

}  // namespace sim
