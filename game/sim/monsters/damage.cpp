#include "game/sim/monsters/damage.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "game/sim/monsters/boss.hpp"
#include "game/sim/scene/boss_tuning.hpp"
#include "game/sim/scene/event.hpp"
#include "game/sim/scene/sever_tuning.hpp"

namespace sim {
namespace {

/// A step changes the blow or the monster. If it gives an outcome, the blow ends there.
using StepResult = std::optional<Outcome>;
using DamageStep = StepResult (*)(Monster&, Blow&);

/// At least 1. Stacked enchantments can raise a blow so far that the product would overflow an `int`.
int share_of(int damage, int percent) {
    return std::max(1, static_cast<int>(std::int64_t{damage} * percent / 100));
}

StepResult miss_if_buried(Monster& monster, Blow& blow) {
    return blow.damage <= 0 || monster.is_buried() ? StepResult{Outcome::missed} : std::nullopt;
}

/// Its chart hears of the blow, and nothing else comes of it.
StepResult glance_off(Monster& fixture, Blow& blow) {
    if (blow.force == Force::none) return Outcome::missed;
    if (fixture.species.build == Build::breakable) fixture.take(blow);
    if (!fixture.alive()) return Outcome::blocked;
    fixture.emit(event::Smash{blow.direction, false});
    fixture.provoked(blow);
    if (fixture.species.build != Build::breakable) fixture.feel_a_blow();
    return Outcome::blocked;
}

StepResult stop_at_a_ward(Monster& monster, Blow& blow) {
    if (!wards_off(monster, blow)) return {};
    monster.emit(event::Block{blow.direction});
    return Outcome::blocked;
}

StepResult scale(Monster& monster, Blow& blow) {
    const CombatTuning& tuning = monster.scene().tuning();
    if (blow.is_given) {
        blow.damage = damage_of_given(monster, blow.damage);
        if (blow.force == Force::light) blow.force = Force::heavy;
    } else if (monster.is_hollow() && !blow.is_scripted()) {
        blow.damage = share_of(blow.damage, tuning.sever.hollow_percent);
    }
    // Or an attack of many blows would be worth many other attacks.
    if (blow.attack != StrikeId::none && !monster.first_touch(blow.attack))
        blow.damage = share_of(blow.damage, tuning.echo.repeat_percent);
    if (monster.basics.boss && blow.echo_depth > 0 && !blow.is_graft)
        blow.damage = share_of(blow.damage, tuning.boss.echo_percent);
    if (monster.fall) blow.damage = std::max(blow.damage, monster.health);
    return {};
}

StepResult start_hit_stop(Monster& monster, Blow& blow) {
    if (blow.freeze_ticks > 0) monster.status.machine.send(monster, Freeze{blow.freeze_ticks});
    return {};
}

StepResult stop_at_a_shield(Monster& monster, Blow& blow) {
    if (monster.is_hollow() || !monster.blocks(blow)) return {};
    const bool holds = blow.force < Force::heavy;
    holds ? monster.emit(event::Block{blow.direction}) : monster.emit(event::GuardBreak{blow.direction});
    if (holds) monster.note_block();
    return holds ? StepResult{Outcome::blocked} : std::nullopt;
}

/// His cards and echoes go off at a trade, and must not undo it. Only the sword and the Lance may.
bool is_of_his_powers(const Monster& monster, const Blow& blow) {
    return blow.from == monster.scene().hero().id && blow.source != Source::sword &&
           blow.source != Source::lance && blow.source != Source::fall;
}

bool winds_up_a_given_attack(const Monster& monster) {
    return monster.makes_a_given_attack() && !monster.has_struck();
}

/// What the preview showed must happen, so no blow stops a given attack.
StepResult stand_firm(Monster& monster, Blow& blow) {
    if (!winds_up_a_given_attack(monster)) return {};
    blow.force = Force::none;
    blow.knockback = 0;
    return {};
}

StepResult knock_back(Monster& monster, Blow& blow) {
    if (monster.scene().now() < monster.poise.frozen_until && is_of_his_powers(monster, blow)) return {};
    const Vec away = unit_or(blow.direction, -monster.aim);
    if (blow.knockback > 0)
        monster.knock_back(away * blow.knockback * monster.basics.knockback_share, blow.from);
    return {};
}

StepResult let_attacker_finish(Monster& monster, Blow& blow) {
    Scene& scene = monster.scene();
    if (Actor* attacker = blow.is_given ? &scene.hero() : scene.find(blow.from))
        attacker->finish_blow(monster, blow);
    return {};
}

StepResult outlive_his_powers(Monster& monster, Blow& blow) {
    if (is_of_his_powers(monster, blow) && winds_up_a_given_attack(monster) &&
        monster.scene().hero().has_previewed(monster.id_of_its_blows()))
        blow.damage = std::min(blow.damage, monster.health - 1);
    return {};
}

StepResult keep_health_for_next_phase(Monster& monster, Blow& blow) {
    if (const int kept = least_health(monster); kept > 0 && !blow.is_scripted())
        blow.damage = std::min(blow.damage, monster.health - kept);
    return blow.damage <= 0 ? StepResult{Outcome::blocked} : std::nullopt;
}

StepResult lose_health(Monster& monster, Blow& blow) {
    monster.take(blow);
    return monster.alive() ? std::nullopt : StepResult{Outcome::hurt};
}

StepResult react(Monster& monster, Blow& blow) {
    monster.provoked(blow);
    if (blow.force >= Force::heavy) monster.reach_trigger(Trigger::hurt);

    // A boss must get time to fight, so even the hardest blows cannot stagger it twice in a row.
    const Scene& scene = monster.scene();
    const bool is_steady =
        scene.now() < monster.poise.steady_until && (monster.basics.boss || blow.force < Force::overwhelming);
    if (static_cast<int>(blow.force) <= monster.basics.steadiness || is_steady) return {};
    const int usual_ticks =
        blow.force == Force::light ? scene.tuning().light_stagger_ticks : scene.tuning().heavy_stagger_ticks;
    monster.poise.steady_until = scene.now() + monster.basics.stagger_rest_ticks;
    stagger(monster, blow.freeze_ticks + blow.stagger_ticks.value_or(usual_ticks));
    return {};
}

// Before these, the attacker scales the blow, and after them its effects follow (`Actor::land_blow`).
constexpr std::array steps_of_a_blow{miss_if_buried,
                                     stop_at_a_ward,
                                     scale,
                                     start_hit_stop,
                                     stop_at_a_shield,
                                     stand_firm,
                                     knock_back,
                                     let_attacker_finish,
                                     outlive_his_powers,
                                     keep_health_for_next_phase,
                                     lose_health,
                                     react};
// A bite is a fixed share, which no ward or shield stops.
constexpr std::array steps_of_a_bite{let_attacker_finish, keep_health_for_next_phase, lose_health};

Outcome take_steps(std::span<const DamageStep> steps, Monster& monster, Blow blow) {
    for (const DamageStep step : steps) {
        if (const StepResult outcome = step(monster, blow)) return *outcome;
    }
    return Outcome::hurt;
}

}  // namespace

Outcome Monster::suffer(const Blow& blow) {
    return species.is_fixture() ? take_steps(std::array{glance_off}, *this, blow)
                                : take_steps(steps_of_a_blow, *this, blow);
}

void take_bite(Monster& monster) {
    Actor& hero = monster.scene().hero();
    const Blow bite{.from = hero.id,
                    .side = hero.side,
                    .source = Source::cut,
                    .damage = monster.max_health * monster.basics.bite_percent / 100,
                    .force = Force::none,
                    .direction = unit_or(monster.position - hero.position, -monster.aim)};
    if (bite.damage == 0) return;
    take_steps(steps_of_a_bite, monster, bite);
    if (!monster.alive()) hero.claim_kill(monster, bite);
}

int damage_of_given(const Monster& victim, int damage) {
    const CombatTuning& tuning = victim.scene().tuning();
    // It grows with the monsters, as the sword does with cards.
    const int grown = share_of(share_of(damage, tuning.trade.damage_percent), victim.health_percent);
    const int usual = share_of(grown, victim.scene().hero().given_percent());
    return victim.is_hollow() ? share_of(usual, tuning.sever.hollow_percent) : usual;
}

int least_health(const Monster& monster) {
    return monster.boss ? monster.boss->phases.least_health(monster) : 0;
}

bool has_ward(const Monster& monster) {
    return monster.boss && !monster.is_exposed() &&
           (monster.has_tag(Tag::warded) || monster.boss->has_guards());
}

bool is_warded(const Monster& monster) {
    return monster.alive() && (has_ward(monster) || monster.health <= least_health(monster));
}

bool wards_off(const Monster& monster, const Blow& blow) {
    return blow.source != Source::plain && is_warded(monster);
}

}  // namespace sim
