#include "game/sim/actor.hpp"

#include <algorithm>
#include <utility>

#include "game/sim/world.hpp"

namespace sim {

Actor::Actor(World& its_world, Role its_role, const Placement& placement)
    : world{its_world},
      role{its_role},
      side{placement.side},
      facing{placement.facing},
      position{placement.position},
      last_position{placement.position},
      name{placement.name} {}

void Actor::think() {
    ++pose.elapsed;
    update_chart();
}

void Actor::settle() {
    last_position = position;
    if (body) position = body.position();
}

bool Actor::first_touch(AttackId attack) {
    // The last to ask goes first, so what is forgotten is never an attack that is still asking.
    auto* const place = std::find(touched_by_.begin(), touched_by_.end() - 1, attack);
    std::rotate(touched_by_.begin(), place, place + 1);
    return std::exchange(touched_by_.front(), attack) != attack;
}

void Actor::hash_into(Hasher& hasher) const {
    hasher.add(id, kind(), side, facing, position, health, max_health, frozen_ticks, push_, touched_by_);
    hasher.add(pose.step, pose.length, pose.elapsed, state(), companion());
    if (body) hasher.add(body.velocity(), body.filter().meets);
}

void Actor::emit(Event event) const {
    event.actor = id;
    event.at = position;
    world.emit(event);
}

void Actor::note_transition(const fsm::Transition& transition) {
    pose = {};
    emit({.type = role == Role::fixture ? EventType::fixture : EventType::transition,
          .transition = transition});
}

void Actor::lose_health(const Blow& blow) {
    health = std::max(0, health - blow.damage);
    emit({.type = EventType::hit,
          .other = blow.from,
          .direction = blow.direction,
          .amount = blow.damage,
          .source = blow.source,
          .force = blow.force});
    if (!alive()) {
        body = {};
        emit({.type = EventType::death, .other = blow.from, .direction = blow.direction});
        signal(Slain{});
    } else if (blow.force != Force::none) {
        signal(Struck{});
    }
}

Vec Actor::spend_push() {
    constexpr float at_rest = 0.05F;
    const Vec push = push_;
    push_ = glm::dot(push, push) < at_rest * at_rest ? Vec{} : push * world.tuning().combat.knockback_kept;
    return push;
}

}  // namespace sim
