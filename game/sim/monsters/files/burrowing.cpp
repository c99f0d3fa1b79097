#include "game/sim/monsters/files/burrowing.hpp"

#include <algorithm>

#include "game/sim/monsters/files/attack_parts.hpp"
#include "game/sim/monsters/files/words.hpp"
#include "game/sim/scene/scene.hpp"

namespace sim::files {

void go_under(FileMonster& monster, const Action& /*action*/) { monster.set_buried(true); }
void come_up(FileMonster& monster, const Action& /*action*/) { monster.set_buried(false); }

void tunnel(FileMonster& monster, const Action& action) {
    if (monster.has_target() && !monster.target_within(monster.radius))
        monster.approach(monster.real(action, Parameter::range), monster.real(action, Parameter::pace));
}

fsm::Task hold_breath(FileMonster& monster, fsm::TaskHost& /*host*/, const Action& action) {
    co_await fsm::ticks(monster.whole(action, Parameter::ticks));
}

fsm::Task emerge(FileMonster& monster, fsm::TaskHost& /*host*/, const Action& action) {
    constexpr float short_of_the_edge = 0.1F;
    const AttackTuning attack = monster.attack_of(action);
    const Vec way = landing_place(monster, attack.reach) - monster.position;
    const Vec direction = unit_or(way, monster.aim);
    const float free = monster.scene().terrain().free_length(
        monster.position, direction, glm::length(way) + short_of_the_edge,
        monster.is_ghost() ? layer::wall : layer::ground);
    const Vec place = monster.position + direction * std::max(0.0F, free - short_of_the_edge);
    monster.warn_from_afar(Area::circle(place, attack.spread / 2), attack.tell_ticks);
    co_await fsm::ticks(attack.tell_ticks);

    monster.set_buried(false);
    monster.strike(attack);
    co_await fsm::ticks(attack.recover_ticks);
}

/// Fast at first, so that it lies shaking under the middle for the end of the warning.
void rush_under_the_warning(FileMonster& monster, const Action& /*action*/) {
    if (!monster.warning()) return;
    constexpr float top_speed = 60;
    const Vec way = monster.warning()->origin - monster.position;
    const float seconds = static_cast<float>(std::max(1, monster.warning_left() / 4)) * tick_seconds;
    monster.go_straight(unit_or(way, {}) * std::min(glm::length(way) / seconds, top_speed));
}

bool can_emerge(const FileMonster& monster, float /*argument*/) {
    for (const int move : monster.species.moves - monster.lost_moves()) {
        const Verb* verb = monster.tuning.blueprint().actions.at(move).verb;
        if (verb != nullptr && verb->enter == go_under) return true;
    }
    return false;
}

}  // namespace sim::files
