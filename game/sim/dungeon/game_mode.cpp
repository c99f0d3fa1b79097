#include "game/sim/dungeon/game_mode.hpp"

#include "game/sim/dungeon/foresight.hpp"
#include "game/sim/dungeon/horde.hpp"
#include "game/sim/dungeon/lair.hpp"
#include "game/sim/dungeon/puzzle_mode.hpp"
#include "game/sim/dungeon/route.hpp"
#include "game/sim/dungeon/stalemate.hpp"

namespace sim {
namespace {

struct LairRule final : RoomRule {
    void prepare(Room& room) override { lair::tend(room); }
};

struct ArenaMode final : GameMode {
    RoomPlan plan(const RoomStart& /*start*/, const Rules& /*rules*/,
                  const DungeonTuning& tuning) const override {
        return square_room(tuning.run.arena_side);
    }
};

const ArenaMode arena_mode;
const GameMode map_mode;

}  // namespace

const GameMode& game_mode(Mode mode) {
    switch (mode) {
        case Mode::arena: return arena_mode;
        case Mode::dungeon: return run_mode;
        case Mode::horde: return horde_mode;
        case Mode::survival: return survival_mode;
        case Mode::puzzle: return puzzle_mode;
        case Mode::map: break;
    }
    return map_mode;
}

RoomPlan GameMode::plan(const RoomStart& start, const Rules& rules, const DungeonTuning& /*tuning*/) const {
    return *rules.find_room(start.room);
}

RoomRules GameMode::room_rules() const {
    RoomRules rules;
    rules.push_back(std::make_unique<LairRule>());
    rules.push_back(std::make_unique<Foresight>());
    rules.push_back(std::make_unique<Stalemate>());
    return rules;
}

RoomStart start_beyond(const Exit& exit, const Room& room) {
    const Hero& hero = room.hero();
    RoomStart next = room.start();
    room.mode().leave(room, exit, next);
    next.random = room.scene().random().state();
    next.reward = exit.reward;
    next.health = hero.health;
    next.mana = hero.mana;
    next.enchantments = enchantments_of(hero);
    next.blade = carried(hero.blade);
    next.held = hero.controls.held;
    next.tally = room.scene().tally();
    return next;
}

}  // namespace sim
