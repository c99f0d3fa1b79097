#include "game/sim/dungeon/horde.hpp"

#include <algorithm>
#include <cmath>

#include "game/sim/dungeon/formation.hpp"
#include "game/sim/hero/hero.hpp"
#include "game/sim/monsters/monster.hpp"

namespace sim {
namespace {

/// Puts one of the swarm at a random open place, outside a box of that half size round the hero.
void place_one(Room& room, Vec keep_clear) {
    const physics::Box bounds = room.plan().bounds;
    const float radius = room.monsters().tuning().of(swarm_kind).radius;
    constexpr int tries = 200;  // Only a room with next to no floor outside the box runs out of them.
    for (int attempt = 0; attempt < tries; ++attempt) {
        const Vec place{room.scene().random().between(bounds.low.x, bounds.high.x),
                        room.scene().random().between(bounds.low.y, bounds.high.y)};
        const Vec offset = place - room.hero().position;
        if (std::abs(offset.x) < keep_clear.x && std::abs(offset.y) < keep_clear.y) continue;
        if (room.scene().terrain().ways(false).grid().clearance_at(place) < radius * 2) continue;
        if (room.scene().terrain().plan().is_solid(place) || room.plan().is_flooded(place)) continue;
        room.monsters().spawn({std::string{swarm_kind}, {place, input::nearest_direction(-offset)}});
        return;
    }
}

void place_off_screen(Room& room, int count) {
    const CombatTuning& combat = room.scene().tuning();
    for (int placed = 0; placed < count; ++placed)
        place_one(room, Vec{combat.screen_across, combat.screen_up} + 2.0F);
}

void add_batch(Room& room, int ticks_into_round) {
    const auto& tuning = room.tuning().horde;
    const std::int64_t survived =
        std::int64_t{round_of(room.start()) - 1} * tuning.round_ticks + ticks_into_round;
    const auto batch = static_cast<int>(
        std::min<std::int64_t>(tuning.most_in_a_batch, tuning.first_batch + survived / tuning.growth_ticks));
    const int room_left =
        std::max(tuning.hall_holds, room.start().horde_size) - static_cast<int>(room.monsters().all().size());
    place_off_screen(room, std::min(room_left, batch));
}

/// Each round lets in more of them.
void add_other_kind(Room& room) {
    const auto& tuning = room.tuning().horde;
    const std::span kinds = kinds_in_round(room);
    const int round = round_of(room.start());
    const auto is_other = [](const Monster* monster) {
        return monster->has_target() && !monster->basics.swarms;
    };
    const auto present =
        std::ranges::count_if(room.monsters().all(), is_other) + std::ssize(room.monsters().arrivals());
    if (kinds.empty() || present >= tuning.first_others + (round - 1) * tuning.others_a_round) return;

    Random& random = room.scene().random();
    const std::string& kind = kinds[random.below(static_cast<int>(kinds.size()))];
    for (const Spawn& spawn : place_wave(room, {{{kind, Post::back}}}, random))
        room.monsters().announce(spawn);
}

}  // namespace

RoomPlan horde_square(int count, const DungeonTuning& tuning) {
    return square_room(
        std::max(tuning.horde.least_side, std::sqrt(static_cast<float>(count) * tuning.horde.area_each)));
}

RoomPlan pillared_square(int count, const DungeonTuning& tuning) {
    RoomPlan plan = horde_square(count, tuning);
    plan.sight = 12;  // From the hero to beyond a corner of the screen. Pillars make no dead ends.
    const float spacing = tuning.horde.pillar_spacing;
    const int half_row = static_cast<int>(plan.bounds.high.x / spacing);
    for (int row = -half_row; row < half_row; ++row) {
        for (int column = -half_row; column < half_row; ++column) {
            plan.pillars.push_back({(Vec{column, row} + 0.5F) * spacing, tuning.horde.pillar_radius});
        }
    }
    return plan;
}

std::span<const std::string> kinds_in_round(const Room& room) {
    const std::span kinds{room.rules().waves.horde_kinds};
    return kinds.first(std::min(room.start().visited.size() + 2, kinds.size()));
}

void scatter_swarm(Room& room) {
    const float clearing = std::min(room.tuning().horde.clearing, room.plan().bounds.size().x / 4);
    for (int placed = 0; placed < room.start().horde_size; ++placed) place_one(room, Vec{clearing});
}

void begin_round(Room& room) {
    place_off_screen(room, std::max(room.start().horde_size, room.tuning().horde.first_swarm));
}

void grow_swarm(Room& room, int ticks_into_round) {
    const auto& tuning = room.tuning().horde;
    if (ticks_into_round % tuning.batch_ticks == 0) add_batch(room, ticks_into_round);
    if (ticks_into_round % tuning.join_ticks == 0) add_other_kind(room);
}

void spread_fire(Room& room, ActorId owner, int ticks_into_round) {
    const auto& fire = room.tuning().horde_fire;
    if (ticks_into_round % fire.every_ticks != 0 || fire.damage == 0) return;
    Scene& scene = room.scene();
    const Vec view{scene.tuning().screen_across, scene.tuning().screen_up};
    constexpr int tries = 20;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const Vec place = room.hero().position + Vec{scene.random().between(-view.x, view.x),
                                                     scene.random().between(-view.y, view.y)};
        const auto burns_there = [&](const Patch& patch) {
            return patch.strike.area.covers(place, fire.radius / 2);
        };
        if (!scene.is_on_screen(place) || room.plan().is_solid(place) || room.plan().is_flooded(place) ||
            std::ranges::any_of(scene.combat().patches(), burns_there))
            continue;
        const Blow blow{owner, Side::enemy, Source::fire, fire.damage};
        scene.combat().lay({.strike = {Area::circle(place, fire.radius), blow, scene.combat().new_attack()},
                            .warning_ticks = fire.tell_ticks,
                            .burn_ticks = room.tuning().horde.round_ticks,
                            .pulse_ticks = fire.pulse_ticks});
        return;
    }
}

void dismiss_swarm(Room& room) {
    const int kills = room.scene().tally().kills;
    room.monsters().cancel_arrivals();
    for (Monster* monster : room.monsters().all()) {
        if (monster->alive()) monster->crumble();
    }
    room.scene().tally().kills = kills;
}

}  // namespace sim
