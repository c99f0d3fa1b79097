#include "game/sim/monsters/detour.hpp"

#include <utility>

#include "game/sim/monsters/monster.hpp"

namespace sim {
namespace {

/// With some room to either side, since it will not stand on the very spot.
bool has_clear_view(const Terrain& terrain, Vec place, Vec target) {
    constexpr float leeway = 0.08F;
    const Vec across = sideways(unit_or(target - place, {0, 1})) * leeway;
    return terrain.in_sight(place + across, target) && terrain.in_sight(place - across, target);
}

/// Of the places that it can walk to and attack from, the nearest to its target.
std::optional<Vec> place_to_attack_from(const Monster& monster, float range) {
    constexpr float ring_gap = 0.1F;
    constexpr float furthest = 6;
    constexpr int places_in_a_ring = 48;
    const Terrain& terrain = monster.scene().terrain();
    const nav::Pathfinder& ways = terrain.ways(monster.basics.flies);
    const int rings = static_cast<int>((std::min(range, furthest) - monster.radius) / ring_gap);
    for (int ring = 1; ring <= rings; ++ring) {
        const Vec spoke{monster.radius + ring_gap * static_cast<float>(ring), 0};
        for (int turn = 0; turn < places_in_a_ring; ++turn) {
            const Vec place =
                monster.target.place + rotated(spoke, 360.0F * static_cast<float>(turn) / places_in_a_ring);
            if (ways.can_stand_at(monster.position, place, monster.radius) &&
                has_clear_view(terrain, place, monster.target.place))
                return place;
        }
    }
    return std::nullopt;
}

}  // namespace

bool Detour::check_progress(const Monster& monster, float range) {
    constexpr int check_ticks = 30;
    constexpr float least_progress = 0.25F;  // Of what it would walk in the open.
    constexpr float target_has_moved = 0.5F;

    const int now = monster.scene().now();
    if (glm::distance(target_then_, monster.target.place) > target_has_moved) place_.reset();
    if (now - std::exchange(asked_at_, now) > check_ticks) ticks_ = 0;
    if (ticks_++ == 0) checked_at_ = monster.position;
    if (ticks_ <= check_ticks) return false;

    ticks_ = 0;
    const float in_the_open = monster.basics.speed * tick_seconds * check_ticks;
    if (glm::distance(checked_at_, monster.position) >= in_the_open * least_progress) return false;
    held_up_until_ = now + check_ticks * 4;
    place_ = place_to_attack_from(monster, range);
    target_then_ = monster.target.place;
    return true;
}

}  // namespace sim
