#include "game/sim/dungeon/room_plan.hpp"

#include <algorithm>
#include <utility>

namespace sim {
namespace {

Direction mirror_image_of(Direction facing) {
    return static_cast<Direction>((input::direction_count - static_cast<std::size_t>(facing)) %
                                  input::direction_count);
}

}  // namespace

const Pen* RoomPlan::pen_at(Vec place) const {
    const auto found = std::ranges::find_if(pens, [&](const Pen& pen) { return pen.bounds.contains(place); });
    return found == pens.end() ? nullptr : &*found;
}

RoomPlan mirrored(RoomPlan plan) {
    const auto flip = [sum = plan.bounds.low.x + plan.bounds.high.x](Vec& place) { place.x = sum - place.x; };
    for (auto* outlines : {&plan.walls, &plan.shores, &plan.lava, &plan.pits}) {
        for (physics::Outline& outline : *outlines) {
            std::ranges::for_each(outline, flip);
            std::ranges::reverse(outline);  // Flipping alone turns an outline inside out.
        }
    }
    for (physics::Circle& pillar : plan.pillars) flip(pillar.centre);
    for (Mark& mark : plan.marks) std::ranges::for_each(mark.points, flip);
    for (FixturePlan& fixture : plan.fixtures) flip(fixture.position);
    for (Spawn& spawn : plan.spawns) {
        flip(spawn.placement.position);
        spawn.placement.facing = mirror_image_of(spawn.placement.facing);
    }
    for (Pen& pen : plan.pens) {
        flip(pen.bounds.low);
        flip(pen.bounds.high);
        std::swap(pen.bounds.low.x, pen.bounds.high.x);
    }
    flip(plan.hero);
    plan.is_mirrored = !plan.is_mirrored;
    return plan;
}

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
