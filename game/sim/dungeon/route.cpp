#include "game/sim/dungeon/route.hpp"

#include <algorithm>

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

struct RunMode final : GameMode {
    MapsNeeded maps() const override { return {.whole_run = true}; }
    std::vector<std::string_view> other_kinds(const Rules& /*rules*/) const override { return {}; }
    bool is_lesson(const RoomPlan& plan) const override { return plan.role == RoomRole::teaching; }

    RoomPlan plan(const RoomStart& start, const Rules& rules,
                  const DungeonTuning& /*tuning*/) const override {
        const RoomPlan& map =
            start.room.empty() ? room_with_role(rules, RoomRole::teaching) : *rules.find_room(start.room);
        // About half of the rooms are flipped. This has its own random stream, so the other draws do not
        // change.
        Random coin{~start.seed};
        bool flips = false;
        for (std::size_t toss = 0; toss <= start.visited.size(); ++toss) flips = coin.below(2) == 1;
        return flips && map.may_mirror ? mirrored(map) : map;
    }

    int damage_percent(const Room& room, const Blow& blow) const override {
        const auto& run = room.tuning().run;
        const int on_this_floor = 100 + (room.plan().floor - 1) * run.damage_a_floor;
        return blow.is_given ? on_this_floor * run.given_damage_percent / 100 : on_this_floor;
    }

    int heal_for_a_trade_kill(const Room& room) const override { return room.tuning().run.trade_kill_heal; }

    std::vector<Exit> exits(const Room& room, int doors) const override {
        return draw_exits(room.start(), room.rules(), room.tuning(), doors);
    }

    void leave(const Room& room, const Exit& exit, RoomStart& next) const override {
        next.room = exit.room;
        next.visited.push_back(room.plan().id);
    }
};

}  // namespace

std::vector<RunStep> run_layout(const Rules& rules, const DungeonTuning& tuning) {
    using enum RunStep::Kind;
    std::vector<RunStep> layout{{teaching}};
    for (int floor = 1; floor <= rules.floor_count(); ++floor) {
        for (int room = 1; room <= tuning.run.rooms_per_floor; ++room)
            layout.push_back({room == tuning.run.shrine_room ? battle_or_shrine : battle, floor});
        if (!rules.floors[floor - 1].guardian.empty()) layout.push_back({guardian, floor});
    }
    layout.push_back({boss, rules.floor_count()});
    return layout;
}

int depth_of(const RoomStart& start, const Rules& rules, const DungeonTuning& tuning) {
    const std::vector<RunStep> layout = run_layout(rules, tuning);
    const int last = static_cast<int>(layout.size()) - 1;
    const int behind = std::min(static_cast<int>(start.visited.size()), last);
    const RoomPlan* plan = rules.find_room(start.room);
    if (plan == nullptr || plan->role == RoomRole::teaching) return behind;
    if (plan->role == RoomRole::boss) return last;

    const int floor = std::min(plan->floor, rules.floor_count());
    const auto first_of_floor = static_cast<int>(
        std::ranges::find(layout.begin() + 1, layout.end(), floor, &RunStep::floor) - layout.begin());
    if (plan->id == rules.floor_of(*plan).guardian) return first_of_floor + tuning.run.rooms_per_floor;

    const auto is_on_this_floor = [&](const std::string& id) {
        const RoomPlan* visited = rules.find_room(id);
        return visited != nullptr && visited->floor == floor && visited->role != RoomRole::teaching;
    };
    const auto on_this_floor = static_cast<int>(std::ranges::count_if(start.visited, is_on_this_floor));
    return std::max(behind, first_of_floor + std::min(on_this_floor, tuning.run.rooms_per_floor - 1));
}

std::vector<Exit> draw_exits(const RoomStart& start, const Rules& rules, const DungeonTuning& tuning,
                             int doors) {
    const std::vector<RunStep> layout = run_layout(rules, tuning);
    const int depth = std::min(depth_of(start, rules, tuning) + 1, static_cast<int>(layout.size()) - 1);
    const RunStep next = layout[depth];
    if (next.kind == RunStep::Kind::boss)
        return std::vector(doors, Exit{room_with_role(rules, RoomRole::boss).id, Reward::boss});
    if (next.kind == RunStep::Kind::guardian)
        return std::vector(doors, Exit{rules.floors[next.floor - 1].guardian, Reward::guardian});

    Random random = stream_for(start, Draw::doors);
    std::vector<Exit> exits = draw_battles(start, rules, next.floor, doors, random);
    if (doors < 2) return exits;

    // One door may differ. The others always lead to an ordinary fight.
    Exit& special = exits[random.below(doors)];
    auto shrines = rooms_where(rules, [&](const RoomPlan& plan) {
        return plan.floor == next.floor && plan.role == RoomRole::shrine;
    });
    if (next.kind == RunStep::Kind::battle_or_shrine && !shrines.empty()) {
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

const GameMode& run_mode = RunMode{};

}  // namespace sim
