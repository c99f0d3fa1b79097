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

/// Or `best`, if it has a target and no other is nearer.
[[gnu::noinline]] const Actor* nearest_foe(const Monster& monster, const Actor* best, bool roused) {
    const Scene& scene = monster.scene();
    const MonsterTuning& basics = monster.basics;
    // The hero's allies look further, or they would stand idle while he fights.
    float nearest = roused || monster.side == Side::ally ? basics.give_up_range : basics.notice_range;
    if (best != nullptr) nearest = std::min(nearest, monster.target_distance());
    scene.visit_near(monster.side, monster.position, nearest, [&](const Actor& other) {
        if (&other == best || !is_foe(monster, other)) return;
        const float distance = glm::distance(monster.position, other.position);
        if (distance > nearest) return;
        if (!roused && !monster.is_in_its_cone(unit_or(other.position - monster.position, {}))) return;
        if (!roused && !basics.swarms && !scene.terrain().in_sight(monster.position, other.position)) return;
        best = &other;
        nearest = distance;
    });
    return best;
}

void take_target(Monster& monster, const Actor* chosen) {
    monster.target.actor = chosen != nullptr ? chosen->id : ActorId{};
    if (chosen != nullptr) monster.target.place = chosen->position;
}

}  // namespace

bool has_a_turn(const Monster& monster, float range) {
    if (!monster.is_in_view()) return false;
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

const Actor* Monster::look(const Actor* current, bool roused) const {
    const bool keeps_it = current != nullptr && !is_due(*this, scene().tuning().rethink_ticks);
    return keeps_it ? current : nearest_foe(*this, current, roused);
}

void Monster::provoked(const Blow& blow) {
    if (const Actor* attacker = scene().find(blow.from)) alert(*this, *attacker);
}

void alert(Monster& monster, const Actor& other) {
    if (!monster.has_target() && is_foe(monster, other)) take_target(monster, &other);
}

void find_another_target(Monster& monster) { take_target(monster, monster.look(nullptr, true)); }

void perceive(Monster& monster) {
    const Actor* current = nullptr;
    if (monster.target.actor) {
        current = monster.scene().find(monster.target.actor);
        if (current == nullptr || !is_foe(monster, *current)) {
            find_another_target(monster);
            if (monster.is_attacking() && monster.has_target()) monster.interrupt({.by_new_target = true});
            return;
        }
        monster.target.place = current->position;
    }
    if (monster.is_attacking()) return;
    const bool gives_up = monster.target_distance() > monster.basics.give_up_range;
    const Actor* chosen = monster.look(gives_up ? nullptr : current, false);
    if (chosen != current) take_target(monster, chosen);
}

}  // namespace sim
