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

void warn(Performance& made) {
    Fighter& fighter = made.fighter;
    const int tell_ticks = made.attack.tell_ticks;
    ++made.blows_begun;
    made.warning_left = warning_ticks(made);
    fighter.pose = {1, tell_ticks,
                    tell_ticks - made.warning_left};  // A short warning shows the end of its clip.
    if (!made.attack.keeps_facing) fighter.face(fighter.toward_target());
    made.warning = made.aim();
    if (!fighter.is_heros_echo()) fighter.emit(event::Tell{fighter.target.actor, tell_ticks, *made.warning});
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

bool is_in_view(const Performance& made) { return made.fighter.is_in_view(); }
bool is_stopped(const Performance& made) { return made.is_stopped(); }
bool has_blows_left(const Performance& made) { return made.blows_begun < made.attack.repeat; }

int warning_ticks(const Performance& made) { return made.fighter.warning_length(made.attack.tell_ticks); }
int run_ticks(const Performance& made) { return made.run_ticks; }
int recover_ticks(const Performance& made) { return made.attack.recover_ticks; }

}  // namespace sim::sequence
