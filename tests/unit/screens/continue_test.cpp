#include <thread>

#include "game/content/rules_files.hpp"
#include "game/headless/runner.hpp"
#include "game/sim/dungeon/rules_met.hpp"
#include "tests/unit/game_files.hpp"
#include "tests/unit/screens/disk.hpp"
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
        EXPECT_EQ(app->screen(), Screen::returning);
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
    resume();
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
    resume();
    wait(70);
    EXPECT_EQ(world().tuning().combat.difficulty, static_cast<int>(sim::Difficulty::normal));
    EXPECT_EQ(app->play_screen().play().eligibility().difficulty, sim::Difficulty::gentle);
    expect_that_it_replays("game-0002.tick");

    const auto left_again_at = moment();
    come_back();
    EXPECT_EQ(moment(), left_again_at);
}

TEST_F(ContinueTest, HeSeesTheFightBeforeItGoesOn) {
    be_hurt();
    const auto left_at = moment();
    come_back();
    type({Key::enter});
    press(Key::left);
    wait(countdown_ticks / 2);
    EXPECT_EQ(app->screen(), Screen::countdown);
    app->handle(platform::WindowEvent::focus_lost);
    ASSERT_EQ(app->screen(), Screen::returning);

    type({Key::enter});
    press(Key::left);
    wait(countdown_ticks - 1);
    EXPECT_EQ(moment(), left_at);
    wait(3);
    EXPECT_GT(world().now(), left_at.first);
    EXPECT_TRUE(hero().controls.held.has(input::Action::left)) << "he got ready during the count";

    type({Key::escape, Key::escape});
    EXPECT_EQ(app->screen(), Screen::playing) << "his own pause needs no count";
}

TEST_F(ContinueTest, HeIsAskedBeforeOtherRulesCostAnythingAndCanBackOut) {
    for (const bool loses_the_fight : {false, true}) {
        std::filesystem::remove_all(scratch / "assets/tuning");
        be_hurt();
        const auto left_at = moment();
        app.reset();
        scratch.write("assets/tuning/mine.toml", loses_the_fight ? "slime.health = 3" : "shade.health = 5");
        launch();
        const Files before = files_in(scratch / "home");
        type({Key::enter});
        ASSERT_EQ(app->screen(), Screen::question);
        const std::string words = app->title().question().words;
        EXPECT_THAT(words, HasSubstr("will set no record"));
        EXPECT_EQ(words.find("the room begins again") != std::string::npos, loses_the_fight);
        type({Key::enter});
        EXPECT_EQ(app->screen(), Screen::title);
        EXPECT_TRUE(files_in(scratch / "home") == before);

        type({Key::enter, Key::up, Key::enter});
        EXPECT_EQ(world().now(), loses_the_fight ? 0 : left_at.first);
        EXPECT_FALSE(app->play_screen().play().eligibility().sets_records);
        if (!loses_the_fight) resume();
        wait(5);
        come_back();
        EXPECT_EQ(app->screen(), Screen::returning) << "the same mod again is no change";

        std::filesystem::remove_all(scratch / "assets/tuning");
        come_back();
        EXPECT_EQ(app->screen(), Screen::question) << "taking it away is";
    }
}

TEST_F(ContinueTest, ARoomThatPlaysDifferentlyBeginsAgainOnlyIfHeAgreesAndKeepsItsRecords) {
    be_hurt();
    type({Key::escape});
    SavedRun saved = on_disk();
    app.reset();
    saved.played.insert(saved.played.find("wait"), "wait 1\n");
    scratch.write("home/run.toml", to_text(saved));
    come_back();
    ASSERT_EQ(app->screen(), Screen::question);
    type({Key::enter});
    EXPECT_EQ(world().now(), 0);
    EXPECT_EQ(hero().health, 100);
    EXPECT_TRUE(app->play_screen().play().eligibility().sets_records);
}

