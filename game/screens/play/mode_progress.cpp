#include <cstdlib>

#include "engine/platform/host.hpp"
#include "game/content/toml_text.hpp"
#include "game/headless/replay/timeline_text.hpp"
#include "game/headless/script_writer.hpp"
#include "game/screens/play/progress.hpp"
#include "game/sim/dungeon/horde.hpp"
#include "game/sim/dungeon/rules_met.hpp"
#include "game/sim/scene/event.hpp"
#include "game/view/picture/hud/wording.hpp"

namespace screens {
namespace {

bool is_hurt_now(const sim::World& world) {
    return std::ranges::any_of(world.events(), [&](const sim::Event& event) {
        return event.is<sim::event::Hit>() && event.actor == world.hero().id;
    });
}

/// A run is saved at each door, each second and each wound. Its result goes into the records.
class RunProgress final : public Progress {
public:
    using Progress::Progress;

    /// The latest tick cannot be saved once Insight has gone back from it.
    void before_update(bool is_seeking) override {
        if (is_seeking && profile.runs.on_disk() && !is_saved()) save_now();
    }

    /// Otherwise, quitting just after a rewind would let the run set records again.
    void after_update() override {
        const std::optional<SavedRun>& saved = profile.runs.in_play();
        if (!saved || saved->eligibility == play.eligibility()) return;
        SavedRun run = *saved;
        run.eligibility = play.eligibility();
        profile.runs.save(run);
    }

    bool is_saved() const override {
        const std::optional<SavedRun>& saved = profile.runs.on_disk();
        const sim::World& world = play.world();
        if (!saved || play.result() != sim::Result::undecided) return false;
        if (world.now() == 0) return saved->played.empty() && saved->start.visited == world.start().visited;
        return saved->played.ends_with(headless::checkpoint_text(world.hash()));
    }

    std::string about_leaving() const override {
        if (is_saved())
            return catalogue().text(platform::host::keeps_files() ? "pause.saved"
                                                                  : "pause.saved_until_closed");
        if (const std::optional<SavedRun>& saved = profile.runs.on_disk())
            return catalogue().text("pause.saved_earlier",
                                    {{"time", view::clock_time(saved->ticks_played())}});
        if (!play.game().is_live()) return {};  // Insight is showing a run that has ended.
        return catalogue().text(can_be_saved() ? "pause.not_saved" : "pause.lesson");
    }

    Story story(const std::string& cause) const override {
        Story told = play.result() == sim::Result::won ? Story{catalogue().text("summary.run_won"),
                                                               catalogue().text("summary.run_won.story")}
                                                       : Progress::story(cause);
        const int rooms = sim::rooms_in_run(play.world().rules(), play.world().tuning().dungeon);
        told.figures.emplace_back(
            catalogue().text("summary.room"),
            catalogue().text("summary.room.value", {{"room", room_number()}, {"rooms", rooms}}));
        return told;
    }

    bool has_ending() const override { return true; }

    NewGame again(std::uint64_t fresh_seed) const override {
        const std::optional<sim::RoomStart>& asked = services.launch.straight_into;
        return new_run(services, fresh_seed,
                       asked && asked->mode == sim::Mode::dungeon ? Lesson::again : Lesson::if_needed);
    }

private:
    void keep_up() override {
        if (!can_be_saved()) return;
        // A rewind may have gone back through a door, or to before the death that ended the saved run.
        const sim::World& world = play.world();
        const std::optional<SavedRun>& saved = profile.runs.in_play();
        if (!saved || saved->start.visited != world.start().visited) return save_now();

        is_hurt_unsaved_ = is_hurt_unsaved_ || is_hurt_now(world);
        const bool is_due = is_hurt_unsaved_ || std::abs(world.now() - saved_at_) >= sim::ticks_per_second;
        if (!is_due || profile.runs.is_writing()) return;
        if (const std::optional<SavedRun> run = run_as_it_stands()) profile.runs.save_in_background(*run);
        saved_at_ = world.now();
        is_hurt_unsaved_ = false;
    }

    void save() override {
        if (!can_be_saved()) return;
        if (const std::optional<SavedRun> run = run_as_it_stands()) profile.runs.save(run);
        saved_at_ = play.world().now();
    }

    bool save_result() override {
        profile.runs.save(std::nullopt);
        const Eligibility eligibility = play.eligibility();
        const bool won = play.result() == sim::Result::won;
        const auto time =
            eligibility.at_full_speed ? std::optional{play.world().tally().ticks} : std::nullopt;
        return eligibility.sets_records && profile.add([=, room = room_number()](Records& records) {
            return records.at(eligibility.difficulty).add_run(won, time, room);
        });
    }

