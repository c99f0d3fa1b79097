#include "game/sim/monsters/senses.hpp"

#include <algorithm>

namespace sim {
namespace {

/// A shot or a charge at one of the hero's allies can go on and hit the hero.
bool could_hit_hero_unseen(const Monster& monster, float range) {
    constexpr float line_of_fire_degrees = 45;
    const Scene& scene = monster.scene();
    const Vec toward_hero = unit_or(scene.hero().position - monster.position, monster.aim);
    return monster.side == Side::enemy && range > scene.tuning().screen_up / 2 &&
           !scene.is_on_screen(monster.position) &&
           within_degrees(monster.toward_target(), toward_hero, line_of_fire_degrees);
}

void take_target(Monster& monster, const Actor* chosen) {
    monster.target.actor = chosen != nullptr ? chosen->id : ActorId{};
    if (chosen != nullptr) monster.target.place = chosen->position;
}

}  // namespace

bool may_attack(const Monster& monster, float range) {
    return may_attack_over_walls(monster, range) && monster.sees_target();
}

bool may_attack_over_walls(const Monster& monster, float range) {
    if (monster.rest_ticks > 0 || !monster.target_within(range) || !monster.is_in_view()) return false;
    if (monster.target.actor != monster.scene().hero().id) return !could_hit_hero_unseen(monster, range);
    return monster.monsters().has_a_turn_free();
}

bool has_clear_run(const Monster& monster) {
    if (!monster.sees_target()) return false;
    const Terrain& terrain = monster.scene().terrain();
    const Vec from = monster.position;
    const Vec to = monster.target.place;
    constexpr float too_near_for_the_grid = 1;
    if (!monster.target_within(monster.radius + too_near_for_the_grid))
        return terrain.ways(monster.basics.flies).grid().is_clear(from, to, monster.radius);
    const Vec flank = sideways(monster.toward_target()) * monster.radius * 0.9F;
    return terrain.in_sight(from + flank, to + flank) && terrain.in_sight(from - flank, to - flank);
}

Vec open_direction(const Monster& monster, Vec wanted) {
    const nav::ClearanceGrid& grid = monster.scene().terrain().ways(monster.basics.flies).grid();
    constexpr float look_ahead = 1.5F;
    for (const float degrees : {0.0F, 45.0F, -45.0F, 90.0F, -90.0F}) {
        const Vec direction = rotated(wanted, degrees);
        const Vec ahead = monster.position + direction * (monster.radius + look_ahead);
        if (grid.is_clear(monster.position, ahead, monster.radius)) return direction;
    }
    return wanted;
}

const Actor* Monster::look(bool roused) const {
    const Actor* best = scene().find(target.actor);
    if (best != nullptr && !is_due(*this, scene().tuning().rethink_ticks)) return best;
    // The hero's allies look further, or they would stand idle while he fights.
    float nearest = roused || side == Side::ally ? basics.give_up_range : basics.notice_range;
    if (best != nullptr) nearest = std::min(nearest, target_distance());
    for (const Actor* other : scene().candidates_for(side)) {
        if (!is_foe(*this, *other) || other == best) continue;
        const float distance = glm::distance(position, other->position);
        if (distance > nearest) continue;
        if (!roused && !basics.swarms && !scene().terrain().in_sight(position, other->position)) continue;
        best = other;
        nearest = distance;
    }
    return best;
}

void Monster::provoked(const Blow& blow) {
    if (const Actor* attacker = scene().find(blow.from)) alert(*this, *attacker);
}

void alert(Monster& monster, const Actor& other) {
    if (!monster.has_target() && is_foe(monster, other)) take_target(monster, &other);
}

void find_another_target(Monster& monster) {
    take_target(monster, nullptr);
    take_target(monster, monster.look(true));
}

void perceive(Monster& monster) {
    const Actor* old = monster.scene().find(monster.target.actor);
    if (monster.has_target() && (old == nullptr || !is_foe(monster, *old))) {
        find_another_target(monster);
        if (monster.is_attacking() && monster.has_target()) monster.interrupt({.by_new_target = true});
        return;
    }
    take_target(monster, old);
    if (monster.is_attacking()) return;
    if (monster.target_distance() > monster.basics.give_up_range) take_target(monster, nullptr);
    take_target(monster, monster.look(false));
}

}  // namespace sim
