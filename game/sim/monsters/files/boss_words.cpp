// The course of a boss's fight: its entrance, its phases and its wards.
#include "game/sim/monsters/files/boss_words.hpp"

#include "game/sim/monsters/files/file_monster.hpp"

namespace sim::files::bosses {
namespace {

fsm::Task stand_warded(FileMonster& monster, fsm::TaskHost& /*host*/, int ticks) {
    monster.boss.holds_ward = true;
    monster.pose = {.length = ticks};
    co_await fsm::ticks(ticks);
}

}  // namespace

bool owes_entrance(const FileMonster& monster, float /*argument*/) {
    return monster.boss.is_at_home && !monster.boss.has_entered;
}

bool is_at_home(const FileMonster& monster, float /*argument*/) { return monster.boss.is_at_home; }

bool guards_at_least(const FileMonster& monster, float count) {
    return monster.boss.guard_calls >= static_cast<int>(count);
}

bool phase_at_least(const FileMonster& monster, float count) {
    return monster.boss.phase >= static_cast<int>(count);
}

fsm::Task entrance(FileMonster& monster, fsm::TaskHost& host, const Action& action) {
    const int ticks = monster.whole(action, Parameter::ticks);
    monster.boss.is_entering = monster.boss.has_entered = true;
    monster.alert_to(monster.scene().hero());
    monster.emit(event::Entrance{ticks});
    co_await stand_warded(monster, host, ticks);
}

fsm::Task rewire(FileMonster& monster, fsm::TaskHost& host, const Action& action) {
    const int ticks = monster.has_lost_a_move() ? monster.whole(action, Parameter::ticks) : 1;
    monster.attacks_since_summons = 0;
    monster.begin_next_phase();
    co_await stand_warded(monster, host, ticks);
}

fsm::Task brace(FileMonster& monster, fsm::TaskHost& host, const Action& action) {
    co_await stand_warded(monster, host, monster.whole(action, Parameter::ticks));
}

fsm::Task stoke(FileMonster& monster, fsm::TaskHost& /*host*/, const Action& action) {
    monster.boss.is_stoking = monster.boss.holds_ward = true;
    // With nothing left to stoke, the hero would only be kept waiting.
    for (int left = monster.whole(action, Parameter::ticks); left > 0; --left) {
        co_await fsm::next_tick();
        if (!monster.boss.can_stoke) break;
    }
}

void raise_ward(FileMonster& monster, const Action& /*action*/) {
    ++monster.boss.guard_calls;
    monster.boss.holds_ward = true;
}

}  // namespace sim::files::bosses
