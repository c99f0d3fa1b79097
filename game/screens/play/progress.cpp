#include "game/screens/play/progress.hpp"

#include <algorithm>
#include <cstdlib>

#include "game/content/toml_text.hpp"
#include "game/headless/replay/timeline_text.hpp"
#include "game/sim/monsters/monster.hpp"

namespace screens {

namespace {

/// None if the room has gone on for so long that its keys would not fit in a file.
std::optional<SavedRun> run_as_it_stands(const Play& play) {
    const RunningGame& game = play.game();
    SavedRun run{play.world().start(), play.eligibility()};
    if (play.world().now() == 0) return run;
    run.played = headless::room_so_far_text(game.timeline(), game.session());
    run.ticks = play.world().tally().ticks;
    return run.played.size() < content::max_toml_bytes / 2 ? std::optional{run} : std::nullopt;
}

bool is_hurt_now(const sim::World& world) {
    return std::ranges::any_of(world.events(), [&](const sim::Event& event) {
        return event.is<sim::event::Hit>() && event.actor == world.hero().id;
    });
}

}  // namespace

void Progress::after_new_tick(const Play& play) {
    const sim::World& world = play.world();
    if (play.script() == nullptr) note_discoveries(world);
    if (play.result() != sim::Result::undecided) {
        if (ticks_since_result_++ == 0) save_result(play);
        return;
    }
    ticks_since_result_ = 0;
    if (world.now() == 1) return save_now(play);
    if (!saves_run(play)) return;

    // A rewind may have gone back through a door, or to before the death that ended the saved run.
    const std::optional<SavedRun>& saved = profile_.runs.in_play();
    if (!saved || saved->start.visited != world.start().visited) return save_now(play);

    is_hurt_unsaved_ = is_hurt_unsaved_ || is_hurt_now(world);
    const bool is_due = is_hurt_unsaved_ || std::abs(world.now() - saved_at_) >= sim::ticks_per_second;
    if (!is_due || profile_.runs.is_writing()) return;
    if (const std::optional<SavedRun> run = run_as_it_stands(play)) profile_.runs.save_in_background(*run);
    saved_at_ = world.now();
    is_hurt_unsaved_ = false;
}

void Progress::save_now(const Play& play) {
    profile_.discover(found_);
    if (!saves_run(play) || !play.game().is_live() || play.result() != sim::Result::undecided) return;
    if (const std::optional<SavedRun> run = run_as_it_stands(play)) profile_.runs.save(run);
    has_a_slot_ = true;
    saved_at_ = play.world().now();
}

void Progress::save_eligibility(const Play& play) {
    const std::optional<SavedRun>& saved = profile_.runs.in_play();
    if (!saved || saved->eligibility == play.eligibility()) return;
    SavedRun run = *saved;
    run.eligibility = play.eligibility();
    profile_.runs.save(run);
}

bool Progress::saves_run(const Play& play) const {
    const sim::RoomStart& start = play.world().start();
    return start.mode == sim::Mode::dungeon && !start.visited.empty() && play.script() == nullptr &&
           (has_a_slot_ || start.visited.size() > rooms_behind_at_first_);
}

void Progress::note_discoveries(const sim::World& world) {
    const auto note = [](Discoveries::Names& names, std::string_view name) {
        if (!names.contains(name)) names.emplace(name);
    };
    for (const sim::Move move : world.hero().blade.ever_cut) {
        note(found_.cut, move.name());
        note(found_.met, move.species->name);
    }
    const sim::Encounter& encounter = world.encounter();
    if (world.start().mode == sim::Mode::dungeon && world.plan().role == sim::RoomRole::teaching &&
        (encounter.is_in(sim::EncounterState::cleared) || encounter.exit_taken))
        found_.has_had_lesson = true;

    constexpr int ticks_between_looks = 15;  // A horde is a long list.
    if (world.now() % ticks_between_looks != 1 && world.hero().alive()) return;
    for (const sim::Monster* monster : world.monsters()) {
        if (monster->scene().is_on_screen(monster->position)) note(found_.met, monster->kind());
    }
}

void Progress::save_result(const Play& play) {
    const sim::RoomStart& start = play.world().start();
    const sim::Difficulty difficulty = play.eligibility().difficulty;
    const bool sets_records = play.eligibility().sets_records;
    const sim::Tally tally = play.world().tally();
    profile_.runs.save(std::nullopt);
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
    profile_.discover(found_);
}

}  // namespace screens