    /// The lesson and replays are not saved.
    bool can_be_saved() const { return !play.world().start().visited.empty() && play.script() == nullptr; }

    int room_number() const {
        return sim::depth_of(play.world().start(), play.world().rules(), play.world().tuning().dungeon) + 1;
    }

    /// None if the room has lasted so long that its keys would not fit in a file.
    std::optional<SavedRun> run_as_it_stands() {
        const RunningGame& game = play.game();
        const sim::RoomStart& start = play.world().start();
        const std::shared_ptr<const sim::Rules>& rules = game.timeline().rules();
        if (rules_of_room_.rules != rules || rules_of_room_.blade != start.blade)
            rules_of_room_ = {rules, start.blade, sim::fingerprint_of_rules_met(*rules, start),
                              mods_to_save(services.art.assets)};

        SavedRun run{.start = start,
                     .eligibility = play.eligibility(),
                     .rules = rules_of_room_.fingerprint,
                     .turn = turn_};
        // A run that sets records has met nothing of any mod.
        if (!run.eligibility.sets_records) run.mods = rules_of_room_.mods;
        if (play.world().now() == 0) return run;
        run.played = headless::room_so_far_text(game.timeline(), game.session());
        run.ticks = play.world().tally().ticks;
        if (run.played.size() < content::max_toml_bytes / 2) return run;
        services.notices.warn_once(catalogue().text("notice.room_too_long"));
        return std::nullopt;
    }

    int turn_ = profile.runs.all().empty() ? 1 : profile.runs.all().front().run.turn + 1;
    /// A cache of `SavedRun::rules` and `mods`, which are slow to compute.
    struct {
        std::shared_ptr<const sim::Rules> rules;
        sim::CarriedBlade blade;
        std::uint64_t fingerprint = 0;
        std::vector<content::NeededMod> mods;
    } rules_of_room_;
    int saved_at_ = 0;  ///< On the room's clock.
    bool is_hurt_unsaved_ = false;
};

class HordeProgress : public Progress {
public:
    using Progress::Progress;

    Story story(const std::string& cause) const override {
        return {catalogue().text("summary.horde_lost"),
                cause.empty() ? catalogue().text("summary.horde_lost.story") : cause};
    }
};

/// It cannot be continued, so its time and kills go into the records as it is played.
class SurvivalProgress final : public HordeProgress {
public:
    using HordeProgress::HordeProgress;

    std::string about_leaving() const override {
        const sim::Tally& tally = play.world().tally();
        if (!counts()) return catalogue().text("pause.stand_ends");
        return catalogue().text("pause.stand_counts",
                                {{"time", view::clock_time(tally.ticks)}, {"kills", tally.kills}});
    }

    Story story(const std::string& cause) const override {
        Story told = HordeProgress::story(cause);
        told.figures.emplace_back(catalogue().text("summary.round"),
                                  std::to_string(sim::round_of(play.world().start())));
        return told;
    }

    NewGame again(std::uint64_t fresh_seed) const override {
        return new_horde(fresh_seed, play.world().start().horde_size);
    }

private:
    void save() override {
        if (play.world().tally().ticks > 1) save_result();
    }

    bool save_result() override {
        if (!counts()) return false;
        const auto add = [tally = play.world().tally(),
                          difficulty = play.eligibility().difficulty](Records& records) {
            return records.at(difficulty).add_horde(tally.ticks, tally.kills);
        };
        has_raised_a_record_ = profile.add(add) || has_raised_a_record_;

        // The stored records already include the earlier part of this game, so compare with the older ones.
        Records before = records_before_;
        return has_raised_a_record_ && add(before);
    }

    bool counts() const {
        return play.world().start().horde_size == usual_horde_size && play.eligibility().sets_records &&
               play.eligibility().at_full_speed;
    }

    Records records_before_ = profile.records();
    bool has_raised_a_record_ = false;
};

}  // namespace

std::unique_ptr<Progress> progress_for(const Services& services, const Play& play) {
    switch (play.world().start().mode) {
        case sim::Mode::dungeon: return std::make_unique<RunProgress>(services, play);
        case sim::Mode::horde: return std::make_unique<HordeProgress>(services, play);
        case sim::Mode::survival: return std::make_unique<SurvivalProgress>(services, play);
        default: return std::make_unique<Progress>(services, play);
    }
}

}  // namespace screens
