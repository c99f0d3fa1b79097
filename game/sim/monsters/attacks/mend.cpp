#include "game/sim/monsters/attacks/mend.hpp"

#include <algorithm>
#include <tuple>

#include "game/sim/monsters/cuts.hpp"
#include "game/sim/monsters/monster.hpp"

namespace sim::verbs {
namespace {

/// How much it needs mending, or 0 if it cannot be mended. The limit on mends makes every fight end.
int need_of(const Actor& other, const Fighter& mender, const Attack& mend) {
    constexpr int need_of_a_cut = 1000;
    if (!other.alive() || other.times_mended() >= mend.mends) return 0;
    const int missing = other.max_health - other.health;
    if (other.role != Role::monster) return other.role == Role::hero ? missing : 0;

    const auto& monster = static_cast<const Monster&>(other);
    if (&monster.species == &mender.species || monster.basics.boss || monster.is_buried()) return 0;
    return missing + (monster.has_lost_a_move() ? need_of_a_cut : 0);
}

bool covers_an_enemy(const Fighter& mender, const Area& area) {
    return std::ranges::any_of(mender.monsters().all(), [&](const Monster* other) {
        return other->alive() && other->side == Side::enemy && !other->is_buried() &&
               area.covers(other->position, other->radius) &&
               mender.scene().terrain().in_sight(area.origin, other->position);
    });
}

}  // namespace

const Actor* neediest(const Fighter& mender, const Attack& mend) {
    const Scene& scene = mender.scene();
    const Actor* chosen = nullptr;
    int greatest = 0;
    scene.visit_near(Side::neutral, mender.position, mend.reach, [&](const Actor& other) {
        const int need = other.side == mender.side ? need_of(other, mender, mend) : 0;
        if (need <= greatest || glm::distance(other.position, mender.position) > mend.reach) return;
        if (!scene.is_on_screen(other.position) || !scene.terrain().in_sight(mender.position, other.position))
            return;
        chosen = &other;
        greatest = need;
    });
    return chosen;
}

void Mend::begin_warning() {
    warning_stays = true;
    signs.thread_to = attack.is_given ? target().actor : aimed_at.ally();
}

void Mend::follow() {
    if (warning_left == attack.steady_ticks) return;
    if (const Actor* patient = scene().find(*signs.thread_to)) warning->origin = patient->position;
    fighter.face(unit_or(warning->origin - fighter.position, fighter.aim));
}

void Mend::land(const Area& area) {
    // The hero's echo heals him only if it hits an enemy.
    if (fighter.is_heros_echo() && covers_an_enemy(fighter, area)) signs.thread_to = fighter.owner();
    Actor* patient = scene().find(*signs.thread_to);
    const StrikeId blow = strike(area);
    if (patient != nullptr) std::ignore = patient->first_touch(blow);  // So that the blow spares it.
    if (patient == nullptr || need_of(*patient, fighter, attack) == 0) {
        signs.thread_to = ActorId{};
    } else if (patient->role == Role::hero) {
        patient->be_mended(fighter.at_its_strength(attack.hero_healing));
    } else {
        patient->be_mended(attack.healing);
        restore_moves(static_cast<Monster&>(*patient));
    }
}

}  // namespace sim::verbs
