#pragma once

#include "game/sim/dungeon/dungeon_tuning.hpp"
#include "game/sim/dungeon/room_start.hpp"
#include "game/sim/dungeon/rules.hpp"
#include "game/sim/hero/hero.hpp"

namespace sim {

/// What the dungeon's actors know of the room that they are in. All that it refers to must outlive it.
class Room {
public:
    Room(const Rules& rules, const DungeonTuning& tuning, const RoomStart& start, const RoomPlan& plan,
         Hero& hero)
        : rules_{rules}, tuning_{tuning}, start_{start}, plan_{plan}, hero_{hero} {}
    Room(const Room&) = delete;  // A copy of a const room would not be const.
    Room& operator=(const Room&) = delete;

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const DungeonTuning& tuning() const { return tuning_; }
    [[nodiscard]] const RoomStart& start() const { return start_; }
    [[nodiscard]] const GameMode& mode() const { return game_mode(start_.mode); }
    [[nodiscard]] const RoomPlan& plan() const { return plan_; }

    [[nodiscard]] Hero& hero() { return hero_; }
    [[nodiscard]] const Hero& hero() const { return hero_; }
    [[nodiscard]] Monsters& monsters() { return hero_.monsters(); }
    [[nodiscard]] const Monsters& monsters() const { return hero_.monsters(); }
    [[nodiscard]] Scene& scene() { return hero_.scene(); }
    [[nodiscard]] const Scene& scene() const { return hero_.scene(); }

private:
    const Rules& rules_;
    const DungeonTuning& tuning_;
    const RoomStart& start_;
    const RoomPlan& plan_;
    Hero& hero_;
};

}  // namespace sim
