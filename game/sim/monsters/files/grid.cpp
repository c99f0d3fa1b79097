#include "game/sim/monsters/files/grid.hpp"

#include <glm/common.hpp>

#include "game/sim/monsters/files/file_monster.hpp"

namespace sim::files {
namespace {

bool takes_up_room(const Actor& actor) {
    if (!actor.body || actor.role == Role::echo) return false;
    return actor.role != Role::monster || !actor.is_untouchable();
}

/// Whether that is true of anybody else nearby.
bool is_anybody(const FileMonster& monster, const auto& fits) {
    constexpr float two_tiles_and_more = 3;
    bool found = false;
    monster.scene().visit_near(Side::neutral, monster.position, two_tiles_and_more, [&](const Actor& other) {
        found = found || (&other != &monster && takes_up_room(other) && fits(other));
    });
    return found;
}

}  // namespace

Vec tile_at(Vec place) { return glm::floor(place) + 0.5F; }

Vec spot(const FileMonster& monster, Vec place) { return monster.is_on_the_grid() ? tile_at(place) : place; }

float distance_between(const FileMonster& monster, Vec place) {
    return glm::distance(spot(monster, monster.position), spot(monster, place));
}

Vec along_an_axis(Vec direction) {
    const Vec size = glm::abs(direction);
    return glm::sign(size.x >= size.y ? Vec{direction.x, 0} : Vec{0, direction.y});
}

bool is_blocked(const FileMonster& monster, Vec direction) {
    constexpr float nearly_touching = 0.15F;
    const bool steps = monster.is_on_the_grid();
    const Vec way = steps ? along_an_axis(direction) : direction;
    const Vec from = spot(monster, monster.position);
    const float needed = steps ? 1 : monster.radius + nearly_touching;
    const physics::Layers in_the_way = monster.basics.flies ? layer::wall : layer::ground;
    if (monster.scene().terrain().free_length(from, way, needed, in_the_way) < needed) return true;
    return is_anybody(monster, [&](const Actor& other) {
        if (steps) return tile_at(other.position) == from + way;
        return glm::distance(other.position, from + way * needed) < other.radius;
    });
}

Vec step_toward(const FileMonster& monster, Vec place) {
    const Vec offset = tile_at(place) - tile_at(monster.position);
    const Vec first = along_an_axis(offset);
    const Vec second = glm::sign(offset) - first;
    return second != Vec{} && is_blocked(monster, first) && !is_blocked(monster, second) ? second : first;
}

void begin_step(FileMonster& monster, Vec direction) {
    const Vec way = along_an_axis(direction);
    if (way == Vec{}) return;
    monster.face(way);
    const Vec next = tile_at(monster.position) + way;
    const auto has_taken_it = [&](const Actor& other) {
        return other.role == Role::monster && static_cast<const Monster&>(other).next_tile() == next;
    };
    if (!is_blocked(monster, way) && !is_anybody(monster, has_taken_it)) monster.tile = next;
}

void walk_to_its_tile(FileMonster& monster) {
    const int beat = monster.blueprint().grid_ticks;
    const int ticks_left = beat - monster.scene().ticks_played() % beat;
    constexpr float close_enough = 0.001F;
    const Vec rest = monster.tile - monster.position;
    if (glm::length(rest) > close_enough)
        monster.walk.velocity = rest / (static_cast<float>(ticks_left) * tick_seconds);
}

}  // namespace sim::files
