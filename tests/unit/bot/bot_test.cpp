#include <algorithm>

#include <gtest/gtest.h>

#include "game/headless/bot/playthrough.hpp"
#include "game/headless/runner.hpp"
#include "game/sim/scene/event.hpp"
#include "tests/unit/game_files.hpp"
#include "tests/unit/sim/play.hpp"

namespace test {
namespace {

using headless::BotStyle;
using headless::RunOutcome;

headless::Playthrough play_run(BotStyle style, const sim::RoomStart& start,
                               const std::shared_ptr<const sim::Rules>& rules = dungeon_rules()) {
    headless::Session session{rules, start};
    headless::Bot bot{style, start.seed};
    return headless::play_through(session, bot);
}

TEST(Bot, CarefulFinishesARunAndItsRecordingPlaysAgain) {
    const headless::Playthrough run = play_run(BotStyle::careful, hardy_run(1));
    EXPECT_EQ(run.outcome, RunOutcome::won);
    EXPECT_EQ(run.visits.size(), 17U);

    const headless::Script script = headless::parse_script(run.script, "run.tick", test::roster());
    headless::Session session{dungeon_rules(), script.start};
    headless::Runner{script, session}.run();
    EXPECT_EQ(session.simulation().result(), sim::Result::won);
}

TEST(Bot, TheDuelistSeversAndItsRecordingPlaysAgain) {
    headless::Session played{dungeon_rules(), hardy_run(1)};
    headless::Bot bot{BotStyle::duelist, 1};
    const headless::Playthrough run = headless::play_through(played, bot);
    EXPECT_EQ(run.outcome, RunOutcome::won);
    EXPECT_GT(played.world().tally().severs, 20);

    const headless::Script script = headless::parse_script(run.script, "run.tick", test::roster());
    headless::Session session{dungeon_rules(), script.start};
    headless::Runner{script, session}.run();
    EXPECT_EQ(session.world().hash(), played.world().hash());
}

TEST(Bot, OnlyTheDuelistNeverTradesAndTheReaderChooses) {
    const auto tally_of = [](BotStyle style) {
        headless::Session session{shipped_rules(), hardy_run(1)};
        headless::Bot bot{style, 1};
        while (session.ticks() < 15'000) play_tick(session, bot);
        return session.world().tally();
    };
    EXPECT_EQ(tally_of(BotStyle::duelist).trades, 0);
    const sim::Tally gambler = tally_of(BotStyle::gambler);
    const sim::Tally reader = tally_of(BotStyle::reader);
    EXPECT_GT(gambler.trades, gambler.severs * 3 / 4);
    EXPECT_GT(reader.trades, 5);
    EXPECT_LT(reader.trades, gambler.trades / 2);
}

TEST(Bot, MashingLosesButNotInTheFirstRoom) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        const headless::Playthrough run =
            play_run(BotStyle::masher, {.mode = sim::Mode::dungeon, .seed = seed}, shipped_rules());
        EXPECT_EQ(run.outcome, RunOutcome::died);
        EXPECT_GT(run.visits.size(), 1U);
    }
}

TEST(Bot, APlayerWhoGetsNowhereIsStuck) {
    EXPECT_EQ(play_run(BotStyle::masher, {.settings = {{"hero.speed", 0}, {"run.arena_side", 4}}}).outcome,
              RunOutcome::stuck);
}

/// The tick at which the bot first plays differently for a slime that appears there after tick 100.
std::optional<int> first_reaction(sim::Vec slime, std::uint64_t seed) {
    const sim::RoomStart start{.settings = {{"hero.speed", 0}, {"slime.speed", 0}}};
    headless::Session calm{dungeon_rules(), start};
    headless::Session visited{dungeon_rules(), start};
    headless::Bot calm_bot{BotStyle::careful, seed};
    headless::Bot visited_bot{BotStyle::careful, seed};
    for (int tick = 0; tick < 200; ++tick) {
        if (tick == 100) visited.apply(sim::Spawn{"slime", {slime}});
        if (play_tick(calm, calm_bot) != play_tick(visited, visited_bot)) return tick;
    }
    return std::nullopt;
}

TEST(Bot, CarefulReactsNoSoonerThan15TicksLate) {
    for (std::uint64_t seed = 1; seed <= 20; ++seed) EXPECT_GE(first_reaction({1, 1}, seed), 115) << seed;
}

TEST(Bot, SeesOnlyTheBearingOfWhatIsOffScreen) {
    headless::Session session{dungeon_rules(), {}};
    session.apply(sim::Spawn{"slime", {{0, 7}}});
    session.apply(sim::Spawn{"slime", {{7, 0}}});
    const headless::bot::Sight sight = headless::bot::look_at(session.world());
    ASSERT_EQ(sight.foes.size(), 1U);
    EXPECT_EQ(sight.foes[0].position, sim::Vec(7, 0));
    EXPECT_EQ(sight.bearings, std::vector{sim::Vec(0, 1)});
}

TEST(Bot, SeesWhereAPotWillLandAndThenItsFire) {
    headless::Session session{dungeon_rules(), {}};
    session.apply(sim::Spawn{"bomber", {{6, 0}}});
    for (int tick = 0; tick < 30; ++tick) session.tick();
    const headless::bot::Sight warned = headless::bot::look_at(session.world());
    ASSERT_EQ(warned.dangers.size(), 1U);
    EXPECT_TRUE(warned.dangers[0].area.covers(warned.hero));
    EXPECT_TRUE(warned.dangers[0].attacker);

    for (int tick = 0; tick < 60; ++tick) session.tick();
    const headless::bot::Sight burning = headless::bot::look_at(session.world());
    ASSERT_EQ(burning.dangers.size(), 1U);
    EXPECT_LE(burning.dangers[0].from, 0);
    EXPECT_GT(burning.dangers[0].until, 100);
    EXPECT_FALSE(burning.dangers[0].attacker);
}

TEST(Bot, DoesNotTakeAMoundForAFoeButSeesItsWarning) {
    headless::Session session{dungeon_rules(), {}};
    session.apply(sim::Spawn{"burrower", {{5, 0}}});
    EXPECT_EQ(headless::bot::look_at(session.world()).foes.size(), 1U);
    for (int tick = 0; tick < 90; ++tick) session.tick();
    const headless::bot::Sight sight = headless::bot::look_at(session.world());
    EXPECT_TRUE(sight.foes.empty());
    ASSERT_EQ(sight.dangers.size(), 1U);
    EXPECT_TRUE(sight.dangers[0].area.covers(sight.hero));
}

TEST(Bot, CarefulKeepsAPersonsPaceAndDashesOnlyOnPurpose) {
    constexpr int seconds = 120;
    headless::Session session{dungeon_rules(), hardy_run(2)};
    headless::Bot bot{BotStyle::careful, 2};
    long presses = 0;
    long dashes = 0;
    long dashes_asked = 0;
    while (session.ticks() < seconds * sim::ticks_per_second) {
        const std::vector<input::Change> changes = play_tick(session, bot);
        presses += std::ranges::count(changes, input::Edge::press, &input::Change::edge);
        dashes_asked += std::ranges::count(changes, input::Change{input::Action::dash});
        dashes += std::ranges::count_if(session.world().events(), [&](const sim::Event& event) {
            return event.is<sim::event::Dash>() && event.actor == session.world().hero().id;
        });
        ASSERT_LE(dashes, dashes_asked) << "at tick " << session.ticks();
    }
    EXPECT_GT(dashes, 0);
    EXPECT_LT(presses, 6 * seconds);
}

}  // namespace
}  // namespace test
