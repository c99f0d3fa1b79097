#include "game/sim/monsters/files/threads.hpp"

#include <algorithm>

#include "game/sim/monsters/files/attack_parts.hpp"
#include "game/sim/monsters/files/words.hpp"
#include "game/sim/monsters/monsters.hpp"

namespace sim::files {
namespace {

using enum Parameter;

bool mends_with(const Action& action) {
    return action.verb != nullptr && action.verb->exit == forget_patient;
}

/// How much it needs mending, or 0 if it cannot be mended. The count of mends is what makes every fight end.
int need_of(const Actor& other, const FileMonster& mender, const Action& action) {
    constexpr int need_of_a_cut = 1000;
    if (!other.alive() || other.side != mender.side || other.role == Role::fixture || other.is_ghost())
        return 0;
    if (other.times_mended() >= mender.whole(action, mends)) return 0;
    const int missing = other.max_health - other.health;
    if (other.role == Role::hero) return missing;

    const auto& monster = static_cast<const Monster&>(other);
    if (&monster.species == &mender.species || monster.basics.boss || monster.is_buried()) return 0;
    return missing + (monster.has_lost_a_move() ? need_of_a_cut : 0);
}

/// Null if no friend in reach and in sight needs it.
const Actor* neediest(const FileMonster& mender, const Action& action) {
    const Scene& scene = mender.scene();
    const Actor* chosen = nullptr;
    int greatest = 0;
    for (const Actor* other : scene.actors()) {
        const int need = need_of(*other, mender, action);
        if (need <= greatest || glm::distance(other->position, mender.position) > mender.real(action, reach))
            continue;
        if (!scene.is_on_screen(other->position) ||
            !scene.terrain().in_sight(mender.position, other->position))
            continue;
        chosen = other;
        greatest = need;
    }
    return chosen;
}

bool covers_an_enemy(const Monster& mender, const Area& area) {
    return std::ranges::any_of(mender.monsters().all(), [&](const Monster* other) {
        return other->alive() && other->side == Side::enemy && !other->is_buried() &&
               area.covers(other->position, other->radius) &&
               mender.scene().terrain().in_sight(area.origin, other->position);
    });
}

void mend_patient(FileMonster& mender, const Action& action) {
    Actor* patient = mender.scene().find(mender.patient);
    if (patient == nullptr || need_of(*patient, mender, action) == 0) {
        mender.patient = {};
    } else if (patient->role == Role::hero) {
        patient->be_mended(at_its_strength(mender, mender.whole(action, hero_healing)));
    } else {
        patient->be_mended(mender.whole(action, healing));
        static_cast<Monster*>(patient)->restore_moves();
    }
}

/// On the target, or short of a wall that stands before it.
Vec place_in_sight(const Monster& monster, float most) {
    constexpr float short_of_the_wall = 0.1F;
    const Vec place = landing_place(monster, most);
    const auto wall = monster.scene().terrain().first_wall(monster.position, place);
    return wall ? wall->point + wall->normal * short_of_the_wall : place;
}

}  // namespace

fsm::Task hook(FileMonster& monster, fsm::TaskHost& /*host*/, const Action& action) {
    const AttackTuning attack = monster.attack_of(action);
    monster.warn(lane_ahead(monster, attack), attack.tell_ticks);
    co_await fsm::ticks(attack.tell_ticks);

    // A blow throws its victims away from its area's origin, so this one starts at the lane's far end.
    constexpr float short_of_the_end = 0.05F;
    const Area lane = lane_ahead(monster, attack);
    Area back = monster.warning().value_or(lane);
    back.reach = std::max(0.0F, std::min(back.reach, lane.reach) - short_of_the_end);
    back.origin += back.aim * back.reach;
    back.aim = -back.aim;
    Blow blow = monster.blow_of(attack.damage);
    blow.knockback = monster.real(action, pull);
    strike_with(monster, attack, {back, blow, monster.scene().combat().new_attack()});
    co_await fsm::ticks(attack.recover_ticks);
}

fsm::Task mend(FileMonster& monster, fsm::TaskHost& /*host*/, const Action& action) {
    const AttackTuning attack = monster.attack_of(action);
    const Actor* chosen = is_heros_echo(monster) ? nullptr : neediest(monster, action);
    monster.patient = chosen != nullptr ? chosen->id : ActorId{};
    Area area = Area::circle(chosen != nullptr ? chosen->position : place_in_sight(monster, attack.reach),
                             attack.spread / 2);
    monster.warn_from_afar(area, attack.tell_ticks);

    // The circle follows the patient at first and then holds still, so that stepping out of it works.
    const int following_ticks = std::max(0, attack.tell_ticks - monster.whole(action, steady_ticks));
    for (int tick = 0; tick < following_ticks; ++tick) {
        if (const Actor* patient = monster.scene().find(monster.patient)) area.origin = patient->position;
        monster.face(unit_or(area.origin - monster.position, monster.aim));
        monster.redirect_warning(area);
        co_await fsm::next_tick();
    }
    co_await fsm::ticks(attack.tell_ticks - following_ticks);

    // The hero's echo has nothing to give him but what it draws out of an enemy.
    if (is_heros_echo(monster) && covers_an_enemy(monster, area))
        monster.patient = monster.echo()->order.owner;
    monster.strike(attack);
    mend_patient(monster, action);
    co_await fsm::ticks(attack.recover_ticks);
}

void forget_patient(FileMonster& monster, const Action& /*action*/) { monster.patient = {}; }

bool is_mending(const FileMonster& monster) {
    const std::optional<Move> move = monster.current_move();
    return move && mends_with(monster.tuning.blueprint().actions.at(move->state));
}

bool can_mend(const FileMonster& monster, float /*argument*/) {
    if (!monster.may_attack_over_walls(monster.basics.give_up_range)) return false;
    for (const int move : monster.species.moves - monster.lost_moves()) {
        const Action& action = monster.tuning.blueprint().actions.at(move);
        if (mends_with(action) && neediest(monster, action) != nullptr) return true;
    }
    return false;
}

}  // namespace sim::files
