#include "game/sim/monsters/poise.hpp"

#include <algorithm>

#include "game/sim/monsters/senses.hpp"
#include "game/sim/scene/event.hpp"

namespace sim {

void stagger(Monster& monster, int ticks) { monster.poise.machine.send(monster, Stagger{ticks}); }

bool frighten(Monster& monster, int ticks) {
    return !monster.basics.boss && !monster.is_buried() && !monster.makes_a_given_attack() && ticks > 0 &&
           monster.poise.machine.send(monster, Frighten{ticks});
}

namespace poise {

static_assert(fsm::check(fsm::listing<chart>).clean());

void note_transition(Monster& monster, const fsm::Transition& transition) {
    // The monster's own chart does not use the pose meanwhile.
    const bool reeling = transition.to == static_cast<int>(PoiseState::staggered);
    monster.pose = {.length = reeling ? monster.poise.staggered_until - monster.scene().now() : 0};
    monster.emit(event::Poise{transition});
}

void interrupt(Monster& monster) { monster.interrupt(); }

void reel(Monster& monster, const Stagger& stagger) {
    int& until = monster.poise.staggered_until;
    until = std::max(until, monster.scene().now() + stagger.ticks);
}

void take_fright(Monster& monster, const Frighten& fright) {
    monster.poise.afraid_until = monster.scene().now() + fright.ticks;
}

void run_away(Monster& monster) {
    const Vec away = unit_or(monster.position - monster.scene().hero().position, -monster.aim);
    walk_along(monster, open_direction(monster, away), monster.scene().tuning().flee_multiplier);
}

bool recovered(const Monster& monster) { return monster.scene().now() >= monster.poise.staggered_until; }

bool afraid(const Monster& monster) { return monster.scene().now() < monster.poise.afraid_until; }

}  // namespace poise
}  // namespace sim