TEST_F(ContinueTest, AModThatTheRunNeverMeetsChangesNothing) {
    // An elite takes the move of another kind, and a kind that is in no wave must not be one of them.
    const sim::RoomStart start{.mode = sim::Mode::dungeon,
                               .room = "crypt/moat.tmx",
                               .visited = {"teaching.tmx"},
                               .reward = sim::Reward::elite};
    scratch.write("home/run.toml", to_text(SavedRun{start}));
    come_back();
    wait(100);
    const auto left_at = moment();
    scratch.write("assets/monsters/aardvark.toml", "like = 'brute'");
    scratch.write("assets/monsters/toad.toml", "like = 'archer'");
    scratch.write("assets/tuning/mine.toml", "toad.health = 3\nhorde.first_swarm = 9");
    come_back();
    ASSERT_EQ(app->screen(), Screen::returning);
    EXPECT_EQ(moment(), left_at);
    EXPECT_TRUE(app->play_screen().play().eligibility().sets_records);

    scratch.write(
        "assets/waves.toml",
        text_of("built_in/waves.toml").insert(text_of("built_in/waves.toml").find("slime = "), "toad = 9\n") +
            "[[mix]]\nname = 'Toads'\nfirst_floor = 2\nfront = ['toad']\n");
    come_back();
    EXPECT_EQ(app->screen(), Screen::question);
}

TEST_F(ContinueTest, AKindThatIsOnlySummonedIsMet) {
    scratch.write("assets/monsters/toad.toml", "like = 'bat'");
    const auto is_met = [&] {
        const auto rules =
            content::load_rules(content::Assets{TELLBLADE_SOURCE_DIR "/assets", scratch / "assets"},
                                {.mode = sim::Mode::dungeon});
        return sim::kinds_met(*rules, sim::Mode::dungeon).contains("toad");
    };
    EXPECT_FALSE(is_met());
    scratch.write("assets/monsters/archer.toml",
                  "sprite = 'slime'\nrows = [{ from = 'call', to = 'rest', on = 'done' }]\n"
                  "[states]\ncall = { do = 'summon', kinds = ['toad'] }\nrest = {}");
    EXPECT_TRUE(is_met());
}

TEST_F(ContinueTest, ARunThatNeedsAModNamesItAndWaitsForIt) {
    sim::RoomStart start{.mode = sim::Mode::dungeon, .room = "warden.tmx", .visited = {"teaching.tmx"}};
    start.blade.grafts.front() = {"toad/slam", 1};
    const std::string saved = to_text(SavedRun{start, {.sets_records = false}});
    scratch.write("home/run.toml", saved);
    come_back();
    EXPECT_THAT(app->notices().text(), HasSubstr("This run needs the mod with toad."));

    scratch.write("assets/monsters/toad.toml", "like = 'bat'");
    come_back();
    EXPECT_THAT(app->notices().text(), HasSubstr("This run needs the mod with toad/slam."));
    app.reset();
    EXPECT_EQ(text_of("home/run.toml"), saved);

    scratch.write("assets/monsters/toad.toml", "like = 'brute'");
    come_back();
    EXPECT_TRUE(hero().blade.has_grafts());
}

TEST_F(ContinueTest, ThePausePromisesOnlyWhatTheDiskHasTaken) {
    continue_in_the_last_room(100);
    wait(61);
    std::ignore = on_disk();
    {
        const FullDisk full;
        wait(70);
        type({Key::escape, Key::up});
    }
    EXPECT_EQ(help(), "This moment is not saved. You will continue from 0:01.");
    const auto left_at = moment();
    type({Key::enter});
    come_back();
    EXPECT_EQ(moment(), left_at) << "there was room again when he left";

    know({.has_had_lesson = true});
    launch();
    const FullDisk full;
    type({Key::down, Key::enter});
    wait(5);
    type({Key::escape, Key::up});
    EXPECT_THAT(help(), HasSubstr("could not be saved"));
}

TEST_F(ContinueTest, ARoomWithTooManyKeysToSaveSaysSo) {
    write_room("hall", "shrine", R"(<object type="door" x="128" y="0"/>)");
    scratch.write(
        "home/run.toml",
        to_text(SavedRun{{.mode = sim::Mode::dungeon, .room = "hall.tmx", .visited = {"teaching.tmx"}}}));
    come_back();
    while (app->notices().text().empty() && world().now() < 10'000) {
        for (std::size_t taps = 0; taps < input::Input::capacity / 2; ++taps) type({Key::f});
        wait(1);
    }
    EXPECT_THAT(app->notices().text(), HasSubstr("too long to be saved"));
    type({Key::escape, Key::up});
    EXPECT_THAT(help(), HasSubstr("This moment is not saved."));
    const int kept = on_disk().ticks;
    come_back();
    EXPECT_EQ(world().now(), kept);
}

