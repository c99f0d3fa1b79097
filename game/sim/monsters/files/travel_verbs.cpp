// The verbs that take a monster somewhere with no thought of a fight.
#include <algorithm>

#include "game/sim/monsters/files/file_monster.hpp"
#include "game/sim/monsters/files/grid.hpp"
#include "game/sim/monsters/files/words.hpp"
#include "game/sim/monsters/senses.hpp"

namespace sim::files {
namespace {

using enum Parameter;

void face_its_way(FileMonster& monster, const Action& action) {
    if (action.way) monster.face(input::unit_vector(*action.way));
}

void march(FileMonster& monster, const Action& action) {
    if (!is_blocked(monster, monster.aim))
        monster.walk.velocity = monster.aim * monster.basics.speed * monster.real(action, pace);
}

Vec step_ahead(FileMonster& monster, const Action& /*action*/) { return monster.aim; }

fsm::Task turn(FileMonster& monster, fsm::TaskHost& /*host*/, const Action& action) {
    const Vec first = monster.aim;
    const float length = monster.real(action, ticks);
    for (int tick = 1; tick <= monster.whole(action, ticks); ++tick) {
        monster.face(rotated(first, monster.real(action, degrees) * static_cast<float>(tick) / length));
        co_await fsm::next_tick();
    }
}

/// At a place, or beside a body. On the grid, a step that is under way counts as taken.
bool is_there(const FileMonster& monster, const Target& goal) {
    constexpr float near = 0.3F;
    const Actor* other = monster.scene().find(goal.actor);
    const bool is_solid = other != nullptr && !other->is_untouchable();
    if (monster.is_on_the_grid())
        return glm::distance(monster.tile, tile_at(goal.place)) <= (is_solid ? 1 : 0);
    return glm::distance(monster.position, goal.place) <=
           near + (is_solid ? monster.radius + other->radius : 0);
}

void walk_there(FileMonster& monster, const Action& action) {
    if (monster.has_target() && !is_there(monster, monster.target))
        approach(monster, monster.radius, monster.real(action, pace));
}

Vec step_there(FileMonster& monster, const Action& /*action*/) {
    return monster.has_target() ? step_toward(monster, monster.target.place) : Vec{};
}

/// Off the grid it gives up a place that it cannot get to, so that no chart waits for ever.
fsm::Task arrive(FileMonster& monster, fsm::TaskHost& /*host*/, const Action& action) {
    constexpr int least_ticks_to_give_up = 120;
    for (int age = 0;; ++age) {
        co_await fsm::next_tick();
        const Target goal = monster.aim_of(action);
        if (!goal.is_set() || is_there(monster, goal)) break;
        if (age > least_ticks_to_give_up && monster.walk.detour.is_held_up(monster.scene().now())) break;
    }
}

void follow(FileMonster& monster, const Action& action) {
    if (!monster.has_target()) return;
    // It hurries when it is left behind, and slows as it comes up.
    const float gap = monster.target_distance() - monster.real(action, distance);
    close_in(monster, monster.real(action, distance),
             monster.real(action, pace) * std::clamp(gap, 0.5F, 2.0F));
}

Vec step_after(FileMonster& monster, const Action& action) {
    const bool is_near = distance_between(monster, monster.target.place) <= monster.real(action, distance);
    return is_near ? Vec{} : step_there(monster, action);
}

/// The path that the map gave it, or else the one that comes nearest to its home.
Mark path_of(const FileMonster& monster) {
    const FloorPlan& plan = monster.scene().terrain().plan();
    if (const Mark* own = plan.find_mark(monster.path_name)) return *own;
    const Mark* nearest = nullptr;
    float least = 0;
    for (const Mark& mark : plan.marks) {
        for (const Vec corner :
             std::span{mark.points}.first(mark.points.size() > 1 ? mark.points.size() : 0)) {
            if (nearest != nullptr && glm::distance(corner, monster.home) >= least) continue;
            nearest = &mark;
            least = glm::distance(corner, monster.home);
        }
    }
    if (nearest != nullptr) return *nearest;
    constexpr float longest_beat = 6;
    return {.points = {monster.position,
                       monster.position + monster.aim * monster.room_along(monster.aim, longest_beat)}};
}

/// A polygon is gone round, and a line is walked there and back.
void take_up_path(FileMonster& monster, const Action& /*action*/) {
    if (!monster.round.empty()) return;
    const Mark path = path_of(monster);
    monster.round = path.points;
    if (!path.is_closed && path.points.size() > 2)
        monster.round.insert(monster.round.end(), path.points.rbegin() + 1, path.points.rend() - 1);
    const auto away = [&](Vec corner) { return glm::distance(corner, monster.position); };
    monster.next_corner = std::ranges::min_element(monster.round, {}, away) - monster.round.begin();
}

void aim_at_next_corner(FileMonster& monster) {
    const auto corner = [&] {
        return Target{.place = monster.round[monster.next_corner], .is_a_place = true};
    };
    if (is_there(monster, corner())) monster.next_corner = (monster.next_corner + 1) % monster.round.size();
    monster.target = corner();
}

void patrol(FileMonster& monster, const Action& action) {
    aim_at_next_corner(monster);
    walk_there(monster, action);
}

Vec step_on_patrol(FileMonster& monster, const Action& action) {
    aim_at_next_corner(monster);
    return step_there(monster, action);
}

Vec any_way(FileMonster& monster, const Action& action) {
    if (distance_between(monster, monster.home) >= monster.real(action, distance))
        return unit_or(monster.home - monster.position, monster.aim);
    return rotated({1, 0}, monster.scene().random().between(0, 360));
}

void wander(FileMonster& monster, const Action& action) {
    if (monster.state().ticks % monster.whole(action, ticks) == 0 || monster.walk.heading == Vec{})
        monster.walk.heading = any_way(monster, action);
    walk_along(monster, open_direction(monster, monster.walk.heading), monster.real(action, pace));
}

}  // namespace

std::vector<Verb> travel_verbs() {
    return {
        {.name = "march",
         .help = "Walks straight ahead, and stands while its way is blocked",
         .parameters = {{pace, 1}},
         .extra = Extra::way,
         .enter = face_its_way,
         .move = march,
         .step = step_ahead},
        {.name = "turn",
         .help = "Turns where it stands, and is then done",
         .parameters = {{degrees, 90}, {ticks, 20}},
         .run = turn},
        {.name = "go_to",
         .help = "Goes to its target, and is done when it is there or has none",
         .parameters = {{pace, 1}},
         .move = walk_there,
         .step = step_there,
         .run = arrive},
        {.name = "follow",
         .help = "Stays within the distance of its target, and hurries if it is left behind",
         .parameters = {{distance, 2}, {pace, 1}},
         .move = follow,
         .step = step_after},
        {.name = "patrol",
         .help = "Walks its path in the map, and goes on from where it left off. With no path, to and fro",
         .parameters = {{pace, 1}},
         .enter = take_up_path,
         .move = patrol,
         .step = step_on_patrol},
        {.name = "wander",
         .help = "Takes a new way by chance every so many ticks, and stays within the distance of its home",
         .parameters = {{distance, 4}, {ticks, 60}, {pace, 0.5}},
         .move = wander,
         .step = any_way},
    };
}

}  // namespace sim::files
