#include "game/sim/monsters/status.hpp"

#include <algorithm>

#include "game/sim/monsters/senses.hpp"
#include "game/sim/scene/boss_tuning.hpp"

namespace sim {
namespace {

/// Ends all that it did for its old side, and all that its new side had done to it.
void change_side(Monster& monster, Side new_side) {
    monster.side = new_side;
    monster.refresh_filter();
    monster.scene().note_change_of_side();
    monster.scene().combat().withdraw_attacks_of(monster.id);
    monster.monsters().dismiss_summons_of(monster.id);
    monster.poise.afraid_until = monster.poise.staggered_until = 0;
    monster.status.machine.send(monster, Thaw{});
    monster.knock_back({}, {});
    find_another_target(monster);
    stagger(monster, monster.scene().tuning().light_stagger_ticks);
}

}  // namespace

bool enthrall(Monster& monster, int ticks) {
    return !monster.basics.boss && monster.status.machine.send(monster, Enthrall{ticks});
}

void chill(Monster& monster, int pace_percent, int ticks) {
    const int felt_percent = monster.basics.boss ? monster.scene().tuning().boss.chill_percent : 100;
    const int slowed = (Status::full_pace - pace_percent) * felt_percent / 100;
    if (ticks > 0) monster.status.machine.send(monster, Chill{Status::full_pace - slowed, ticks});
}

namespace status {

static_assert(fsm::check(fsm::listing<chart>).clean());

void join_hero(Monster& monster, const Enthrall& enthrall) {
    monster.status.thrall_ticks = enthrall.ticks;
    change_side(monster, Side::ally);
}

void rejoin_enemies(Monster& monster) { change_side(monster, Side::enemy); }

void slow_down(Monster& monster, const Chill& chill) {
    monster.status.pace_percent = chill.pace_percent;
    monster.status.chill_ticks = chill.ticks;
}

void restore_pace(Monster& monster) { monster.status.pace_percent = Status::full_pace; }

void freeze(Monster& monster, const Freeze& hit) {
    int& ends_at = monster.status.hit_stop_ends_at;
    ends_at = std::max(ends_at, monster.scene().now() + hit.ticks);
}

int thrall_ticks(const Monster& monster) { return monster.status.thrall_ticks; }
int chill_ticks(const Monster& monster) { return monster.status.chill_ticks; }

bool hit_stop_is_over(const Monster& monster) {
    return monster.scene().now() > monster.status.hit_stop_ends_at;
}

}  // namespace status
}  // namespace sim
