#include "game/sim/dungeon/route.hpp"

#include <algorithm>

#include "game/sim/dungeon/horde.hpp"
#include "game/sim/hero/hero.hpp"
#include "game/sim/world.hpp"

namespace sim {
namespace {

template <class Wanted>
std::vector<const RoomPlan*> rooms_where(const Rules& rules, Wanted wanted) {
    std::vector<const RoomPlan*> rooms;
    for (const RoomPlan& room : rules.rooms) {
        if (wanted(room)) rooms.push_back(&room);
    }
    return rooms;
}

const RoomPlan& room_with_role(const Rules& rules, RoomRole role) {
    return *std::ranges::find(rules.rooms, role, &RoomPlan::role);
}

/// The floor's battles that the run has not seen, or all of them once it has seen them all.
std::vector<const RoomPlan*> fresh_battles(const World& world, int floor) {
    const auto on_floor = [&](const RoomPlan& room) { return room.floor == floor && is_battle(room.role); };
    const auto fresh = rooms_where(world.rules(), [&](const RoomPlan& room) {
        return on_floor(room) && room.id != world.plan().id &&
               std::ranges::count(world.start().visited, room.id) == 0;
    });
    return fresh.empty() ? rooms_where(world.rules(), on_floor) : fresh;
}

}  // namespace

RoomPlan plan_for(const RoomStart& start, const Rules& rules, const DungeonTuning& tuning) {
    if (start.mode == Mode::arena) return square_room(tuning.run.arena_side);
    if (start.mode == Mode::horde) return horde_square(start.horde_size, tuning);
    if (start.mode == Mode::survival) {
        return start.horde_size <= tuning.horde.hall_holds ? *rules.find_room(horde_hall)
                                                           : pillared_square(start.horde_size, tuning);
    }
    return start.room.empty() ? room_with_role(rules, RoomRole::teaching) : *rules.find_room(start.room);
}

std::vector<Exit> draw_exits(World& world, int doors) {
    std::vector<Exit> exits(doors);
    if (world.start().mode != Mode::dungeon) return exits;

    const auto& run = world.tuning().dungeon.run;
    const int rooms_done =
        static_cast<int>(world.start().visited.size());  // This one counts; the first does not.
    const int floor = rooms_done / run.rooms_per_floor + 1;
    if (floor > floor_count) {
        std::ranges::fill(exits, Exit{room_with_role(world.rules(), RoomRole::boss).id, Reward::boss});
        return exits;
    }

    std::vector<const RoomPlan*> battles;
    std::vector<Reward> rewards;
    for (Exit& exit : exits) {
        if (battles.empty()) battles = fresh_battles(world, floor);
        if (rewards.empty()) rewards = {Reward::blade, Reward::hex, Reward::spirit};
        exit = {world.random().take_from(battles)->id, world.random().take_from(rewards)};
    }
    auto shrines = rooms_where(world.rules(), [&](const RoomPlan& room) {
        return room.floor == floor && room.role == RoomRole::shrine;
    });
    if (rooms_done % run.rooms_per_floor + 1 == run.shrine_room && doors > 1 && !shrines.empty()) {
        Exit& to_shrine = exits[world.random().below(doors)];
        to_shrine = {world.random().take_from(shrines)->id, Reward::heal};
    }
    return exits;
}

std::vector<Enchantment> draw_cards(World& world, Reward reward) {
    const auto& run = world.tuning().dungeon.run;
    std::vector<Enchantment> cards;
    for (const bool own_family : {true, false}) {
        std::vector<Enchantment> deck;
        for (const Enchantment enchantment : all_enchantments) {
            const bool open = world.hero().enchantments[enchantment] < run.most_stacks;
            if (open && (family_of(enchantment) == reward) == own_family) deck.push_back(enchantment);
        }
        while (!deck.empty() && std::ssize(cards) < run.cards)
            cards.push_back(world.random().take_from(deck));
    }
    return cards;
}

Reward family_of(Enchantment enchantment) {
    if (enchantment < Enchantment::frost) return Reward::blade;
    return enchantment < Enchantment::ember ? Reward::hex : Reward::spirit;
}

RoomStart start_beyond(const Exit& exit, World& world) {
    const Hero& hero = world.hero();
    RoomStart next = world.start();
    next.room = exit.room;
    next.random = world.random().state();
    next.visited.push_back(world.plan().id);
    next.reward = exit.reward;
    next.health = hero.health;
    next.mana = hero.mana;
    next.enchantments = hero.enchantments;
    next.held = hero.controls.held;
    next.tally = world.tally();
    return next;
}

}  // namespace sim
