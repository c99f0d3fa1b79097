#include "game/sim/scene/combat.hpp"

#include <algorithm>

#include "game/sim/scene/event.hpp"
#include "game/sim/scene/scene.hpp"
#include "game/sim/scene/sever_tuning.hpp"

namespace sim {
namespace {

bool can_hurt(const Blow& blow, const Actor& target) {
    const bool hits_friends = (blow.hurts_all || blow.spared_side() != blow.side) && target.id != blow.from;
    return target.body && (target.side != blow.side || hits_friends) && target.role != Role::echo;
}

}  // namespace

Combat::Combat(Scene& scene) : scene_{scene} {
    constexpr std::size_t plenty = 64;
    strikes_.reserve(plenty);
    dealt_.reserve(plenty);
    missiles_.reserve(plenty);
    patches_.reserve(plenty);
}

void Combat::launch(Missile missile) {
    missile.id = new_strike_id();
    missile.last_position = missile.position;
    missiles_.push_back(missile);
}

void Combat::land(Actor& target, const Blow& blow) {
    if (!target.alive() || target.is_untouchable()) return;
    const bool is_enemy = target.role == Role::monster && target.side == Side::enemy;
    if (Actor* attacker = scene_.find(blow.from)) {
        attacker->land_blow(target, blow);
    } else {
        target.suffer(blow);
    }
    if (is_enemy && !target.alive()) scene_.hero().claim_kill(target, blow);
}

void Combat::withdraw_attacks(const auto& is_theirs) {
    for (Missile& missile : missiles_) {
        if (is_theirs(missile.blow)) missile.range_left = 0;
    }
    for (Patch& patch : patches_) {
        if (is_theirs(patch.strike.blow)) patch.put_out();
    }
}

void Combat::withdraw_attacks_of(Side side) {
    withdraw_attacks([&](const Blow& blow) { return blow.side == side; });
}

void Combat::withdraw_attacks_of(ActorId attacker) {
    withdraw_attacks([&](const Blow& blow) { return blow.from == attacker; });
}

void Combat::cancel_warnings_of(ActorId attacker) {
    for (Patch& patch : patches_) {
        if (patch.strike.blow.from == attacker && patch.is_warning()) patch.put_out();
    }
    std::erase_if(patches_, [](const Patch& patch) { return patch.is_out(); });
}

void Combat::resolve() {
    // By index and by value throughout: a blow that lands can declare more.
    for (std::size_t index = 0; index < strikes_.size(); ++index) {  // NOLINT(modernize-loop-convert)
        const Strike strike = strikes_[index];
        const Actor* attacker = scene_.find(strike.blow.from);
        if (attacker != nullptr && !attacker->alive()) continue;
        sweep(strike);
        if (strike.blow.source == Source::sword) deflect_missiles(strike);
    }
    strikes_.clear();

    for (Missile& missile : missiles_) fly(missile);
    std::erase_if(missiles_, [](const Missile& missile) { return missile.range_left <= 0; });
    for (Patch& patch : patches_) burn(patch);
    std::erase_if(patches_, [](const Patch& patch) { return patch.is_out(); });

    for (std::size_t index = 0; index < dealt_.size(); ++index) {  // NOLINT(modernize-loop-convert)
        if (Actor* target = scene_.find(dealt_[index].target)) land(*target, dealt_[index].blow);
    }
    dealt_.clear();
}

float Combat::graze_of(const Blow& blow, const Actor& target) const {
    return blow.is_given && target.role == Role::monster ? scene_.tuning().trade.graze : 0;
}

void Combat::sweep(const Strike& strike) {
    const Area& area = strike.area;
    const float extent = area.reach + (area.shape == Area::Shape::lane ? area.spread : 0) +
                         (strike.blow.is_given ? scene_.tuning().trade.graze : 0);
    scene_.visit_near(strike.blow.spared_side(), area.origin, extent, [&](Actor& target) {
        if (!can_hurt(strike.blow, target)) return;
        // A blow need only touch any other body, but the hero is safe if his feet are outside the warning.
        if (!area.covers(target.position,
                         target.role == Role::hero ? 0 : target.radius + graze_of(strike.blow, target)))
            return;
        if (!target.is_seen_from(area.origin) || !target.first_touch(strike.id)) return;
        Blow blow = strike.blow;
        blow.direction = unit_or(target.position - area.origin, area.aim);
        land(target, blow);
    });
}

void Combat::deflect_missiles(const Strike& swing) {
    const CombatTuning& tuning = scene_.tuning();
    for (Missile& missile : missiles_) {
        if (missile.blow.side == swing.blow.side) continue;
        if (!swing.area.covers(missile.position, tuning.deflect_margin)) continue;
        if (!scene_.terrain().in_sight(swing.area.origin, missile.position)) continue;
        const Actor* shooter = scene_.find(missile.blow.from);
        const Vec back = shooter != nullptr ? shooter->position - missile.position : -missile.blow.direction;
        missile.blow.direction = unit_or(back, swing.area.aim);
        missile.blow.from = swing.blow.from;
        missile.blow.side = swing.blow.side;
        missile.blow.is_given = missile.blow.hurts_all = false;
        missile.blow.damage = tuning.deflect_damage;
        missile.speed = tuning.deflect_speed;
        missile.range_left += glm::length(back);
        scene_.emit({swing.blow.from, missile.position, event::Deflect{missile.blow.direction}});
    }
}

std::optional<float> Combat::distance_to_touch(const Missile& missile, const Actor& target,
                                               float stride) const {
    if (missile.range_left <= 0) return std::nullopt;
    if (!can_hurt(missile.blow, target) || target.role == Role::fixture) return std::nullopt;
    // Swept, since a missile can cross a whole body between two ticks.
    const auto distance =
        ray_to_circle(missile.position, missile.blow.direction,
                      {target.position, target.radius + missile.radius + graze_of(missile.blow, target)});
    if (!distance || *distance > stride) return std::nullopt;
    if (target.is_untouchable()) return std::nullopt;
    return target.is_seen_from(missile.position) ? distance : std::nullopt;
}

void Combat::fly(Missile& missile) {
    const Vec direction = missile.blow.direction;
    const float stride = std::min(missile.speed * tick_seconds, missile.range_left);
    const float free = scene_.terrain().free_length(missile.position, direction, stride);

    // A wave passes through everyone, and so does a given missile. Anything else stops at the nearest.
    Actor* nearest = nullptr;
    float flown = free;
    scene_.visit_near(missile.blow.spared_side(), missile.position,
                      free + missile.radius + scene_.tuning().trade.graze, [&](Actor& target) {
                          const std::optional<float> distance = distance_to_touch(missile, target, free);
                          if (!distance) return;
                          if (missile.kind == MissileKind::wave || missile.blow.is_given) {
                              if (target.first_touch(missile.id)) land(target, missile.blow);
                          } else if (nearest == nullptr || *distance < flown) {
                              nearest = &target;
                              flown = *distance;
                          }
                      });
    if (nearest != nullptr) land(*nearest, missile.blow);

    const bool stopped = nearest != nullptr || free < stride || stride <= 0;
    missile.last_position = missile.position;
    missile.position += direction * flown;
    missile.range_left = stopped ? 0 : missile.range_left - stride;
    if (stopped) scene_.emit({{}, missile.position, event::Shatter{direction}});
}

void Combat::burn(Patch& patch) {
    Actor* maker = scene_.find(patch.strike.blow.from);
    if (maker == nullptr || !maker->alive()) patch.put_out();
    if (patch.is_out()) return;
    if (patch.age == patch.warning_ticks && patch.warning_ticks > 0) {
        maker->emit(event::Strike{patch.strike.area, patch.strike.blow.source, patch.strike.blow.damage,
                                  patch.strike.blow.is_given});
    }
    if (patch.pulse_ticks > 0 && patch.age > 0 && patch.age % patch.pulse_ticks == 0)
        patch.strike.id = new_strike_id();
    if (patch.age++ >= patch.warning_ticks) sweep(patch.strike);
}

}  // namespace sim
