#include "game/sim/hero/hero.hpp"

#include <algorithm>
#include <utility>

#include "game/sim/hero/sever.hpp"
#include "game/sim/monsters/damage.hpp"
#include "game/sim/scene/event.hpp"
#include "game/sim/scene/sever_tuning.hpp"

namespace sim {
namespace {

constexpr physics::Filter hero_solid{layer::hero, layer::ground | layer::solid | layer::slight};
constexpr physics::Filter hero_ghost{layer::hero, layer::ground};

}  // namespace

Hero::Hero(Monsters& its_monsters, const HeroTuning& its_tuning, HeroStart start)
    : Actor{its_monsters.scene(),
            Role::hero,
            {its_monsters.scene().terrain().plan().hero, Direction::s, Side::ally, "hero"}},
      tuning{its_tuning},
      controls{start.held},
      blade{std::move(start.blade)},
      mana{start.mana.value_or(tuning.mana)},
      monsters_{its_monsters},
      powers_{std::move(start.powers)} {
    radius = tuning.radius;
    body = scene().terrain().physics().add_body({{position, radius}, tuning.mass, hero_solid});
    constexpr std::size_t plenty = 32;
    blade.ever_cut.reserve(plenty);
    blade.ever_traded.reserve(plenty);
    blade.cut_here.reserve(plenty);
    refresh_limits();
    health = std::min(start.health.value_or(max_health), max_health);
    for (const HeldPower& held : powers_) {
        for (int stack = 0; stack < held.stacks; ++stack) held.power->on_stack(*this);
    }
}

bool Hero::wants_dash() const { return controls.dash.waiting() && scene().now() >= dash_ready_at; }

bool Hero::wants_sever() const { return controls.sever.waiting() && scene().now() >= sever_ready_at; }

bool Hero::is_untouchable() const {
    return is_in(HeroState::dash) || scene().now() < std::max(safe_until, protected_until) || is_held() ||
           referee_->is_victorious();
}

int Hero::next_swing() const {
    return scene().now() < combo_ends_at ? last_swing % static_cast<int>(tuning.swings.size()) + 1 : 1;
}

Area Hero::blade_area() const {
    return {Area::Shape::cone, position, input::unit_vector(facing), radius + tuning.reach,
            tuning.arc_degrees};
}

bool Hero::is_in_need() const { return health < max_health || mana < tuning.mana; }

HeroStats Hero::stats() const {
    HeroStats total{.max_health = tuning.health,
                    .dash_rest_ticks = tuning.dash_cooldown_ticks,
                    .blade_uses = scene().tuning().sever.uses};
    for (const HeldPower& held : powers_) {
        if (held.stacks > 0) held.power->add_to(total, held.stacks);
    }
    return total;
}

void Hero::heal(int amount) {
    const int gained = std::min(amount, max_health - health);
    if (!alive() || gained <= 0) return;
    health += gained;
    emit(event::Heal{gained});
}

void Hero::gain_mana(int amount) { mana = std::min(mana + amount, tuning.mana); }

void Hero::gain_power(std::size_t place) {
    HeldPower& held = powers_.at(place);
    ++held.stacks;
    held.power->on_stack(*this);
    refresh_limits();
}

void Hero::refresh_limits() {
    const int lost = max_health - health;
    max_health = std::max(1, stats().max_health);
    if (alive()) health = std::max(1, max_health - lost);
    gain_mana(0);
}

void Hero::land_blow(Actor& target, Blow blow) {
    if (target.role != Role::monster || target.side == Side::neutral) return Actor::land_blow(target, blow);
    auto& monster = static_cast<Monster&>(target);
    const bool is_warded_off = wards_off(monster, blow);
    for (HeldPower& held : powers_) {
        if (held.stacks > 0 && !is_warded_off && !held.power->before_blow(*this, held, monster, blow)) return;
    }

    const Outcome outcome = monster.suffer(blow);
    if (outcome == Outcome::missed) return;
    const bool first_of_swing = blow.source == Source::sword && feel_blow(blow, outcome);
    if (outcome != Outcome::hurt) return;

    if (first_of_swing) use_powers(&Power::after_first_cut, monster);
    use_powers(&Power::after_blow, monster, blow);
    if (blow.source == Source::lance) fire_graft(*this, Trigger::lance);
}

void Hero::finish_blow(Actor& target, Blow& blow) {
    use_powers(&Power::finish_blow, static_cast<Monster&>(target), blow);
}

void Hero::claim_kill(Actor& victim, const Blow& blow) {
    // Not for a minion, since there may be no end of those.
    if (blow.is_given && has_previewed(blow.attack) && !static_cast<Monster&>(victim).summoner)
        heal(referee_->heal_for_a_trade_kill());
    use_powers(&Power::on_kill, static_cast<Monster&>(victim), blow);
    fire_graft(*this, Trigger::kill, blow.echo_depth);
}

bool Hero::feel_blow(const Blow& blow, Outcome outcome) {
    // One hit-stop a swing, or cutting through a crowd would stutter.
    if (!std::exchange(swing_has_landed, true)) hit_stop_ticks_ = blow.freeze_ticks;
    if (outcome != Outcome::hurt) return false;
    gain_mana(tuning.mana_per_hit);
    return !std::exchange(swing_has_hurt, true);
}

void Hero::think() {
    // A dash or a cut answers at once, even out of a hit-stop.
    held_still_ = hit_stop_ticks_ > 0 && !wants_dash() && !wants_sever();
    hit_stop_ticks_ = held_still_ ? hit_stop_ticks_ - 1 : 0;
    if (!held_still_) Actor::think();
    controls.swings_asked = std::min(controls.swings_asked, 1);
    if (!alive()) return;
    if (is_in(HeroState::attack) || is_in(HeroState::dash)) monsters_.make_noise(id, position);
    if (controls.pressed(input::Action::skill) && controls.lance.waiting() && !can_cast()) {
        emit(event::Denied{});
    }
    use_powers(&Power::on_tick);
}

void Hero::move() {
    if (!body) return;
    velocity = {};
    if (!held_still_) physics_update_chart();
    if (is_in(HeroState::hit)) velocity += spend_push();
    body.set_velocity(velocity);

    // Turning solid inside a monster would shove it, so he waits a moment to be clear of it.
    if (!is_in(HeroState::dash) && scene().now() < ghost_ends_at && !overlaps_someone()) ghost_ends_at = 0;
    body.set_filter(is_in(HeroState::dash) || scene().now() < ghost_ends_at ? hero_ghost : hero_solid);
}

Outcome Hero::suffer(const Blow& blow) {
    if (is_untouchable() || blow.damage <= 0) return Outcome::missed;
    Blow taken = blow;
    constexpr std::int64_t most_damage = 100'000'000;
    const std::int64_t scaled = std::int64_t{blow.damage} *
                                scene().tuning().chosen_difficulty().damage_percent *
                                referee_->damage_percent(blow) / 10'000;
    taken.damage = static_cast<int>(std::clamp<std::int64_t>(scaled, 1, most_damage));
    taken.force = std::max(blow.force, Force::light);
    use_powers(&Power::before_hurt, taken);
    if (referee_->spares_hero() && !blow.is_scripted()) taken.damage = std::min(taken.damage, health - 1);
    if (taken.damage == 0) {
        safe_until = scene().now() + tuning.safe_ticks;
        return Outcome::blocked;
    }
    scene().tally().damage_taken += std::min(taken.damage, health);
    push_ = blow.direction * blow.knockback;
    hit_stop_ticks_ = 0;
    lose_health(taken);
    if (!alive()) pose = {.length = tuning.death_ticks};
    fire_graft(*this, Trigger::hurt);
    return Outcome::hurt;
}

void Hero::hash_into(Hasher& hasher) const {
    Actor::hash_into(hasher);
    hasher.add(controls, powers_, mana, blows_to_soften, last_swing, swing_has_landed);
    hasher.add(blade, sever_has_missed, keeps_chain, previewed_attack, sent_an_echo, protected_until,
               sever_ready_at);
    hasher.add(combo_ends_at, dash_ready_at, ghost_ends_at, safe_until, hit_stop_ticks_);
}

bool Hero::overlaps_someone() const {
    return std::ranges::any_of(scene().actors(), [this](const Actor* other) {
        return other != this && other->body && other->role != Role::echo &&
               glm::distance(other->position, position) < other->radius + radius;
    });
}

}  // namespace sim
