#include "game/sim/dungeon/cut_lesson.hpp"

#include "game/sim/dungeon/game_mode.hpp"
#include "game/sim/hero/sever.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/scene/sever_tuning.hpp"

namespace sim {

void CutLesson::update(const Room& room) {
    if (is_over_ || !room.mode().is_lesson(room.plan())) return;
    const Hero& hero = room.hero();
    if (waited_ == 0) {
        // Stop halfway through the opening, so that he has seen it begin, and only if he can sever at once.
        const Fighter* monster = opening_at(hero);
        const bool is_free = !hero.is_in(HeroState::dash) && !hero.is_in(HeroState::hit) &&
                             !hero.is_in(HeroState::sever) && room.scene().now() >= hero.sever_ready_at;
        if (monster == nullptr || !is_free || !hero.alive() ||
            monster->warning_left() > room.scene().tuning().opening_ticks() / 2)
            return;
    }
    is_over_ = !hero.blade.ever_cut.empty() || hero.wants_sever() || hero.wants_dash() ||
               ++waited_ > room.scene().tuning().sever.lesson_ticks;
}

}  // namespace sim
