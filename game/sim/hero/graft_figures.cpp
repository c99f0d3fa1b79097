#include "game/sim/hero/graft_figures.hpp"

#include <algorithm>

#include "game/sim/hero/hero.hpp"
#include "game/sim/hero/sever.hpp"

namespace sim {
namespace {

constexpr Vec east{1, 0};

int damage_at(const Hero& hero, Move move, int strength_percent) {
    return heros_echo_damage(hero.scene().tuning(), hero.monsters().tuning().attack(move).damage,
                             strength_percent);
}

/// `Aim::area` with no walls. A test holds the two together.
Area blow_in_the_open(const Attack& attack, float distance) {
    using enum AttackVerb;
    switch (attack.verb) {
        case cone:
        case combo: return {Area::Shape::cone, {}, east, attack.reach, attack.spread};
        case volley: {
            const float fan = attack.fan_degrees * static_cast<float>(attack.missiles - 1);
            return {Area::Shape::cone, {}, east, attack.reach, std::min(fan + attack.spread, 360.0F)};
        }
        case burst:
        case fire_ring: return Area::circle({}, attack.reach);
        case eruption: return Area::circle({}, attack.blast_radius);
        case slam: return Area::circle(east * attack.reach, attack.spread / 2);
        case leap:
        case lob:
        case emerge:
        case mend: return Area::circle(east * std::min(attack.reach, distance), attack.spread / 2);
        case lane:
        case shot:
        case ray:
        case dash:
        case charge:
        case hook:
        case trample: break;
    }
    return {Area::Shape::lane, {}, east, attack.reach, attack.spread};
}

}  // namespace

GraftFigures figures_of(const Hero& hero, Trigger trigger, const Graft& graft) {
    return {graft.stacks, damage_at(hero, graft.move, graft_strength_percent(hero, graft)),
            graft_rest_ticks(hero, trigger)};
}

int damage_when_thrown(const Hero& hero, Move move) {
    return damage_at(hero, move, EchoOrder{}.strength_percent);
}

std::vector<Area> areas_in_the_open(const Attack& attack, float distance) {
    std::vector areas{blow_in_the_open(attack, distance)};
    if (attack.verb != AttackVerb::eruption) return areas;
    const Vec target = east * distance;
    areas.push_back(Area::circle(target, attack.spread / 2));
    for (int number = 0; number < attack.geysers; ++number) {
        const float degrees = 360 * (static_cast<float>(number) + 0.5F) / static_cast<float>(attack.geysers);
        areas.push_back(Area::circle(target + rotated(-east * attack.reach, degrees), attack.spread / 2));
    }
    return areas;
}

}  // namespace sim
