#include "game/sim/dungeon/encounter.hpp"
#include "game/view/picture/canvas.hpp"
#include "tests/unit/screens/english_text.hpp"
#include "tests/unit/screens/player.hpp"

namespace screens {
namespace {

using testing::HasSubstr;

class PlayingTest : public Player {
protected:
    /// From the title, with no key left down.
    void pass_the_first_door() {
        type({Key::enter});
        walk_through_the_door();
    }
};

TEST_F(PlayingTest, OneKeyLeadsFromLaunchToTheFirstStep) {
    launch();
    EXPECT_EQ(app->screen(), Screen::title);
    type({Key::space});
    press(Key::d);
    EXPECT_EQ(count("swing", 1), 0);
    EXPECT_GT(hero().position.x, world().plan().hero.x);
}

TEST_F(PlayingTest, LosingFocusPausesAndLetsGoOfEveryKey) {
    launch_arena();
    press(Key::right);
    wait(5);
    app->handle(platform::WindowEvent::focus_lost);
    const sim::Vec left_at = hero().position;
    wait(5);
    EXPECT_EQ(app->screen(), Screen::paused);
    EXPECT_TRUE(app->is_still());
    type({Key::escape});
    wait(5);
    EXPECT_EQ(world().now(), 10);
    EXPECT_EQ(hero().position, left_at);
}

TEST_F(PlayingTest, AKeyHeldThroughAPauseWalksOnAndNeverDashes) {
    launch_arena();
    press(Key::right);
    wait(2);
    type({Key::escape, Key::escape});
    EXPECT_EQ(count("dash", 10), 0);
    EXPECT_TRUE(hero().is_in(sim::HeroState::move));
}

TEST_F(PlayingTest, APressAndReleaseWithinOneFrameCount) {
    launch_arena();
    type({Key::space});
    EXPECT_EQ(count("swing", 40), 1);
    type({Key::left});
    wait(1);
    type({Key::left});
    EXPECT_EQ(count("dash", 1), 1);
}

TEST_F(PlayingTest, MoreKeysThanATickTakesLeaveNoneStuck) {
    launch_arena();
    for (int taps = 0; taps < 100; ++taps) type({Key::left, Key::up});
    wait(60);
    EXPECT_TRUE(hero().is_in(sim::HeroState::idle));
}

TEST_F(PlayingTest, RepeatsAreNoPresses) {
    launch_arena();
    for (const Key key : {Key::right, Key::space, Key::left_shift, Key::escape})
        app->handle(platform::KeyEvent{key, true, true});
    wait(1);
    EXPECT_EQ(app->screen(), Screen::playing);
    EXPECT_TRUE(hero().is_in(sim::HeroState::idle));
}

TEST_F(PlayingTest, TwoKeysHoldOneActionUntilBothAreUp) {
    launch_arena();
    press(Key::right);
    wait(2);
    press(Key::d);
    release(Key::right);
    EXPECT_EQ(count("dash", 5), 0);
    EXPECT_TRUE(hero().is_in(sim::HeroState::move));
    release(Key::d);
    wait(1);
    EXPECT_TRUE(hero().is_in(sim::HeroState::idle));

    press(Key::space);
    wait(40);
    press(Key::j);
    EXPECT_EQ(count("swing", 40), 1);
}

TEST_F(PlayingTest, DeathEndsTheSavedRunAndOneKeyTriesAgain) {
    continue_in_the_last_room(1);
    ASSERT_TRUE(wait_until([&] { return !hero().alive(); }));
    Notices notices{english_text()};
    EXPECT_TRUE(Profile(scratch / "home", notices).runs.all().empty())
        << "quitting as he falls would cheat death";
    ASSERT_TRUE(wait_until([&] { return app->screen() == Screen::game_over; }));
    EXPECT_EQ(app->profile().records().at(sim::Difficulty::normal), (Best{.deepest_room = 17}));

    type({Key::space});
    EXPECT_EQ(app->screen(), Screen::game_over) << "a player who is still swinging would skip the summary";
    wait(30);
    type({Key::space});
    EXPECT_EQ(app->screen(), Screen::playing);
    EXPECT_TRUE(hero().alive() && world().start().visited.empty());
}

TEST_F(PlayingTest, VictoryEndsTheSavedRunAndIsKeptAsARecord) {
    continue_in_the_last_room(100);
    type({Key::down, Key::space});
    ASSERT_TRUE(wait_until([&] { return app->screen() == Screen::game_over; }));
    EXPECT_TRUE(app->play_screen().outcome().is_record);
    const int ticks = world().tally().ticks;
    launch();
    EXPECT_TRUE(app->profile().runs.all().empty());
    EXPECT_EQ(app->profile().records().at(sim::Difficulty::normal), (Best{1, ticks, 17}));
}

TEST_F(PlayingTest, ASavedRunWhoseRoomIsGoneIsReportedAndKept) {
    const std::string saved = to_text(SavedRun{{.mode = sim::Mode::dungeon, .room = "gone.tmx"}});
    const std::filesystem::path file = scratch.write("home/run.toml", saved);
    launch();
    type({Key::enter});
    EXPECT_EQ(app->screen(), Screen::title);
    EXPECT_THAT(app->notices().text(), HasSubstr("This run needs the mod with gone.tmx."));
    EXPECT_EQ(formats::read_file(file), saved);
}

TEST_F(PlayingTest, PlayGoesOnWhenNothingCanBeSaved) {
    scratch.write("home", "a file where the folder should be");
    launch();
    pass_the_first_door();
    EXPECT_THAT(app->notices().text(), HasSubstr("Play goes on without saving"));
    wait(5);
    EXPECT_EQ(world().now(), 6);

    gfx::Image canvas{view::canvas_width, view::canvas_height};
    app->draw(canvas, 1);
    EXPECT_EQ(std::ranges::count(canvas.pixels(), gfx::Color{}), 0);
}

TEST_F(PlayingTest, EachMenuKeepsItsCursorWhileAnotherIsOpen) {
    launch();
    for (const int line : {1, 2, 4, 5}) {
        go_down(line - app->menus().cursor());
        type({Key::enter, Key::down, Key::escape});
        EXPECT_EQ(std::pair(app->screen(), app->menus().cursor()), std::pair(Screen::title, line));
    }
    type({Key::up, Key::up, Key::enter, Key::escape});
    EXPECT_EQ(app->menus().cursor(), 0);
    type({Key::down, Key::enter, Key::escape});
    EXPECT_EQ(std::pair(app->screen(), app->menus().cursor()), std::pair(Screen::paused, 1));
}

TEST_F(PlayingTest, ANewTuningFileIsTakenUpAndABrokenOneIsNot) {
    launch_arena();
    EXPECT_FALSE(reloads());
    scratch.write("assets/tuning/mine.toml", "hero.health = 7");
    EXPECT_TRUE(reloads());
    EXPECT_EQ(hero().health, 7);

    scratch.write("assets/tuning/.mine.toml.swp");
    EXPECT_FALSE(reloads());
    scratch.write("assets/tuning/mine.toml", "hero.health = nan");
    EXPECT_TRUE(reloads());
    EXPECT_THAT(app->notices().text(), HasSubstr("mine.toml:1: hero.health must be"));
    EXPECT_EQ(hero().health, 7);
}

}  // namespace
}  // namespace screens
