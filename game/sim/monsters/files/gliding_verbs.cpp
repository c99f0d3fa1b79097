// A duellist's verbs: the hero's own three moves, a leap, and a way out of reach.
#include <algorithm>
#include <cmath>

#include "game/sim/monsters/files/boss_words.hpp"
#include "game/sim/monsters/files/file_monster.hpp"

namespace sim::files::bosses {
namespace {

using enum Parameter;

/// How far its body can go that way before a wall or a shore, up to `most`.
float room_along(const Monster& monster, Vec direction, float most) {
    const float free = monster.scene().terrain().free_length(monster.position, direction,
                                                             most + monster.radius, layer::ground);
    return std::max(0.0F, free - monster.radius);
}

fsm::Task glide_by(Monster& monster, fsm::TaskHost& /*host*/, Vec offset, int length) {
    monster.glide(offset / (static_cast<float>(length) * tick_seconds));
    co_await fsm::ticks(length);
    monster.glide({});
}

/// The step that leaves it nearest to that distance from its target. It stays where the player can see it.
Vec way_out(FileMonster& monster, float wanted) {
    constexpr int ways = 12;
    constexpr float whim = 1.2F;  // In metres of error, so that it does not always go the same way.
    const Vec view{monster.scene().tuning().screen_across - 1, monster.scene().tuning().screen_up - 1};
    Vec best{};
    float least_error = wanted * 2 + whim;
    for (int way = 0; way < ways; ++way) {
        const Vec direction = rotated(monster.aim, 360.0F * static_cast<float>(way) / ways);
        const Vec step = direction * room_along(monster, direction, wanted);
        const Vec apart = glm::abs(monster.position + step - monster.target_position());
        const float error = std::abs(glm::length(apart) - wanted) + monster.scene().random().between(0, whim);
        if (error >= least_error || apart.x > view.x || apart.y > view.y) continue;
        best = step;
        least_error = error;
    }
    return best;
}

/// Shows a swing's own clips, where the sheet has them: 1 and 2 for the first, 3 and 4 for the second.
void number_step(Monster& monster, int swing) { monster.pose.step += 2 * swing; }

}  // namespace

fsm::Task slip(FileMonster& monster, fsm::TaskHost& host, const Action& action) {
    const Vec step = way_out(monster, monster.real(action, distance));
    const int length = monster.whole(action, ticks);
    monster.face(unit_or(monster.target_position() - monster.position - step, monster.aim));
    monster.pose = {.length = length};
    monster.emit(event::Dash{unit_or(step, -monster.aim)});
    co_await glide_by(monster, host, step, length);
    monster.mirror_graft(Trigger::dash);
}

fsm::Task leap(FileMonster& monster, fsm::TaskHost& /*host*/, const Action& action) {
    const AttackTuning attack = monster.attack_of(action);
    const float length = room_along(monster, monster.aim, std::min(attack.reach, monster.target_distance()));
    const Area landing = Area::circle(monster.position + monster.aim * length, attack.spread / 2);
    monster.warn_from_afar(landing, attack.tell_ticks);

    const int flight_ticks = std::min(monster.whole(action, ticks), attack.tell_ticks);
    for (int left = attack.tell_ticks; left > 0; --left) {
        constexpr float fastest = 1;  // Metres a tick. An echo's flight is cut short, and so is quicker.
        Vec stride =
            left > flight_ticks ? Vec{} : (landing.origin - monster.position) / static_cast<float>(left);
        stride /= std::max(1.0F, glm::length(stride) / fastest);
        monster.glide(stride / tick_seconds);
        co_await fsm::next_tick();
    }
    monster.glide({});
    monster.strike(attack);
    co_await fsm::ticks(attack.recover_ticks);
}

fsm::Task combo(FileMonster& monster, fsm::TaskHost& host, const Action& action) {
    constexpr int lunge_ticks = 8;
    constexpr int follow_through_ticks = 8;
    const int swings = monster.whole(action, repeat);
    for (int swing = 0; swing < swings && monster.is_in_view(); ++swing) {
        AttackTuning attack = monster.attack_of(action);
        const bool is_last = swing == swings - 1;
        if (is_last) attack.damage *= 2;
        if (!is_last) attack.recover_ticks = follow_through_ticks;

        // The warning lies where the lunge will end, so it never moves.
        monster.face(monster.toward_target());
        const float gap = std::max(0.0F, monster.target_distance() - attack.reach * 0.6F);
        const Vec lunge =
            monster.aim * room_along(monster, monster.aim, std::min(gap, monster.real(action, distance)));
        Area area = cone_ahead(monster, attack);
        area.origin += lunge;
        monster.warn_from_afar(area, attack.tell_ticks);
        number_step(monster, swing);
        co_await glide_by(monster, host, lunge, lunge_ticks);
        co_await fsm::ticks(attack.tell_ticks - lunge_ticks);

        monster.strike(attack);
        number_step(monster, swing);
        if (is_last) monster.mirror_graft(Trigger::finisher);
        co_await fsm::ticks(attack.recover_ticks);
    }
}

fsm::Task dash(FileMonster& monster, fsm::TaskHost& host, const Action& action) {
    const AttackTuning attack = monster.attack_of(action);
    monster.warn(lane_ahead(monster, attack), attack.tell_ticks);
    co_await fsm::ticks(attack.tell_ticks);

    const int length = std::min(monster.whole(action, ticks), attack.recover_ticks);
    monster.strike(attack);
    monster.emit(event::Dash{monster.aim});
    co_await glide_by(monster, host, monster.aim * room_along(monster, monster.aim, attack.reach), length);
    monster.mirror_graft(Trigger::dash);
    co_await fsm::ticks(attack.recover_ticks - length);
}

fsm::Task ray(FileMonster& monster, fsm::TaskHost& /*host*/, const Action& action) {
    const AttackTuning attack = monster.attack_of(action);
    monster.warn(lane_ahead(monster, attack), attack.tell_ticks);
    for (int left = attack.tell_ticks; left > 0; --left) {
        if (left >= monster.whole(action, steady_ticks)) {
            monster.face(monster.toward_target());
            monster.redirect_warning(lane_ahead(monster, attack));
        }
        co_await fsm::next_tick();
    }
    monster.emit(event::Lance{*monster.warning(), 0});
    monster.strike(attack);
    monster.mirror_graft(Trigger::lance);
    co_await fsm::ticks(attack.recover_ticks);
}

}  // namespace sim::files::bosses
