#include "game/sim/dungeon/horde.hpp"

#include <algorithm>
#include <cmath>

#include "game/sim/hero/hero.hpp"
#include "game/sim/monsters/mite.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/world.hpp"

namespace sim {
namespace {

/// Puts one of the swarm at a random open place, outside a box of that half size round the hero.
void place_one(World& world, Vec keep_clear) {
    const physics::Box bounds = world.plan().bounds;
    const float radius = world.tuning().of(mite::species).radius;
    constexpr int tries = 200;  // Only a room with next to no floor outside the box runs out of them.
    for (int attempt = 0; attempt < tries; ++attempt) {
        const Vec place{world.random().between(bounds.low.x, bounds.high.x),
                        world.random().between(bounds.low.y, bounds.high.y)};
        const Vec offset = place - world.hero().position;
        if (std::abs(offset.x) < keep_clear.x && std::abs(offset.y) < keep_clear.y) continue;
        if (world.terrain().ways(false).grid().clearance_at(place) < radius * 2) continue;
        if (world.plan().is_solid(place) || world.plan().is_flooded(place)) continue;
        world.spawn({&mite::species, {place, input::nearest_direction(-offset)}});
        return;
    }
}

}  // namespace

RoomPlan horde_square(int count, const DungeonTuning& tuning) {
    return square_room(
        std::max(tuning.horde.least_side, std::sqrt(static_cast<float>(count) * tuning.horde.area_each)));
}

RoomPlan pillared_square(int count, const DungeonTuning& tuning) {
    RoomPlan plan = horde_square(count, tuning);
    const float spacing = tuning.horde.pillar_spacing;
    const int half_row = static_cast<int>(plan.bounds.high.x / spacing);
    for (int row = -half_row; row < half_row; ++row) {
        for (int column = -half_row; column < half_row; ++column) {
            plan.pillars.push_back({(Vec{column, row} + 0.5F) * spacing, tuning.horde.pillar_radius});
        }
    }
    return plan;
}

void scatter_swarm(World& world, int count) {
    const float clearing = std::min(world.tuning().dungeon.horde.clearing, world.plan().bounds.size().x / 4);
    for (int placed = 0; placed < count; ++placed) place_one(world, Vec{clearing});
}

void grow_swarm(World& world) {
    const auto& tuning = world.tuning().dungeon.horde;
    if (world.now() % tuning.batch_ticks != 0 || !world.hero().alive()) return;
    const int room_left =
        std::max(tuning.hall_holds, world.start().horde_size) - static_cast<int>(world.monsters().size());
    const int batch = std::min(room_left, tuning.first_batch + world.now() / tuning.growth_ticks);
    const CombatTuning& combat = world.tuning().combat;
    for (int placed = 0; placed < batch; ++placed)
        place_one(world, Vec{combat.screen_across, combat.screen_up} + 2.0F);
}

}  // namespace sim
