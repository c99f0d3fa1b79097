#include "game/sim/dungeon/room_plan.hpp"

#include <algorithm>

namespace sim {

bool draws_its_waves(const RoomPlan& plan) {
    const auto is_enemy = [](const Spawn& spawn) { return spawn.placement.side == Side::enemy; };
    return is_battle(plan.role) && std::ranges::none_of(plan.spawns, is_enemy);
}

RoomPlan square_room(float side) {
    RoomPlan plan;
    plan.bounds = {Vec{-side / 2}, Vec{side / 2}};
    plan.walls.push_back(physics::hollow_box(plan.bounds));
    return plan;
}

}  // namespace sim
