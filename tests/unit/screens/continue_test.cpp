#include <thread>

#include "game/content/rules_files.hpp"
#include "game/headless/runner.hpp"
#include "tests/unit/game_files.hpp"
#include "tests/unit/screens/player.hpp"

// Leaving a run and coming back, and how a new one begins.

namespace screens {
namespace {

using testing::HasSubstr;

class ContinueTest : public Player {
protected:
    /// Stands by the slime until it has hurt him.
    void be_hurt() {
        continue_in_the_last_room(100);
        ASSERT_TRUE(wait_until([&] { return hero().health < 100; }));
    }

    void come_back() {
        launch();
        type({Key::enter});
    }

    [[nodiscard]] std::pair<int, std::uint64_t> moment() const { return {world().now(), world().hash()}; }

    /// Lets the other thread finish, and gives what a kill would leave on the disk.
    [[nodiscard]] SavedRun on_disk() const {
        while (app->profile().runs.is_writing()) std::this_thread::yield();
        return *parse_saved_run(text_of("home/run.toml"), "run.toml");
    }

    void expect_that_it_replays(std::string_view recording) {
        const headless::Script script =
            headless::read_script(scratch / "home/recordings" / recording, test::roster());
        headless::Session session{content::load_rules(app->art().assets, script.start), script.start};
        headless::Runner{script, session}.run();
        EXPECT_EQ(std::pair(session.world().now(), session.world().hash()), moment());
    }
};

TEST_F(ContinueTest, EachWayOfLeavingResumesPausedAtThatTick) {
    const std::array<std::function<void()>, 3> ways{[&] {
                                                        type({Key::escape, Key::down, Key::down, Key::enter});
                                                    },
                                                    [&] {
                                                        type({Key::escape, Key::up, Key::enter});
                                                    },
                                                    [&] { app->handle(platform::WindowEvent::quit); }};
    for (const auto& leave : ways) {
        be_hurt();
        wait(7);
        const auto left_at = moment();
        const int health = hero().health;
        leave();
        EXPECT_NE(app->screen(), Screen::paused);
        come_back();
        wait(5);
        EXPECT_EQ(app->screen(), Screen::paused);
        EXPECT_EQ(moment(), left_at);
        EXPECT_EQ(hero().health, health);
        EXPECT_TRUE(app->play_screen().play().eligibility().sets_records);
    }
}

TEST_F(ContinueTest, AKillUndoesNoBlowAndAtMostASecond) {
    continue_in_the_last_room(100);
    while (hero().health == 100) {
        wait(1);
        ASSERT_LE(world().tally().ticks - on_disk().ticks, sim::ticks_per_second);
    }
    const auto hurt_at = moment();
    const SavedRun saved = on_disk();
    app.reset();
    scratch.write("home/run.toml", to_text(saved));
    come_back();
    EXPECT_EQ(moment(), hurt_at);
}

TEST_F(ContinueTest, ARoomEnteredByItsDoorResumesWithItsKeysLetGo) {
    launch();
    type({Key::enter});
    press(Key::up);
    ASSERT_TRUE(wait_until([&] { return !world().start().visited.empty(); }));
    for (int swings = 0; swings < 5; ++swings) {
        type({Key::space});
        wait(20);
    }
    const auto left_at = moment();
    come_back();
    ASSERT_EQ(moment(), left_at);
    type({Key::escape});
    wait(1);
    EXPECT_FALSE(hero().controls.held.has(input::Action::up));
    wait(70);
    expect_that_it_replays("game-0002.tick");
}

TEST_F(ContinueTest, AnOptionChangedInTheRoomReplaysAndTodaysOptionsFollow) {
    continue_in_the_last_room(100);
    wait(5);
    type({Key::escape, Key::down, Key::enter, Key::down, Key::left, Key::escape, Key::escape});
    ASSERT_EQ(app->settings().difficulty, sim::Difficulty::gentle);
    ASSERT_TRUE(wait_until([&] { return hero().health < 100; }));
    const auto left_at = moment();
    app.reset();
    remove(scratch / "home/settings.toml");
    come_back();
    EXPECT_EQ(moment(), left_at);
    type({Key::escape});
    wait(70);
    EXPECT_EQ(world().tuning().combat.difficulty, static_cast<int>(sim::Difficulty::normal));
    EXPECT_EQ(app->play_screen().play().eligibility().difficulty, sim::Difficulty::gentle);
    expect_that_it_replays("game-0002.tick");

    const auto left_again_at = moment();
    come_back();
    EXPECT_EQ(moment(), left_again_at);
}

TEST_F(ContinueTest, OtherRulesOrAWrongCheckpointStartTheRoomAgainAndSaySo) {
    for (const bool by_rules : {false, true}) {
        be_hurt();
        type({Key::escape});
        SavedRun saved = on_disk();
        app.reset();
        if (by_rules) scratch.write("assets/tuning/mine.toml", "warden.health = 5");
        if (!by_rules) saved.played.insert(saved.played.find("wait"), "wait 1\n");
        scratch.write("home/run.toml", to_text(saved));
        come_back();
        EXPECT_EQ(world().now(), 0);
        EXPECT_EQ(hero().health, 100);
        EXPECT_THAT(app->notices().text(), HasSubstr("this room begins again"));
    }
}

TEST_F(ContinueTest, ARunOfTheFirstReleaseIsShownAndContinuedAtItsPlace) {
    scratch.write("home/run.toml",
                  formats::read_file(TELLBLADE_SOURCE_DIR "/tests/unit/released/0.1.0/run_at_warden.toml"));
    launch();
    load_the_rest();
    Notices notices{app->art().catalogue};
    Profile profile{scratch / "home", notices};
    const Launch plain;
    TitleScreen title{{plain, app->settings(), app->preferences(), app->art(), profile}};
    title.open();
    EXPECT_EQ(title.room_number_of(profile.runs.all().front().run.start), 17);

    type({Key::enter});
    EXPECT_EQ(app->notices().text(), "");
    EXPECT_EQ(world().plan().role, sim::RoomRole::boss);
    EXPECT_EQ(hero().health, 160);
}

TEST_F(ContinueTest, TheLessonIsGivenOnceAndTheSeedGivesTheSameRoomsEitherWay) {
    const auto place = [&] {
        return std::tuple{world().plan().id, world().plan().is_mirrored, world().start().reward,
                          world().start().visited};
    };
    open({.seed = 7});
    type({Key::enter});
    ASSERT_EQ(world().plan().role, sim::RoomRole::teaching);
    walk_through_the_door();
    const auto by_the_door = place();

    open({.seed = 7});
    type({Key::enter});
    EXPECT_EQ(place(), by_the_door);

    open({.seed = 7});
    type({Key::right, Key::enter});
    EXPECT_EQ(world().plan().role, sim::RoomRole::teaching) << "he asked for it";
    open({.straight_into = sim::RoomStart{.mode = sim::Mode::dungeon}});
    EXPECT_EQ(world().plan().role, sim::RoomRole::teaching);
}

TEST_F(ContinueTest, ARunThatSkipsTheLessonIsSavedAtOnceUnlessItWouldReplaceAnother) {
    know({.has_had_lesson = true});
    launch();
    type({Key::enter});
    wait(30);
    const auto left_at = moment();
    come_back();
    EXPECT_EQ(moment(), left_at);

    launch();
    const std::string saved = text_of("home/run.toml");
    type({Key::down, Key::enter});
    wait(130);
    ASSERT_EQ(world().start().visited.size(), 1U);
    app.reset();
    EXPECT_EQ(text_of("home/run.toml"), saved);
    EXPECT_FALSE(exists(scratch / "home/run-2.toml"));
}

}  // namespace
}  // namespace screens
