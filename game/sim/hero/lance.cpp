#include "game/sim/hero/lance.hpp"

#include "game/sim/hero/hero.hpp"
#include "game/sim/monsters/damage.hpp"
#include "game/sim/scene/event.hpp"

namespace sim {
namespace {

struct Ray {
    Vec from;
    Vec direction;
    const Actor* leaving = nullptr;  ///< Whom it has just bounced off.
};

struct Stop {
    physics::RayHit hit;
    Monster* enemy = nullptr;
};

bool stops_ray(const Monster& monster, const Ray& ray) {
    return monster.alive() && monster.side != Side::ally && !monster.is_untouchable() &&
           &monster != ray.leaving;
}

/// The nearest enemy in sight that is close enough to the line.
const Monster* target_of(const Hero& hero, const Ray& ray, float most_degrees) {
    const Monster* target = nullptr;
    float nearest = hero.tuning.lance.range;
    for (const Monster* monster : hero.monsters().all()) {
        const float distance = glm::distance(ray.from, monster->position) - monster->radius;
        if (!stops_ray(*monster, ray) || !monster->holds_the_room() || is_warded(*monster) ||
            distance > nearest)
            continue;
        const Vec toward = unit_or(monster->position - ray.from, ray.direction);
        if (!within_degrees(ray.direction, toward, most_degrees)) continue;
        if (!hero.scene().terrain().in_sight(ray.from, monster->position)) continue;
        nearest = distance;
        target = monster;
    }
    return target;
}

Vec bent_direction(const Hero& hero, const Ray& ray, float most_degrees) {
    const Monster* target = target_of(hero, ray, most_degrees);
    return target != nullptr ? unit_or(target->position - ray.from, ray.direction) : ray.direction;
}

std::optional<Stop> first_stop(Hero& hero, const Ray& ray) {
    std::optional<Stop> stop;
    float length = hero.tuning.lance.range;
    if (const auto wall = hero.scene().terrain().first_wall(ray.from, ray.from + ray.direction * length)) {
        stop = Stop{*wall};
        length = glm::distance(ray.from, wall->point);
    }
    for (Monster* monster : hero.monsters().all()) {
        if (!stops_ray(*monster, ray)) continue;
        const auto distance = ray_to_circle(ray.from, ray.direction, {monster->position, monster->radius});
        if (!distance || *distance > length) continue;
        length = *distance;
        const Vec point = ray.from + ray.direction * length;
        stop = Stop{{point, unit_or(point - monster->position, -ray.direction)}, monster};
    }
    return stop;
}

}  // namespace

const Monster* lance_target(const Hero& hero, float most_degrees) {
    return target_of(hero, {hero.position, input::unit_vector(hero.facing)}, most_degrees);
}

void fire_lance(Hero& hero) {
    const LanceTuning& tuning = hero.tuning.lance;
    const HeroStats stats = hero.stats();

    Ray ray{hero.position, input::unit_vector(hero.facing)};
    for (int stretch = 0; stretch <= stats.lance_bounces; ++stretch) {
        ray.direction =
            bent_direction(hero, ray, stretch == 0 ? tuning.bend_degrees : stats.bounce_bend_degrees);
        const std::optional<Stop> stop = first_stop(hero, ray);
        const float length = stop ? glm::distance(ray.from, stop->hit.point) : tuning.range;
        hero.emit(event::Lance{{Area::Shape::lane, ray.from, ray.direction, length}, stretch});
        if (!stop) return;

        const auto [point, normal] = stop->hit;
        const ActorId target = stop->enemy != nullptr ? stop->enemy->id : ActorId{};
        hero.scene().emit({hero.id, point, event::Impact{point, normal, target}});
        hero.monsters().make_noise(hero.id, point + normal * hero.radius);
        if (stop->enemy != nullptr) {
            hero.scene().combat().land(*stop->enemy, {hero.id, hero.side, Source::lance, tuning.damage,
                                                      Force::light, tuning.knockback, 0, ray.direction});
        }
        constexpr float off_the_surface = 0.02F;
        ray = {point + normal * off_the_surface, glm::reflect(ray.direction, normal), stop->enemy};
    }
}

}  // namespace sim
