#include "tests/unit/screens/disk.hpp"
#include "tests/unit/screens/player.hpp"

// Which results become records.

namespace screens {
namespace {

using testing::HasSubstr;

class ResultsTest : public Player {
protected:
    [[nodiscard]] Best best() const { return app->profile().records().at(sim::Difficulty::normal); }

    void win() {
        type({Key::down, Key::space});
        ASSERT_TRUE(wait_until([&] { return app->screen() == Screen::game_over; }));
    }

    void enter_horde() {
        launch();
        choose_line("title.horde");
        ASSERT_EQ(world().start().mode, sim::Mode::survival);
    }
};

TEST_F(ResultsTest, AWinThatWasSlowedBeforeAContinueCountsButItsTimeDoesNot) {
    scratch.write("home/settings.toml", "speed_percent = 50");
    continue_in_the_last_room(100);
    wait(1);
    app.reset();
    scratch.write("home/settings.toml", "");
    launch();
    type({Key::enter});
    resume();
    win();
    EXPECT_EQ(best(), (Best{.wins = 1, .deepest_room = 17}));
    EXPECT_FALSE(app->play_screen().outcome().is_record);

    continue_in_the_last_room(100);
    win();
    EXPECT_EQ(best(), (Best{2, app->play_screen().outcome().tally.ticks, 17}));
}

class InsightAndResults : public ResultsTest, public testing::WithParamInterface<std::pair<Key, bool>> {};

TEST_P(InsightAndResults, OnlyWhatChangesTheSpeedCostsTheTime) {
    const auto [key, slows] = GetParam();
    continue_in_the_last_room(100);
    type({insight_key, key});
    wait(4);
    type({insight_key});
    win();
    EXPECT_EQ(best().wins, 1);
    EXPECT_EQ(best().fastest_win_ticks == 0, slows);
}

INSTANTIATE_TEST_SUITE_P(Keys, InsightAndResults,
                         testing::Values(std::pair{function_key(7), true}, std::pair{function_key(8), true},
                                         std::pair{function_key(5), false}));

TEST_F(ResultsTest, TheSummaryAndTheRecordGiveOneTime) {
    enter_horde();
    while (hero().alive()) wait(1);
    const sim::Tally at_death = world().tally();
    ASSERT_TRUE(wait_until([&] { return app->screen() == Screen::game_over; }));
    EXPECT_EQ(app->play_screen().outcome().tally, at_death);
    EXPECT_EQ(best().longest_horde_ticks, at_death.ticks);
}

TEST_F(ResultsTest, EveryWayOfLeavingHordeCounts) {
    const std::array<std::function<void()>, 3> ways{[&] {
                                                        type({Key::escape, Key::down, Key::down, Key::enter});
                                                    },
                                                    [&] { app->handle(platform::WindowEvent::quit); },
                                                    [&] {
                                                        app->handle(platform::WindowEvent::hidden);
                                                        end_as_by_a_kill(app, scratch / "home");
                                                    }};
    for (int ticks = 100; const auto& leave : ways) {
        enter_horde();
        wait(++ticks);
        leave();
        launch();
        EXPECT_EQ(best().longest_horde_ticks, ticks);
    }
}

TEST_F(ResultsTest, APauseInHordeSaysWhetherItCountsAndIsNoRecordToBeat) {
    enter_horde();
    wait(130);
    type({Key::escape, Key::up});
    EXPECT_THAT(help(), HasSubstr("It counts: 0:02"));
    resume();
    while (app->screen() != Screen::game_over) wait(1);
    EXPECT_FALSE(app->play_screen().outcome().is_record) << "it is still his first";

    scratch.write("home/records.toml", to_text(Records{}));
    scratch.write("home/settings.toml", "speed_percent = 90");
    enter_horde();
    wait(130);
    type({Key::escape, Key::up});
    EXPECT_THAT(help(), HasSubstr("It sets no record"));
    EXPECT_EQ(best(), Best{});
}

}  // namespace
}  // namespace screens
