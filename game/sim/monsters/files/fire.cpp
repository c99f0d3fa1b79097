#include "game/sim/monsters/files/fire.hpp"

#include <algorithm>

#include "game/sim/monsters/files/attack_parts.hpp"
#include "game/sim/scene/scene.hpp"

namespace sim::files {
namespace {

using enum Parameter;

/// Ends the warning with its blow, and gives that blow's number.
AttackId blast(FileMonster& monster, const AttackTuning& attack) {
    const AttackId id = monster.scene().combat().new_attack();
    strike_with(monster, attack, {monster.warning().value_or(Area{}), monster.blow_of(attack.damage), id});
    return id;
}

/// It burns until its time is up, or its maker dies. At first it spares whoever the blast has just hit.
void light_fire(FileMonster& monster, const Action& action, const Area& area, AttackId blast) {
    constexpr int pulse_ticks = 30;
    Combat& combat = monster.scene().combat();
    const FloorPlan& plan = monster.scene().terrain().plan();
    if (monster.whole(action, burn_ticks) == 0 || std::ssize(combat.patches()) >= most_fires) return;
    if (plan.is_solid(area.origin) || plan.is_flooded(area.origin)) return;

    // With no force, or an echo's fire would hold a monster staggered for as long as it burned.
    Blow blow = monster.blow_of(0);
    blow.source = Source::fire;
    blow.damage = at_its_strength(monster, monster.whole(action, burn_damage));
    blow.force = Force::none;
    blow.knockback = 0;
    blow.freeze_ticks = 0;
    combat.lay({.strike = {area, blow, blast},
                .burn_ticks = monster.whole(action, burn_ticks),
                .pulse_ticks = pulse_ticks});
}

}  // namespace

fsm::Task lob(FileMonster& monster, fsm::TaskHost& /*host*/, const Action& action) {
    const AttackTuning attack = monster.attack_of(action);
    const Area area = Area::circle(landing_place(monster, attack.reach), attack.spread / 2);
    monster.pot_flight_ticks =
        std::min(monster.whole(action, flight_ticks), monster.warning_length(attack.tell_ticks));
    monster.warn_from_afar(area, attack.tell_ticks);
    co_await fsm::ticks(attack.tell_ticks - monster.pot_flight_ticks);
    monster.emit(event::Shoot{monster.aim});
    co_await fsm::ticks(monster.pot_flight_ticks);

    light_fire(monster, action, area, blast(monster, attack));
    co_await fsm::ticks(attack.recover_ticks);
}

void forget_pot(FileMonster& monster, const Action& /*action*/) { monster.pot_flight_ticks = 0; }

fsm::Task fire_ring(FileMonster& monster, fsm::TaskHost& /*host*/, const Action& action) {
    const AttackTuning attack = monster.attack_of(action);
    monster.warn(Area::circle(monster.position, attack.reach), attack.tell_ticks);
    co_await fsm::ticks(attack.tell_ticks);

    const AttackId blast_id = blast(monster, attack);
    const int total = monster.whole(action, flames);
    const float radius = std::min(attack.spread / 2, attack.reach);
    for (int flame = 0; flame < total; ++flame) {
        const float degrees = 360.0F * static_cast<float>(flame) / static_cast<float>(total);
        const Vec place = monster.position + rotated({attack.reach - radius, 0}, degrees);
        if (monster.scene().terrain().in_sight(monster.position, place))
            light_fire(monster, action, Area::circle(place, radius), blast_id);
    }
    co_await fsm::ticks(attack.recover_ticks);
}

}  // namespace sim::files
