#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "engine/formats/text_file.hpp"
#include "game/content/rules_files.hpp"
#include "game/headless/bot/bot.hpp"
#include "game/headless/runner.hpp"
#include "game/screens/application.hpp"
#include "game/screens/play/recording_folder.hpp"
#include "game/screens/storage/profile.hpp"
#include "game/screens/storage/window_memory.hpp"
#include "game/sim/hero/hero.hpp"
#include "tests/unit/formats/scratch.hpp"
#include "tests/unit/game_files.hpp"
#include "tests/unit/released/saved_machine.hpp"
#include "tests/unit/screens/english_text.hpp"

// The files beside this one are what a release wrote, and what players have on their disks. Never change
// them: add a folder for each release.
namespace test {
namespace {

std::filesystem::path of_0_1_0(std::string_view name) {
    return std::filesystem::path{TELLBLADE_SOURCE_DIR "/tests/unit/released/0.1.0"} / name;
}

std::filesystem::path of_0_2_0(std::string_view name) {
    return std::filesystem::path{TELLBLADE_SOURCE_DIR "/tests/unit/released/0.2.0"} / name;
}

headless::Session session_from(const sim::RoomStart& start) {
    return {content::load_rules(content::Assets{TELLBLADE_TEST_ASSETS}, start), start};
}

/// Plays a script to its end, past any check that fails, and gives what those said.
std::vector<std::string> play_whole(const headless::Script& script, headless::Session& session) {
    std::vector<std::string> failures;
    for (headless::Runner runner{script, session}; !runner.finished();) {
        try {
            runner.advance();
        } catch (const headless::FailedExpectation& failure) {
            failures.emplace_back(failure.what());
        }
    }
    return failures;
}

TEST(Release010, ItsRunContinuesAtTheWarden) {
    const Scratch scratch;
    copy(of_0_1_0("run_at_warden.toml"), scratch / "run.toml");
    screens::Notices notices{english_text()};
    const std::optional<screens::SavedRun> run = screens::Profile{scratch / "", notices}.runs.claim(1);
    ASSERT_TRUE(run);
    EXPECT_EQ(notices.text(), "");

    const headless::Session session = session_from(run->start);
    const sim::World& world = session.world();
    EXPECT_EQ(world.plan().role, sim::RoomRole::boss);
    EXPECT_EQ(world.start().visited.size(), 11);
    EXPECT_EQ(world.tally(), (sim::Tally{40'781, 364, 62}));
    EXPECT_EQ(world.hero().health, 160);
    EXPECT_EQ(world.hero().mana, 30);
    EXPECT_EQ(sim::depth_of(world.start(), world.rules(), world.tuning().dungeon), 16);
    sim::Enchantments saved;
    for (const auto& [name, stacks] :
         {std::pair{"storm", 2}, {"frost", 2}, {"dread", 1}, {"thrall", 1}, {"riposte", 2}, {"vigor", 2}})
        saved[*sim::find_enchantment(name)] = stacks;
    EXPECT_EQ(sim::enchantments_of(world.hero()), saved);
}

TEST(Release010, ItsRecordingPlaysWholeAndSaysThatTheRulesHaveChanged) {
    const headless::Script script = headless::read_script(of_0_1_0("recording.tick"), test::roster());
    headless::Session session = session_from(script.start);
    const std::vector<std::string> failures = play_whole(script, session);
    EXPECT_EQ(session.ticks(), 601);
    ASSERT_FALSE(failures.empty());
    EXPECT_THAT(failures,
                testing::Each(testing::HasSubstr("the rules have changed since this was recorded")));
}

// It is a moment of the fight with the Warden, who now fights in another way. So its `expect` lines may fail.
TEST(Release010, ItsMomentStillPlaysWhole) {
    const headless::Script script = headless::read_script(of_0_1_0("moment.tick"), test::roster());
    headless::Session session = session_from(script.start);
    EXPECT_THAT(play_whole(script, session), testing::Each(testing::HasSubstr("tick 600: expected ")));
    EXPECT_EQ(session.ticks(), 600);
}

class Release020 : public testing::Test {
protected:
    Release020() { setenv("SDL_AUDIODRIVER", "dummy", 1); }

    void install(std::string_view name, std::string_view as) const { copy(of_0_2_0(name), scratch / as); }

    void launch() {
        app.reset();
        app.emplace(content::Assets{TELLBLADE_TEST_ASSETS}, screens::Launch{.user_folder = scratch / ""});
    }

    void press_enter() {
        for (const bool down : {true, false}) app->handle(platform::KeyEvent{platform::Key::enter, down});
    }

    /// Plays on through the next door, quits, and comes back.
    void expect_the_run_to_go_on() {
        const std::size_t rooms_behind = app->world().start().visited.size();
        press_enter();
        headless::Bot bot{headless::BotStyle::duelist, 4};
        while (app->screen() == screens::Screen::countdown) app->tick();
        while (app->screen() == screens::Screen::playing &&
               app->world().start().visited.size() == rooms_behind) {
            for (const input::Change change : bot.play(app->world())) app->play_screen().play().press(change);
            app->tick();
        }
        const std::uint64_t hash = app->world().hash();
        launch();
        press_enter();
        ASSERT_EQ(app->screen(), screens::Screen::returning);
        EXPECT_EQ(app->world().hash(), hash);
        EXPECT_EQ(app->world().start().visited.size(), rooms_behind + 1);
        EXPECT_EQ(app->world().start().settings, sim::Numbers{});
        EXPECT_EQ(app->notices().text(), "");
    }

    Scratch scratch;
    std::optional<screens::Application> app;
};

// Pyre and the dash's graft have other rules now, so its keys no longer lead to its last tick.
TEST_F(Release020, ItsRunWithSixGraftsSaysThatItsRoomBeginsAgainAndKeepsAllThatHeCarried) {
    install("run.toml", "run.toml");
    launch();
    press_enter();
    ASSERT_EQ(app->screen(), screens::Screen::question);
    EXPECT_THAT(app->title().question().words, testing::HasSubstr("the room begins again"));
    press_enter();
    ASSERT_EQ(app->screen(), screens::Screen::playing);
    const sim::World& world = app->world();
    EXPECT_EQ(world.plan().id, "vault/amethyst_mine.tmx");
    EXPECT_EQ(world.tally().ticks, 21'511);
    EXPECT_EQ(world.hero().health, 85);
    EXPECT_EQ(sim::carried(world.hero().blade).grafts,
              (decltype(sim::CarriedBlade::grafts){{{"mender/mend", 1},
                                                    {"brute/charge", 1},
                                                    {"bomber/lob", 2},
                                                    {"bat/dive", 1},
                                                    {"archer/attack", 2},
                                                    {"burrower/erupt", 1}}}));
    EXPECT_TRUE(app->play_screen().play().eligibility().sets_records);
    expect_the_run_to_go_on();
}

// After a Continue and a door it wrote every number that is not whole into the save, and then could not read
// it.
TEST_F(Release020, TheRunThatItCouldNotReadOpensEvenOnceItHasBeenSetAside) {
    for (const char* name : {"run.toml", "run-2.toml.damaged"}) {
        app.reset();
        for (const char* old : {"run.toml", "run.toml.bak"}) remove(scratch / old);
        install("run_after_continue.toml", name);
        launch();
        press_enter();
        EXPECT_THAT(app->title().question().words, testing::HasSubstr("the room begins again"));
        press_enter();
        ASSERT_EQ(app->screen(), screens::Screen::playing);
        EXPECT_EQ(app->world().plan().id, "vault/orrery.tmx");
        EXPECT_EQ(app->world().tally().ticks, 22'850);
        EXPECT_EQ(app->world().hero().health, 85);
        EXPECT_EQ(app->world().start().settings, sim::Numbers{}) << "today's numbers hold";
    }
    expect_the_run_to_go_on();
}

TEST_F(Release020, ItsRecordsBestiarySettingsAndWindowOpenWhole) {
    for (const char* name : {"records.toml", "bestiary.toml", "settings.toml", "window.toml"})
        install(name, name);
    screens::Notices notices{english_text()};
    const screens::Profile profile{scratch / "", notices};
    EXPECT_EQ(notices.text(), "");
    EXPECT_EQ(profile.records().at(sim::Difficulty::normal), screens::Best{});
    EXPECT_EQ(profile.records().old_at(screens::OldRelease::v0_2, sim::Difficulty::normal),
              (screens::Best{1, 31'993, 17, 8'903, 1'475}));
    EXPECT_TRUE(profile.discoveries().has_had_old_lesson);
    EXPECT_EQ(profile.discoveries().met.size(), 12U);
    EXPECT_EQ(profile.discoveries().cut.size(), 24U);
    EXPECT_EQ(profile.discoveries().first_move, "brute/slam");
    EXPECT_EQ(profile.settings(),
              (screens::Settings{.music_percent = 40, .language = "ko", .whole_pixels = true}));
    EXPECT_EQ((screens::WindowMemory{scratch / "", english_text()}.shape()),
              (platform::WindowShape{{1600, 900}, true}));
}

TEST_F(Release020, ItsRecordsAndThoseThatItKeptFrom010BothOutliveANewOne) {
    install("records_with_0.1.0.toml", "records.toml");
    screens::Notices notices{english_text()};
    screens::Profile{scratch / "", notices}.add(
        [](screens::Records& records) { return records.at(sim::Difficulty::normal).add_run(true, 500, 17); });
    const screens::Records records = screens::Profile{scratch / "", notices}.records();
    EXPECT_EQ(notices.text(), "");
    EXPECT_EQ(records.at(sim::Difficulty::normal), (screens::Best{1, 500, 17}));
    EXPECT_EQ(records.old_at(screens::OldRelease::v0_1, sim::Difficulty::normal),
              (screens::Best{2, 43'210, 12, 5'400, 321}));
    EXPECT_GT(records.old_at(screens::OldRelease::v0_2, sim::Difficulty::normal).longest_horde_ticks, 0);
}

TEST_F(Release020, ItsBladeKeepsItsThreeUses) {
    install("run_with_three_uses.toml", "run.toml");
    launch();
    press_enter();
    press_enter();
    ASSERT_EQ(app->screen(), screens::Screen::playing);
    EXPECT_EQ(sim::carried(app->world().hero().blade).stolen, (sim::CarriedBlade::Counted{"brute/slam", 3}));
}

TEST_F(Release020, ThePagesStorageOpensWhole) {
    for (const char* name : {"page_storage.in_a_fight.json", "page_storage.in_a_shrine.json"}) {
        app.reset();
        const auto items = nlohmann::json::parse(formats::read_file(of_0_2_0(name)));
        for (const auto& [key, text] : items.items())
            scratch.write(std::filesystem::path{key}.filename().string(), text.get<std::string>());
        const sim::RoomStart saved =
            screens::parse_saved_run(items.at("tellblade/run.toml").get<std::string>(), name)->start;
        launch();
        press_enter();
        if (app->screen() == screens::Screen::question) press_enter();
        EXPECT_EQ(app->notices().text(), "") << name;
        EXPECT_EQ(app->world().start(), saved) << name;
        EXPECT_FALSE(app->profile().discoveries().met.empty()) << name;
    }
}

TEST_F(Release020, ItsRecordingAndMomentPlayWhole) {
    const headless::Script recording = headless::read_script(of_0_2_0("recording.tick"), test::roster());
    headless::Session session = session_from(recording.start);
    EXPECT_THAT(play_whole(recording, session), testing::Each(testing::HasSubstr("the rules have changed")));
    EXPECT_EQ(session.ticks(), 1'357);

    const headless::Script moment = headless::read_script(of_0_2_0("moment.tick"), test::roster());
    headless::Session room = session_from(moment.start);
    EXPECT_THAT(play_whole(moment, room), testing::Each(testing::HasSubstr("tick 600: expected ")));
    EXPECT_EQ(room.ticks(), 600);
}

TEST_F(Release020, ItsListStillTellsItsOwnRecordingsFromEditedOnes) {
    for (const bool is_edited : {false, true}) {
        const Scratch home;
        const auto file =
            home.write("recordings/game-0001.tick",
                       formats::read_file(of_0_2_0("recording.tick")) + (is_edited ? "wait 1\n" : ""));
        copy(of_0_2_0("recordings-made"), home / ".recordings-made");
        for (std::size_t games = 0; games < screens::kept_games; ++games)
            screens::add_recording(home / "",
                                   [](const auto& added) { std::ofstream{added} << "tellblade 1\n"; });
        EXPECT_EQ(exists(file), is_edited);
    }
}

TEST_F(Release020, ItsSnapshotGoesOnAsTheMachineWouldHave) {
    std::ifstream bytes{of_0_2_0("snapshot.bin"), std::ios::binary};
    fsm::Machine<saved::chart> restored;
    ASSERT_EQ(restored.restore(fsm::Snapshot(std::istreambuf_iterator<char>{bytes}, {})), fsm::Restored::yes);
    EXPECT_TRUE(restored.is_in(saved::State::chase) && restored.is_in(saved::State::shouting));

    fsm::Machine<saved::chart> never_saved;
    saved::Guard guard;
    saved::Guard twin;
    saved::run_to_the_save(never_saved, twin);
    for (int tick = 0; tick < 20; ++tick) {
        restored.update(guard);
        never_saved.update(twin);
        ASSERT_EQ(restored.snapshot(), never_saved.snapshot()) << tick;
    }
    EXPECT_TRUE(restored.is_in(saved::State::south)) << "by history, and with sleep still barred";
    EXPECT_EQ(guard.last_order, 7);
}

}  // namespace
}  // namespace test
