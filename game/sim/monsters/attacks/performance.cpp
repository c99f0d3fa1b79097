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

// In the order of `AttackVerb`. A verb that only strikes its area needs no class of its own.
constexpr auto makers =
    makers_of<Performance, Performance, Performance, Performance, Shot, Ray, Combo, Dash, Leap, Volley,
              Performance, Charge, Lob, FireRing, Emerge, Hook, Mend, Trample>;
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

Target Performance::target() const {
    if (aimed_at.is_a_place) return aimed_at;
    const Actor* actor = scene().find(aimed_at.actor);
    if (actor == nullptr) return fighter.target;
    return {.actor = actor->id, .place = actor->position, .is_a_friend = aimed_at.is_a_friend};
}

void Performance::warn() {
    if (!attack.keeps_facing) fighter.face(aim().toward_target());
    warning = aim().area();
    aim().visit_geysers([this](const Geyser& geyser, const Area& area) {
        Blow fire = blow_of(geyser.damage);
        fire.source = Source::fire;
        scene().combat().lay(
            {{area, fire, scene().combat().new_strike_id()}, fighter.warning_length(geyser.tell_ticks)});
    });
    begin_warning();
}

void Performance::follow() {
    fighter.face(aim().toward_target());
    warning = aim().area();
}

Blow Performance::blow_of(int damage) const {
    Blow made = fighter.blow_of(damage);
    made.move = attack.move.name();
    made.is_given = attack.is_given;
    made.hurts_all = attack.hurts_all && fighter.role == Role::monster;
    if (attack.is_given) made.attack = id_of_its_blows;
    return made;
}

StrikeId Performance::strike(const Area& shown, const Area& hurt, const Blow& dealt) const {
    const StrikeId id = scene().combat().new_strike_id();
    scene().combat().strike({hurt, dealt, id});
    fighter.emit(event::Strike{shown, Source::monster, attack.damage, attack.is_given});
    return id;
}

}  // namespace sim
