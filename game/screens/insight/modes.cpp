#include "game/screens/insight/modes.hpp"

#include "game/screens/play.hpp"

namespace screens {

static_assert(fsm::check(fsm::listing<time_control::chart>).clean());
static_assert(fsm::check(fsm::listing<lens::chart>).clean());

namespace time_control {

void run(Inspector& inspector) { inspector.run_at_speed(); }
void step(Inspector& inspector) { inspector.play.step(); }
void take_over(Inspector& inspector) { inspector.play.take_over(); }
void aim(Inspector& inspector, const Seek& seek) { inspector.play.seek(seek.tick); }
void work(Inspector& inspector) { inspector.play.work_on_seek(); }
void give_up(Inspector& inspector) { inspector.play.deck().cancel_seek(); }

bool is_live(const Inspector& inspector) { return inspector.play.deck().is_live(); }
bool at_end(const Inspector& inspector) { return inspector.play.deck().at_end(); }
bool arrived(const Inspector& inspector) { return !inspector.play.deck().is_seeking(); }

}  // namespace time_control

namespace lens {

void choose_someone(Inspector& inspector) { inspector.choose_someone(); }

/// A replay keeps its controls. A game has none without Insight, so it goes on from what is on screen.
void give_time_back(Inspector& inspector) {
    if (!inspector.play.is_watching()) inspector.play_from_here();
}

}  // namespace lens
}  // namespace screens
