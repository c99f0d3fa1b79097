#include "game/sim/hero/controls.hpp"

namespace sim {

void Controls::age_presses() {
    for (input::BufferedPress* press : {&dash, &lance, &sever}) press->age();
}

void Controls::read(const input::Input& input, const HeroTuning& tuning, int sever_buffer_ticks, bool muted) {
    using input::Action;
    pressed_ = {};
    double_tap.update({tuning.double_tap_ticks, tuning.diagonal_tap_ticks});

    for (const input::Change change : input.changes()) {
        if (!held.apply(change) || change.edge == input::Edge::release) continue;
        pressed_.apply({change.action, input::Edge::release});  // So that the last press is the newest.
        pressed_.apply(change);
        if (!muted) press(change, tuning);
    }
    for (const Action key : {Action::attack, Action::interact}) {
        input::KeyStreak& streak = key == Action::attack ? attack_streak : interact_streak;
        streak.pass(1);
        if (pressed(key)) streak.press(mash_timing(tuning));
        if (held.has(key)) streak.hold();
    }
    if (muted) {
        swings_asked = 0;
        steering.update({}, {}, 0);
        return;
    }
    steering.update(held, pressed_.axes(), tuning.diagonal_grace_ticks);
    if (pressed(Action::sever)) sever.keep_for(sever_buffer_ticks);
    if (pressed(Action::dash)) {
        dash.keep_for(tuning.dash_buffer_ticks);
        dash_direction = steering.heading() ? steering.heading() : steering.facing();
    }
}

void Controls::press(input::Change change, const HeroTuning& tuning) {
    using input::Action;
    if (change.action == Action::attack) ++swings_asked;
    if (change.action == Action::skill) lance.keep_for(tuning.lance.buffer_ticks);
    if (!input::is_direction(change.action)) return;

    if (change.edge == input::Edge::tilt) {
        double_tap.cancel();
    } else if (const auto direction = double_tap.press(change.action, held)) {
        dash.keep_for(tuning.dash_buffer_ticks);
        dash_direction = direction;
    }
}

void Controls::hash_into(Hasher& hasher) const {
    const input::FirstTap tap = double_tap.first_tap();
    hasher.add(held.keys(), steering, tap.key, tap.partner, tap.partner_delay);
    hasher.add(dash.ticks_left(), dash_direction, lance.ticks_left(), swings_asked);
    hasher.add(sever.ticks_left(), attack_streak, interact_streak);
}

}  // namespace sim
