#include "game/sim/monsters/attacks/sequence.hpp"

#include <utility>

#include "game/sim/monsters/attacks/performance.hpp"
#include "game/sim/scene/event.hpp"

namespace sim::sequence {
namespace {

static_assert(fsm::check(fsm::listing<chart>).clean());

void announce_opening(Performance& made) {
    made.fighter.emit(
        event::Opening{*made.warning, made.fighter.threatens(made.fighter.scene().hero().position)});
}

}  // namespace

void step_to_friend(Performance& made) {
    constexpr float stride = 0.3F;  // Metres a tick.
    const Vec step = made.aimed_at.ally() ? made.aim().step_to_friend() : Vec{};
    if (step == Vec{}) return;
    made.wait_ticks = 1 + static_cast<int>(glm::length(step) / stride);
    made.fighter.face(glm::normalize(step));
    made.fighter.glide_by(step, made.wait_ticks);
}

void end_step(Performance& made) { made.fighter.glide({}); }

void warn(Performance& made) {
    Fighter& fighter = made.fighter;
    const int tell_ticks = made.attack.tell_ticks;
    ++made.blows_begun;
    made.warning_left = warning_ticks(made);
    fighter.pose = {1, tell_ticks,
                    tell_ticks - made.warning_left};  // A short warning shows the end of its clip.
    made.warn();
    if (!fighter.is_heros_echo())
        fighter.emit(event::Tell{made.target().actor, tell_ticks, *made.warning, made.attack.move.name(),
                                 made.attack.is_given});
    if (fighter.is_open()) announce_opening(made);
    made.during_warning();
}

void count_down(Performance& made) {
    const bool was_open = made.fighter.is_open();
    --made.warning_left;
    if (!was_open && made.fighter.is_open()) announce_opening(made);
    // The warning holds still at the end, so that stepping out of it works.
    if (made.attack.steady_ticks > 0 && made.warning_left >= made.attack.steady_ticks) made.follow();
    made.during_warning();
}

void land(Performance& made) {
    Fighter& fighter = made.fighter;
    fighter.pose = {2, made.attack.recover_ticks};
    fighter.rest_ticks =
        made.attack.rest_ticks * fighter.scene().tuning().chosen_difficulty().rest_percent / 100;
    made.warning_left = 0;
    made.land(*std::exchange(made.warning, std::nullopt));
    if (made.run_ticks > 0) made.run();
}

void run(Performance& made) { made.run(); }
void end_run(Performance& made) { made.end_run(); }

/// A given attack can hit the hero, whoever it is aimed at.
bool is_in_view(const Performance& made) {
    const Fighter& fighter = made.fighter;
    return made.attack.is_given ? fighter.scene().is_on_screen(fighter.position) : fighter.is_in_view();
}

bool is_stopped(const Performance& made) { return made.is_stopped(); }
bool has_blows_left(const Performance& made) { return made.blows_begun < made.attack.repeat; }

int wait_ticks(const Performance& made) { return made.wait_ticks; }
int give_up_ticks(const Performance& made) {
    return made.wait_ticks + made.fighter.scene().tuning().unseen_ticks;
}
int warning_ticks(const Performance& made) { return made.fighter.warning_length(made.attack.tell_ticks); }
int run_ticks(const Performance& made) { return made.run_ticks; }
int recover_ticks(const Performance& made) { return made.attack.recover_ticks; }

}  // namespace sim::sequence