TEST_F(ContinueTest, LeavingWhileHeLooksBackKeepsWhatFollowedAndRevivesNobody) {
    for (const int health : {100, 1}) {
        continue_in_the_last_room(health);
        ASSERT_TRUE(wait_until([&] { return hero().health < health; }));
        const auto hurt_at = moment();
        type({insight_key});
        app->play_screen().inspector().go_to(1);
        ASSERT_TRUE(wait_until([&] { return app->play_screen().inspector().is_still(); }));
        ASSERT_EQ(world().now(), 1);
        type({Key::escape, Key::up});
        EXPECT_THAT(help(), testing::Not(HasSubstr("this very moment")));
        launch();
        ASSERT_EQ(app->profile().runs.all().size(), health > 1 ? 1U : 0U);
        if (health == 1) continue;
        type({Key::enter});
        EXPECT_EQ(moment(), hurt_at);
        app.reset();
    }
}

TEST_F(ContinueTest, AReloadDuringAPauseIsSaved) {
    be_hurt();
    come_back();
    EXPECT_FALSE(reloads());
    scratch.write("assets/tuning/mine.toml", "slime.health = 3");
    ASSERT_TRUE(reloads());
    type({Key::up});
    EXPECT_THAT(help(), HasSubstr("this very moment"));
    come_back();
    EXPECT_EQ(std::pair(app->screen(), world().now()), std::pair(Screen::playing, 0));
}

TEST_F(ContinueTest, ARunOfTheFirstReleaseIsShownAndContinuedAtItsPlace) {
    scratch.write("home/run.toml",
                  formats::read_file(TELLBLADE_SOURCE_DIR "/tests/unit/released/0.1.0/run_at_warden.toml"));
    launch();
    load_the_rest();
    EXPECT_THAT(help(), testing::HasSubstr("17 of 17"));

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

TEST_F(ContinueTest, SomeoneWhoHadTheOldLessonIsOfferedTheNewOneAndMaySkipIt) {
    create_directories(scratch / "home");
    copy(std::filesystem::path{TELLBLADE_SOURCE_DIR "/tests/unit/released/0.2.0/bestiary.toml"},
         scratch / "home");
    open({.seed = 7});
    EXPECT_THAT(help(), HasSubstr("trades"));
    type({Key::right, Key::enter});
    EXPECT_NE(world().plan().role, sim::RoomRole::teaching);

    open({.seed = 7});
    type({Key::enter});
    ASSERT_EQ(world().plan().role, sim::RoomRole::teaching);
    walk_through_the_door();
    open({.seed = 7});
    type({Key::enter});
    EXPECT_NE(world().plan().role, sim::RoomRole::teaching);
    EXPECT_EQ(app->profile().discoveries().cut.size(), 24U);
}

TEST_F(ContinueTest, ANewRunKeepsTheSavedOneAndContinueOffersTheLastPlayedFirst) {
    know({.has_had_lesson = true});
    launch();
    type({Key::enter});
    wait(30);
    const auto first = moment();
    launch();
    type({Key::down, Key::enter});
    wait(50);
    const auto second = moment();
    come_back();
    EXPECT_EQ(moment(), second);

    launch();
    type({Key::right, Key::enter});
    EXPECT_EQ(moment(), first);
    resume();
    wait(1);
    come_back();
    EXPECT_EQ(world().now(), first.first + 1);
}

TEST_F(ContinueTest, GivingUpARunAsksFirstAndCountsItsDepth) {
    save_in_the_last_room(100);
    launch();
    load_the_rest();
    type({Key::backspace, Key::enter});
    EXPECT_EQ(app->profile().runs.all().size(), 1U);
    type({Key::backspace, Key::up, Key::enter});
    EXPECT_EQ(app->screen(), Screen::title);
    launch();
    EXPECT_TRUE(app->profile().runs.all().empty());
    EXPECT_EQ(app->profile().records().at(Eligibility{}.difficulty), (Best{.deepest_room = 17}));
}

}  // namespace
}  // namespace screens
