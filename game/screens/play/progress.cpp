#include "game/screens/play/progress.hpp"

namespace screens {

void Progress::after_new_tick(const Play& play) {
    if (play.result() != sim::Result::undecided) {
        if (ticks_since_result_++ == 0) save_result(play);
        return;
    }
    ticks_since_result_ = 0;
    const sim::RoomStart& start = play.world().start();
    if (start.mode != sim::Mode::dungeon || start.visited.empty() || play.script() != nullptr) return;
    // A rewind may have gone back through a door, or to before the death that ended the saved run.
    const std::optional<SavedRun>& saved = profile_.runs.in_play();
    if (play.world().now() == 1 || !saved || saved->start.visited != start.visited)
        profile_.runs.save(SavedRun{start, play.eligibility()});
}

void Progress::save_eligibility(const Play& play) {
    if (const auto& saved = profile_.runs.in_play(); saved && saved->eligibility != play.eligibility())
        profile_.runs.save(SavedRun{saved->start, play.eligibility()});
}

void Progress::save_result(const Play& play) {
    const sim::RoomStart& start = play.world().start();
    const sim::Difficulty difficulty = play.eligibility().difficulty;
    const bool sets_records = play.eligibility().sets_records;
    const sim::Tally tally = play.world().tally();
    is_record_ = false;
    if (sets_records && start.mode == sim::Mode::dungeon) {
        const bool won = play.result() == sim::Result::won;
        const int room = sim::depth_of(start, play.world().rules(), play.world().tuning().dungeon) + 1;
        is_record_ = profile_.add(
            [=](Records& records) { return records.at(difficulty).add_run(won, tally.ticks, room); });
    }
    if (sets_records && start.mode == sim::Mode::survival && start.horde_size == usual_horde_size) {
        is_record_ = profile_.add(
            [=](Records& records) { return records.at(difficulty).add_horde(tally.ticks, tally.kills); });
    }
    profile_.runs.save(std::nullopt);
}

}  // namespace screens
