#include "game/sim/monsters/condition.hpp"

#include <algorithm>

#include "game/sim/hero/hero.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/world.hpp"

namespace sim::condition {

static_assert(fsm::check(fsm::listing<chart>).clean());

void note_transition(Monster& monster, const fsm::Transition& transition) {
    // The monster's own chart is not using the pose meanwhile.
    const bool reeling = transition.to == static_cast<int>(Condition::staggered);
    monster.pose = {.length = reeling ? monster.staggered_until - monster.world.now() : 0};
    monster.emit({.type = EventType::condition, .transition = transition});
}

void interrupt(Monster& monster) { monster.interrupt(); }

void reel(Monster& monster, const Stagger& stagger) {
    monster.staggered_until = std::max(monster.staggered_until, monster.world.now() + stagger.ticks);
}

void take_fright(Monster& monster, const Frighten& fright) {
    monster.afraid_until = monster.world.now() + fright.ticks;
}

void run_away(Monster& monster) {
    const Vec away = unit_or(monster.position - monster.world.hero().position, -monster.aim);
    monster.walk_along(monster.open_direction(away), monster.world.tuning().combat.flee_multiplier);
}

bool recovered(const Monster& monster) { return monster.world.now() >= monster.staggered_until; }

bool afraid(const Monster& monster) { return monster.world.now() < monster.afraid_until; }

}  // namespace sim::condition
