#include "game/sim/room_plan.hpp"

#include <algorithm>

namespace sim {

bool RoomPlan::is_solid(Vec point) const {
    const auto holds_point = [&](physics::Circle pillar) {
        return glm::distance(pillar.centre, point) < pillar.radius;
    };
    return physics::winding_number(walls, point) >= 0 || std::ranges::any_of(pillars, holds_point);
}

RoomPlan square_room(float side) {
    RoomPlan plan;
    plan.bounds = {Vec{-side / 2}, Vec{side / 2}};
    plan.walls.push_back(physics::hollow_box(plan.bounds));
    return plan;
}

}  // namespace sim
