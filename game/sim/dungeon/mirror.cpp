#include "game/sim/dungeon/mirror.hpp"

#include <algorithm>
#include <utility>

#include "game/sim/basics/random.hpp"

namespace sim {
namespace {

Direction mirror_image_of(Direction facing) {
    return static_cast<Direction>((input::direction_count - static_cast<std::size_t>(facing)) %
                                  input::direction_count);
}

}  // namespace

RoomPlan mirrored(RoomPlan plan) {
    const auto flip = [sum = plan.bounds.low.x + plan.bounds.high.x](Vec& place) { place.x = sum - place.x; };
    for (auto* outlines : {&plan.walls, &plan.shores, &plan.lava, &plan.pits}) {
        for (physics::Outline& outline : *outlines) {
            std::ranges::for_each(outline, flip);
            std::ranges::reverse(outline);  // Or it would be inside out.
        }
    }
    for (physics::Circle& pillar : plan.pillars) flip(pillar.centre);
    for (FixturePlan& fixture : plan.fixtures) flip(fixture.position);
    for (Spawn& spawn : plan.spawns) {
        flip(spawn.placement.position);
        spawn.placement.facing = mirror_image_of(spawn.placement.facing);
    }
    flip(plan.hero);
    plan.is_mirrored = !plan.is_mirrored;
    return plan;
}

RoomPlan perhaps_mirrored(RoomPlan plan, const RoomStart& start) {
    if (start.mode != Mode::dungeon || !plan.may_mirror) return plan;
    // A coin of its own, tossed once for each room so far, leaves the run's other draws as they are.
    Random coin{~start.seed};
    bool flips = false;
    for (std::size_t toss = 0; toss <= start.visited.size(); ++toss) flips = coin.below(2) == 1;
    return flips ? mirrored(std::move(plan)) : std::move(plan);
}

}  // namespace sim
