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
std::vector<const RoomPlan*> fresh_battles(const Room& room, int floor) {
    const auto on_floor = [&](const RoomPlan& plan) { return plan.floor == floor && is_battle(plan.role); };
    const auto fresh = rooms_where(room.rules(), [&](const RoomPlan& plan) {
        return on_floor(plan) && plan.id != room.plan().id &&
               std::ranges::count(room.start().visited, plan.id) == 0;
    });
    return fresh.empty() ? rooms_where(room.rules(), on_floor) : fresh;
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

std::vector<Exit> draw_exits(Room& room, int doors) {
    std::vector<Exit> exits(doors);
    if (room.start().mode != Mode::dungeon) return exits;

    const auto& run = room.tuning().run;
    const int rooms_done =
        static_cast<int>(room.start().visited.size());  // This one counts; the first does not.
    const int floor = rooms_done / run.rooms_per_floor + 1;
    if (floor > room.rules().floor_count()) {
        std::ranges::fill(exits, Exit{room_with_role(room.rules(), RoomRole::boss).id, Reward::boss});
        return exits;
    }

    std::vector<const RoomPlan*> battles;
    std::vector<Reward> rewards;
    for (Exit& exit : exits) {
        if (battles.empty()) battles = fresh_battles(room, floor);
        if (rewards.empty()) rewards = {Reward::blade, Reward::hex, Reward::spirit};
        exit = {room.scene().random().take_from(battles)->id, room.scene().random().take_from(rewards)};
    }
    auto shrines = rooms_where(room.rules(), [&](const RoomPlan& plan) {
        return plan.floor == floor && plan.role == RoomRole::shrine;
    });
    if (rooms_done % run.rooms_per_floor + 1 == run.shrine_room && doors > 1 && !shrines.empty()) {
        Exit& to_shrine = exits[room.scene().random().below(doors)];
        to_shrine = {room.scene().random().take_from(shrines)->id, Reward::heal};
    }
    return exits;
}

std::vector<Enchantment> draw_enchantments(Room& room, Reward reward) {
    const auto& run = room.tuning().run;
    std::vector<Enchantment> cards;
    for (const bool own_family : {true, false}) {
        std::vector<Enchantment> undrawn;
        for (const Enchantment enchantment : all_enchantments()) {
            const bool open = stacks_of(room.hero(), enchantment) < run.most_stacks;
            if (open && (reward_for(enchantment.family()) == reward) == own_family)
                undrawn.push_back(enchantment);
        }
        while (!undrawn.empty() && std::ssize(cards) < run.cards)
            cards.push_back(room.scene().random().take_from(undrawn));
    }
    return cards;
}

std::vector<Card> draw_cards(Room& room, Reward reward) {
    const std::vector<Enchantment> enchantments = draw_enchantments(room, reward);
    std::vector<Card> cards{enchantments.begin(), enchantments.end()};

    const Blade& blade = room.hero().blade;
    std::vector<Move> moves = blade.cut_here;
    std::vector<Trigger> triggers;
    for (std::size_t trigger = 0; trigger < trigger_count; ++trigger)
        triggers.push_back(static_cast<Trigger>(trigger));

    // They take the places of the last cards, so that an enchantment of the door's family is always left.
    const int places = room.tuning().run.cards;
    const int grafts =
        std::min({room.scene().tuning().sever.graft.cards, static_cast<int>(moves.size()), places - 1});
    if (std::ssize(cards) > places - grafts) cards.resize(places - grafts);
    for (int drawn = 0; drawn < grafts; ++drawn) {
        const Move move = room.scene().random().take_from(moves);
        // One that would take another move's place is offered only when there is no other.
        std::vector<Trigger> fitting = triggers;
        std::erase_if(fitting,
                      [&](Trigger trigger) { return blade[trigger] && blade[trigger]->move != move; });
        if (fitting.empty()) fitting = triggers;
        const Trigger trigger = room.scene().random().take_from(fitting);
        std::erase(triggers, trigger);
        cards.emplace_back(GraftCard{trigger, move});
    }
    return cards;
}

Reward reward_for(Family family) {
    if (family == Family::blade) return Reward::blade;
    return family == Family::hex ? Reward::hex : Reward::spirit;
}

RoomStart start_beyond(const Exit& exit, const Room& room) {
    const Hero& hero = room.hero();
    RoomStart next = room.start();
    next.room = exit.room;
    next.random = room.scene().random().state();
    next.visited.push_back(room.plan().id);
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
