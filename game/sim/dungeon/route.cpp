#include "game/sim/dungeon/route.hpp"

#include <algorithm>

#include "game/sim/dungeon/horde.hpp"
#include "game/sim/dungeon/mirror.hpp"
#include "game/sim/hero/hero.hpp"

namespace sim {
namespace {

template <class Wanted>
std::vector<const RoomPlan*> rooms_where(const Rules& rules, Wanted wanted) {
    std::vector<const RoomPlan*> rooms;
    for (const RoomPlan& plan : rules.rooms) {
        if (wanted(plan)) rooms.push_back(&plan);
    }
    return rooms;
}

const RoomPlan& room_with_role(const Rules& rules, RoomRole role) {
    return *std::ranges::find(rules.rooms, role, &RoomPlan::role);
}

/// The floor's battles that the run has not seen, or all of them once it has seen them all.
std::vector<const RoomPlan*> fresh_battles(const RoomStart& start, const Rules& rules, int floor) {
    const auto on_floor = [&](const RoomPlan& plan) { return plan.floor == floor && is_battle(plan.role); };
    const auto fresh = rooms_where(rules, [&](const RoomPlan& plan) {
        return on_floor(plan) && plan.id != start.room && std::ranges::count(start.visited, plan.id) == 0;
    });
    return fresh.empty() ? rooms_where(rules, on_floor) : fresh;
}

std::vector<Exit> draw_battles(const RoomStart& start, const Rules& rules, int floor, int doors,
                               Random& random) {
    std::vector<Exit> exits(doors);
    std::vector<const RoomPlan*> battles;
    std::vector<Reward> rewards;
    for (Exit& exit : exits) {
        if (battles.empty()) battles = fresh_battles(start, rules, floor);
        if (rewards.empty()) rewards = {Reward::blade, Reward::hex, Reward::spirit};
        exit = {random.take_from(battles)->id, random.take_from(rewards)};
    }
    return exits;
}

}  // namespace

RoomPlan plan_for(const RoomStart& start, const Rules& rules, const DungeonTuning& tuning) {
    if (start.mode == Mode::arena) return square_room(tuning.run.arena_side);
    if (start.mode == Mode::horde) return horde_square(start.horde_size, tuning);
    if (start.mode == Mode::survival) {
        return start.horde_size <= tuning.horde.hall_holds ? *rules.find_room(horde_hall)
                                                           : pillared_square(start.horde_size, tuning);
    }
    return perhaps_mirrored(
        start.room.empty() ? room_with_role(rules, RoomRole::teaching) : *rules.find_room(start.room), start);
}

std::vector<Exit> draw_exits(const RoomStart& start, const Rules& rules, const DungeonTuning& tuning,
                             int doors) {
    if (start.mode != Mode::dungeon) return std::vector<Exit>(doors);
    const std::vector<Stage> layout = run_layout(rules, tuning);
    const int depth = std::min(depth_of(start, rules, tuning) + 1, static_cast<int>(layout.size()) - 1);
    const Stage next = layout[depth];
    if (next.kind == Stage::Kind::boss)
        return std::vector(doors, Exit{room_with_role(rules, RoomRole::boss).id, Reward::boss});
    if (next.kind == Stage::Kind::guardian)
        return std::vector(doors, Exit{rules.floors[next.floor - 1].guardian, Reward::guardian});

    Random random = stream_for(start, Draw::doors);
    std::vector<Exit> exits = draw_battles(start, rules, next.floor, doors, random);
    if (doors < 2) return exits;

    // One door may differ. The others always lead to an ordinary fight.
    Exit& special = exits[random.below(doors)];
    auto shrines = rooms_where(rules, [&](const RoomPlan& plan) {
        return plan.floor == next.floor && plan.role == RoomRole::shrine;
    });
    if (next.kind == Stage::Kind::battle_or_shrine && !shrines.empty()) {
        special = {random.take_from(shrines)->id, Reward::heal};
    } else if (draws_its_waves(*rules.find_room(special.room)) &&
               random.below(100) < tuning.run.elite_door_percent) {
        special.reward = Reward::elite;
    }
    return exits;
}

RoomStart past_the_teaching(RoomStart start, const Rules& rules, const DungeonTuning& tuning) {
    const Exit exit = draw_exits(start, rules, tuning, 1).front();
    start.visited.push_back(room_with_role(rules, RoomRole::teaching).id);
    start.room = exit.room;
    start.reward = exit.reward;
    return start;
}

RoomStart start_beyond(const Exit& exit, const Room& room) {
    const Hero& hero = room.hero();
    RoomStart next = room.start();
    if (next.mode == Mode::dungeon) next.room = exit.room;
    next.random = room.scene().random().state();
    next.visited.push_back(next.mode == Mode::dungeon ? room.plan().id : exit.room);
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
