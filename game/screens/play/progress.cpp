#include "game/screens/play/progress.hpp"

#include <algorithm>
#include <cstdlib>

#include "game/content/toml_text.hpp"
#include "game/headless/replay/timeline_text.hpp"
#include "game/headless/script_writer.hpp"
#include "game/sim/dungeon/rules_met.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/scene/event.hpp"

namespace screens {

namespace {

/// The lesson is not saved.
bool is_saved_as_it_goes(const Play& play) {
    const sim::RoomStart& start = play.world().start();
    return start.mode == sim::Mode::dungeon && !start.visited.empty() && play.script() == nullptr;
}

bool is_a_counted_stand(const Play& play) {
    const sim::RoomStart& start = play.world().start();
    return start.mode == sim::Mode::survival && start.horde_size == usual_horde_size &&
           play.eligibility().sets_records && play.eligibility().at_full_speed;
}

bool leads_to(const SavedRun& run, const sim::World& world) {
    if (world.now() == 0) return run.played.empty() && run.start.visited == world.start().visited;
    return run.played.ends_with(headless::checkpoint_text(world.hash()));
}

bool is_hurt_now(const sim::World& world) {
    return std::ranges::any_of(world.events(), [&](const sim::Event& event) {
        return event.is<sim::event::Hit>() && event.actor == world.hero().id;
    });
}

}  // namespace

Progress::Progress(Profile& profile, Notices& notices)
    : profile_{profile},
      notices_{notices},
      turn_{profile.runs.all().empty() ? 1 : profile.runs.all().front().run.turn + 1},
      records_before_{profile.records()} {}

void Progress::after_new_tick(const Play& play) {
    const sim::World& world = play.world();
    if (play.script() == nullptr) note_discoveries(world);
    if (play.result() != sim::Result::undecided) {
        if (ticks_since_result_++ == 0) save_result(play);
        return;
    }
    ticks_since_result_ = 0;
    if (world.now() == 1) return save_now(play);
    if (!is_saved_as_it_goes(play)) return;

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
    // Looking back in Insight must not put an earlier tick in the place of all that followed it.
    if (play.result() != sim::Result::undecided || !play.game().is_live()) return;
    if (is_a_counted_stand(play) && play.world().tally().ticks > 1) count_stand(play);
    if (!is_saved_as_it_goes(play)) return;
    if (const std::optional<SavedRun> run = run_as_it_stands(play)) profile_.runs.save(run);
    saved_at_ = play.world().now();
}

void Progress::save_eligibility(const Play& play) {
    const std::optional<SavedRun>& saved = profile_.runs.in_play();
    if (!saved || saved->eligibility == play.eligibility()) return;
    SavedRun run = *saved;
    run.eligibility = play.eligibility();
    profile_.runs.save(run);
}

Leaving Progress::leaving(const Play& play) const {
    using enum Leaving;
    const sim::World& world = play.world();
    if (play.script() != nullptr || play.result() != sim::Result::undecided) return loses_nothing;
    if (world.start().mode == sim::Mode::survival)
        return is_a_counted_stand(play) ? ends_a_counted_stand : ends_an_uncounted_stand;
    if (world.start().mode != sim::Mode::dungeon) return loses_nothing;
    if (const std::optional<SavedRun>& saved = profile_.runs.on_disk())
        return leads_to(*saved, world) ? keeps_this_moment : keeps_an_earlier_save;
    if (!play.game().is_live()) return loses_nothing;  // He is looking back at a run that has ended.
    return is_saved_as_it_goes(play) ? loses_the_run : ends_the_lesson;
}

std::optional<SavedRun> Progress::run_as_it_stands(const Play& play) {
    const RunningGame& game = play.game();
    const sim::RoomStart& start = play.world().start();
    const std::shared_ptr<const sim::Rules>& rules = game.timeline().rules();
    if (rules_of_room_.rules != rules || rules_of_room_.blade != start.blade)
        rules_of_room_ = {rules, start.blade, sim::fingerprint_of_rules_met(*rules, start)};

    SavedRun run{.start = start,
                 .eligibility = play.eligibility(),
                 .rules = rules_of_room_.fingerprint,
                 .turn = turn_};
    if (play.world().now() == 0) return run;
    run.played = headless::room_so_far_text(game.timeline(), game.session());
    run.ticks = play.world().tally().ticks;
    if (run.played.size() < content::max_toml_bytes / 2) return run;
    notices_.warn_once(notices_.catalogue().text("notice.room_too_long"));
    return std::nullopt;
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
    const sim::World& world = play.world();
    const Eligibility eligibility = play.eligibility();
    outcome_ = {world.tally(), eligibility};
    profile_.runs.save(std::nullopt);
    if (eligibility.sets_records && world.start().mode == sim::Mode::dungeon) {
        const bool won = play.result() == sim::Result::won;
        const auto time = eligibility.at_full_speed ? std::optional{world.tally().ticks} : std::nullopt;
        const int room = sim::depth_of(world.start(), world.rules(), world.tuning().dungeon) + 1;
        outcome_.is_record = profile_.add(
            [=](Records& records) { return records.at(eligibility.difficulty).add_run(won, time, room); });
    }
    if (is_a_counted_stand(play)) outcome_.is_record = count_stand(play);
    profile_.discover(found_);
}

bool Progress::count_stand(const Play& play) {
    const auto add = [tally = play.world().tally(),
                      difficulty = play.eligibility().difficulty](Records& records) {
        return records.at(difficulty).add_horde(tally.ticks, tally.kills);
    };
    has_raised_a_record_ = profile_.add(add) || has_raised_a_record_;
    // The stored records hold this stand's own beginning, so beating them is not enough.
    Records before = records_before_;
    return has_raised_a_record_ && add(before);
}

}  // namespace screens
