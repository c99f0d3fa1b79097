#include "game/sim/monsters/attacks/performance.hpp"

#include <algorithm>
#include <array>

#include "game/sim/monsters/attacks/blows.hpp"
#include "game/sim/monsters/attacks/fire.hpp"
#include "game/sim/monsters/attacks/mend.hpp"
#include "game/sim/monsters/attacks/missiles.hpp"
#include "game/sim/monsters/attacks/runs.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/scene/event.hpp"

namespace sim {
namespace verbs {
namespace {

template <class Verb>
std::shared_ptr<Performance> make(Fighter& fighter, const Attack& attack) {
    return std::allocate_shared<Verb>(std::pmr::polymorphic_allocator<>{&fighter.scene().memory()}, fighter,
                                      attack);
}

template <class... Verb>
constexpr std::array makers_of{make<Verb>...};

// In the order of `AttackVerb`.
constexpr auto makers = makers_of<Cone, Lane, Slam, Burst, Shot, Ray, Combo, Dash, Leap, Volley, Eruption,
                                  Charge, Lob, FireRing, Emerge, Hook, Mend, Trample>;
static_assert(makers.size() == fsm::names<AttackVerb>.size());

}  // namespace
}  // namespace verbs

std::shared_ptr<Performance> make_performance(Fighter& fighter, const Attack& attack) {
    return verbs::makers.at(static_cast<std::size_t>(attack.verb))(fighter, attack);
}

int Performance::length() const {
    using enum AttackStep;
    if (steps.is_in(over)) return age;
    // At least 1, so that a timer which leaves the state never takes the place of the blow's own update.
    const int from_recovery = std::max(1, attack.recover_ticks);
    const int from_blow = run_ticks + from_recovery;
    const int from_warning = fighter.warning_length(attack.tell_ticks) + from_blow;
    const int from_step = steps.is_in(recovery) ? from_recovery
                          : steps.is_in(blow)   ? from_blow
                                                : from_warning;
    const int step_began = steps.is_in(waiting) ? age : age - steps.ticks();
    return step_began + from_step + (attack.repeat - std::max(1, blows_begun)) * from_warning;
}

/// A warning that lies ahead of the body stops at a wall, or the blow would fall on the far side.
[[gnu::noinline]] void Performance::carry_warning() {
    constexpr float short_of_the_wall = 0.05F;
    if (!warning || warning_stays) return;
    warning->origin += fighter.position - fighter.last_position;
    if (glm::distance(warning->origin, fighter.position) < fighter.radius / 2) return;
    if (const auto wall = scene().terrain().first_wall(fighter.position, warning->origin))
        warning->origin = wall->point + wall->normal * short_of_the_wall;
}

void Performance::follow() {
    fighter.face(fighter.toward_target());
    warning = aim();
}

Blow Performance::blow_of(int damage) const {
    Blow made = fighter.blow_of(damage);
    made.move = attack.move.name();
    return made;
}

StrikeId Performance::strike(const Area& shown, const Area& hurt, const Blow& dealt) const {
    const StrikeId id = scene().combat().new_strike_id();
    scene().combat().strike({hurt, dealt, id});
    fighter.emit(event::Strike{shown, Source::monster, attack.damage});
    return id;
}

Area Performance::cone_ahead() const {
    return {Area::Shape::cone, fighter.position, fighter.aim, attack.reach, attack.spread};
}

Area Performance::lane_ahead() const {
    const float free = scene().terrain().free_length(fighter.position, fighter.aim, attack.reach);
    return {Area::Shape::lane, fighter.position, fighter.aim, free, attack.spread};
}

Vec Performance::landing_place() const {
    constexpr float ahead_degrees = 25;
    Vec place =
        fighter.position + fighter.toward_target() * std::min(attack.reach, fighter.target_distance());
    if (!fighter.target.is_a_place) return place;

    float nearest = attack.reach;
    for (const Monster* other : fighter.monsters().all()) {
        const Vec offset = other->position - fighter.position;
        if (!other->alive() || other->side == fighter.side || other->is_buried()) continue;
        if (glm::length(offset) > nearest) continue;
        if (!within_degrees(fighter.aim, unit_or(offset, fighter.aim), ahead_degrees)) continue;
        nearest = glm::length(offset);
        place = other->position;
    }
    return place;
}

void Performance::open_geyser(const Geyser& geyser, Vec place) const {
    if (scene().terrain().plan().is_solid(place)) return;
    Blow fire = blow_of(geyser.damage);
    fire.source = Source::fire;
    scene().combat().lay({{Area::circle(place, geyser.diameter / 2), fire, scene().combat().new_strike_id()},
                          fighter.warning_length(geyser.tell_ticks)});
}

}  // namespace sim
