#include "game/sim/monsters/walking.hpp"

#include "game/sim/monsters/senses.hpp"

namespace sim {
namespace {

// What is `noinline` here is rare, and would slow down the common path if it were part of it.

/// Bends that way to keep clear of the other monsters.
Vec steered(const Monster& monster, Vec wish) {
    const int number = monster.walk.crowd_number;
    return number < 0 ? wish : monster.monsters().crowd().steer(number, wish);
}

/// Or the hero could wall himself in with pots and crates.
[[gnu::noinline]] void smash_props_in_the_way(Monster& monster) {
    constexpr float touching = 0.1F;
    Scene& scene = monster.scene();
    if (monster.basics.flies) return;
    scene.visit_near(monster.side, monster.position, monster.radius + touching, [&](const Actor& other) {
        if (other.role != Role::fixture || !other.body) return;
        if (glm::distance(monster.position, other.position) > monster.radius + other.radius + touching)
            return;
        if (scene.terrain().in_sight(monster.position, other.position))
            scene.combat().deal(other.id, {monster.id, monster.side, Source::monster});
    });
}

// This and the next are kept out of line, so that a swarm's usual tick saves no registers for them.
[[gnu::noinline]] void find_the_way(Monster& monster) {
    const Vec goal = monster.walk.detour.goal(monster.target.place);
    const nav::Pathfinder& ways = monster.scene().terrain().ways(monster.basics.flies);
    const Vec waypoint = ways.waypoint(monster.position, goal, monster.radius).value_or(goal);
    const Vec wish = unit_or(waypoint - monster.position, {});
    monster.walk.heading = steered(monster, wish);
    monster.turn_toward(unit_or(wish, monster.aim));
}

[[gnu::noinline]] void wait_in_range(Monster& monster, float range, float pace) {
    if (!monster.sees_target()) return approach(monster, range, pace);
    monster.turn_toward(monster.toward_target());
    monster.walk.velocity = steered(monster, {}) * monster.basics.speed;
}

}  // namespace

void approach(Monster& monster, float range, float pace) {
    // Among thousands, nobody notices a way that is a few ticks old.
    constexpr int swarm_replan_ticks = 4;
    const bool swarms = monster.basics.swarms;
    if ((!swarms || monster.monsters().crowd_rules().swarm_takes_detours) &&
        monster.walk.detour.check_progress(monster, range))
        smash_props_in_the_way(monster);
    if (!swarms || is_due(monster, swarm_replan_ticks)) find_the_way(monster);
    monster.walk.velocity = monster.walk.heading * monster.basics.speed * pace;
}

void close_in(Monster& monster, float range, float pace) {
    monster.target_within(range) ? wait_in_range(monster, range, pace) : approach(monster, range, pace);
}

void walk_along(Monster& monster, Vec direction, float pace) {
    monster.turn_toward(direction);
    monster.walk.velocity = steered(monster, direction) * monster.basics.speed * pace;
}

}  // namespace sim
