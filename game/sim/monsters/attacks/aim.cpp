#include "game/sim/monsters/attacks/aim.hpp"

#include <algorithm>

#include "game/sim/monsters/monster.hpp"
#include "game/sim/monsters/monsters.hpp"
#include "game/sim/scene/scene.hpp"

namespace sim {

Area Aim::area() const {
    using enum AttackVerb;
    switch (attack.verb) {
        case cone: return this->cone();
        case combo: {
            // It lies where the lunge will end.
            const float gap = std::max(0.0F, distance() - attack.reach * 0.6F);
            Area swing = this->cone();
            swing.origin += direction * room_along(direction, std::min(gap, attack.distance));
            return swing;
        }
        case volley: {
            const float fan = attack.fan_degrees * static_cast<float>(attack.missiles - 1);
            const float sweep = attack.sweep_degrees();
            return {Area::Shape::cone, from, sweep == 0 ? direction : rotated(direction, sweep / 2),
                    attack.reach, std::min(fan + std::abs(sweep) + attack.spread, 360.0F)};
        }
        case burst:
        case fire_ring: return Area::circle(from, attack.reach);
        case eruption: return Area::circle(from, attack.blast_radius);
        case slam:
        case leap:
        case lob:
        case emerge:
        case mend: return Area::circle(centre(), attack.spread / 2);
        case lane:
        case shot:
        case ray:
        case dash:
        case charge:
        case hook:
        case trample: break;
    }
    return this->lane();
}

Vec Aim::step_to_friend() const {
    if (!target.is_a_friend || distance() <= std::max(attack.range, attack.reach)) return {};
    return toward_target() * room_along(toward_target(), distance() - attack.range * 0.8F);
}

/// How far the body can go that way before a wall or a shore, up to `most`.
float Aim::room_along(Vec way, float most) const {
    const float free = body.scene().terrain().free_length(from, way, most + body.radius, layer::ground);
    return std::max(0.0F, free - body.radius);
}

Area Aim::cone() const { return {Area::Shape::cone, from, direction, attack.reach, attack.spread}; }

/// It ends at the first wall.
Area Aim::lane() const {
    const float free = body.scene().terrain().free_length(from, direction, attack.reach);
    return {Area::Shape::lane, from, direction, free, attack.spread};
}

/// On the target, or as near to it as the attack reaches. If the target is only a place, on the nearest foe
/// ahead, even behind a wall.
Vec Aim::landing_place() const {
    constexpr float ahead_degrees = 25;
    Vec place = from + toward_target() * std::min(attack.reach, distance());
    if (!target.is_a_place) return place;
    float nearest = attack.reach;
    for (const Monster* other : body.monsters().all()) {
        const Vec offset = other->position - from;
        if (!other->alive() || other->side == body.side || other->side == Side::neutral || other->is_buried())
            continue;
        if (glm::length(offset) > nearest) continue;
        if (!within_degrees(direction, unit_or(offset, direction), ahead_degrees)) continue;
        nearest = glm::length(offset);
        place = other->position;
    }
    return place;
}

/// Of a round blow. Only a lob passes a wall: any other stops short, or it would spread on the far side.
Vec Aim::centre() const {
    constexpr float margin = 0.1F;
    const Terrain& terrain = body.scene().terrain();
    if (attack.verb == AttackVerb::slam)
        return from +
               direction * (terrain.free_length(from, direction, attack.reach + body.radius) - body.radius);
    if (attack.verb == AttackVerb::leap)
        return from + direction * room_along(direction, std::min(attack.reach, distance()));
    const Vec place = landing_place();
    if (attack.verb == AttackVerb::lob) return place;
    const bool walks_there = attack.verb == AttackVerb::emerge && body.role != Role::echo;
    const Vec way = unit_or(place - from, direction);
    const float free = terrain.free_length(from, way, glm::distance(from, place) + margin,
                                           walks_there ? layer::ground : layer::wall);
    return from + way * std::max(0.0F, free - margin);
}

std::optional<Geyser> Aim::geyser_at_target() const {
    const bool erupts = attack.verb == AttackVerb::eruption;
    if (!erupts && (!attack.far_geyser || distance() <= attack.reach)) return std::nullopt;
    if (!(target.actor || target.is_a_place) || !body.scene().terrain().in_sight(from, target.place))
        return std::nullopt;
    return erupts ? Geyser{attack.damage, attack.spread, attack.tell_ticks} : attack.far_geyser;
}

/// Number 0 is under the target, and the others make a ring. Its first gap is toward the attacker.
std::optional<Vec> Aim::place_of_geyser(int number) const {
    const Terrain& terrain = body.scene().terrain();
    Vec place = target.place;
    if (number > 0) {
        const float degrees = 360 * (static_cast<float>(number) - 0.5F) / static_cast<float>(attack.geysers);
        place += rotated(-toward_target() * attack.reach, degrees);
    }
    const bool is_open = !terrain.plan().is_solid(place) && terrain.in_sight(target.place, place);
    return is_open ? std::optional{place} : std::nullopt;
}

}  // namespace sim
