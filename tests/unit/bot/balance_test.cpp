#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "game/headless/balance/blind_loop.hpp"
#include "game/headless/balance/run_figures.hpp"
#include "game/headless/balance/sample.hpp"
#include "game/headless/balance/tables.hpp"
#include "tests/unit/game_files.hpp"
#include "tests/unit/sim/play.hpp"

namespace test {
namespace {

namespace balance = headless::balance;

TEST(Sample, GivesItsPercentilesAndItsError) {
    balance::Sample sample;
    for (const int value : {9, 1, 7, 3, 5, 10, 2, 8, 4, 6}) sample.add(value);
    EXPECT_EQ(sample.median(), 5);
    EXPECT_EQ(sample.percentile(90), 9);
    EXPECT_EQ(sample.percentile(100), 10);
    EXPECT_EQ(sample.mean(), 5.5);
    EXPECT_NEAR(sample.error(), 0.9574, 0.0001);
}

TEST(RunFigures, AgreeWithTheBotsOwnRun) {
    const sim::RoomStart start{
        .mode = sim::Mode::dungeon, .room = "warden.tmx", .seed = 3, .settings = {{"hero.health", 5000}}};
    headless::Session session{dungeon_rules(), start};
    headless::Bot bot{headless::BotStyle::masher, start.seed};
    const headless::Playthrough played = headless::play_through(session, bot);

    const balance::RunFigures run =
        balance::measure_runs(dungeon_rules(), start, headless::BotStyle::masher, 1).at(0);
    EXPECT_EQ(run.outcome, headless::RunOutcome::won);
    EXPECT_EQ(run.ticks, session.ticks());
    ASSERT_EQ(run.rooms.size(), 1U);
    EXPECT_EQ(run.rooms[0].boss, "warden");
    EXPECT_EQ(run.rooms[0].health_lost, played.visits[0].damage_taken);
    EXPECT_NEAR(run.idle_ticks, session.world().tuning().dungeon.run.victory_ticks, 2);
    EXPECT_GT(run.rooms[0].boss_attacks.at("warden/cleave"), 0);
}

TEST(TradeTable, HasARowForTheAttackThatDiffersFromNoTrade) {
    std::vector<std::string> lines;
    balance::print_trades({.rules = dungeon_rules(),
                           .only = "brute/slam",
                           .print = [&](std::string_view line) { lines.emplace_back(line); }});
    ASSERT_EQ(lines.size(), 4U);
    EXPECT_NE(lines[0].find("`archer/attack`"), std::string::npos);
    EXPECT_TRUE(lines[3].starts_with("| Given `brute/slam` |"));
    EXPECT_NE(lines[2].substr(lines[2].find('|', 1)), lines[3].substr(lines[3].find('|', 1)));
}

TEST(BlindLoop, OfDashesDoesNotLastThreeMinutesOfHorde) {
    const sim::RoomStart start{.mode = sim::Mode::survival};
    const auto rules = content::load_rules(shipped_assets(), start);
    for (const int side : {1, 2, 6}) {
        headless::Session session{rules, start};
        balance::play_loop(session, balance::dash_square(side, 18, false), 3 * 60 * sim::ticks_per_second);
        EXPECT_FALSE(session.world().hero().alive()) << "with " << side << " dashes to a side";
    }
}

}  // namespace
}  // namespace test
