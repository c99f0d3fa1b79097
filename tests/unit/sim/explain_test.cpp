#include <map>

#include <gtest/gtest.h>

#include "game/headless/runner.hpp"
#include "game/sim/world/charts.hpp"
#include "tests/unit/game_files.hpp"
#include "tests/unit/sim/play.hpp"

// Insight asks every part of every guard, whatever the parts and rows before it said.
namespace test {
namespace {

class Explaining : public testing::Test {
protected:
    /// Plays two games with the same keys, and explains every machine of one at every tick.
    void play(const sim::RoomStart& start, headless::BotStyle style, int ticks,
              const std::vector<headless::Command>& commands = {}) {
        const bool has_its_own = sim::game_mode(start.mode).has_swarm() || start.mode == sim::Mode::puzzle;
        const auto rules = has_its_own ? content::load_rules(game_assets(), start) : dungeon_rules();
        headless::Session watched{rules, start};
        headless::Session left_alone{rules, start};
        for (const headless::Command& command : commands) {
            watched.apply(command);
            left_alone.apply(command);
        }
        headless::Bot bot{style, start.seed};
        while (watched.ticks() < ticks && watched.simulation().result() == sim::Result::undecided) {
            for (const sim::Actor* actor : watched.world().actors()) explain(*actor);
            for (const input::Change change : play_tick(left_alone, bot)) watched.apply(change);
            watched.tick();
            ASSERT_EQ(watched.world().hash(), left_alone.world().hash()) << "at tick " << watched.ticks();
        }
    }

    void play(const std::filesystem::path& file) {
        const headless::Script script = headless::read_script(file, roster());
        headless::Session watched{dungeon_rules(), script.start};
        headless::Session left_alone{dungeon_rules(), script.start};
        const auto explain_all = [&] {
            for (const sim::Actor* actor : watched.world().actors()) explain(*actor);
        };
        headless::Runner{script, watched, explain_all}.run();
        headless::Runner{script, left_alone}.run();
        EXPECT_EQ(watched.world().hash(), left_alone.world().hash());
    }

    std::map<std::string, fsm::Set, std::less<>> explained;  ///< The leaves, by chart.

private:
    void explain(const sim::Actor& actor) {
        note(*actor.state().chart, actor.explain());
        if (const auto companion = actor.companion()) note(*companion->chart, actor.explain_companion());
    }

    void note(const fsm::Listing& chart, const std::vector<fsm::RowReport>& reports) {
        if (!reports.empty()) explained[std::string{chart.name}].add(reports.front().leaf);
        for (const fsm::RowReport& report : reports) {
            const fsm::RowInfo& row = chart.row(report.row);
            ASSERT_EQ(report.timer.has_value(), row.trigger == fsm::Trigger::timer) << row.label();
            // The double tap's guards take the key that was pressed.
            if (chart.name != "double_tap") expect_all_asked(report.parts);
        }
    }

    static void expect_all_asked(const std::vector<fsm::GuardPart>& parts) {
        for (const fsm::GuardPart& part : parts) {
            ASSERT_TRUE(part.holds.has_value()) << part.name;
            expect_all_asked(part.parts);
        }
    }
};

TEST_F(Explaining, EveryMachineAtEveryTickChangesNothing) {
    play(hardy_run(3), headless::BotStyle::duelist, 100'000);
    play({.mode = sim::Mode::survival, .seed = 1}, headless::BotStyle::careful, 4'000);
    const auto shrine =
        std::ranges::find(dungeon_rules()->rooms, sim::RoomRole::shrine, &sim::RoomPlan::role);
    play({.mode = sim::Mode::map, .room = shrine->id, .health = 20}, headless::BotStyle::careful, 600);
    play({.mode = sim::Mode::puzzle, .room = "after_you"}, headless::BotStyle::careful, 60);
    play({}, headless::BotStyle::careful, 10,
         {sim::Spawn{"plate", {{9.5F, 9.5F}}}, sim::Spawn{"slime", {{9.5F, 9.5F}}}});
    // States that a bot seldom sees.
    for (const char* script :
         {"sever/moves/slime_slam_left", "sever/moves/sentinel_thrust_left", "enchantments/dread",
          "brute/charge_into_wall_stuns", "warden/withdraws_when_pressed", "warden/answers/dash",
          "warden/answers/sword", "warden/answers/lance", "warden/swaps_his_guards_attacks",
          "shade/trades_with_him", "sever/moves/warden_whirl_early", "sever/moves/warden_flurry_early",
          "sever/moves/warden_rush_early", "slime/back_in_range_at_strike", "escapes/mimic_tongue_standing",
          "escapes/mimic_bite_standing", "escapes/splitter_slam_standing", "examples/wolves_scatter",
          "examples/wolves_wait_for_the_howl"})
        play(std::string{TELLBLADE_SOURCE_DIR "/tests/ticks/"} + script + ".tick");

    // Each kind starts with no target, loses it, and is cut, with echoes round it.
    sim::Random chance{1};
    for (const std::string_view kind : roster().names()) {
        SCOPED_TRACE(kind);
        for (const headless::BotStyle style : {headless::BotStyle::duelist, headless::BotStyle::random}) {
            sim::RoomStart start{.seed = 1, .health = style == headless::BotStyle::random ? 20 : 100};
            graft_at_random(start.blade, chance);
            play(start, style, 900,
                 {sim::Spawn{std::string{kind}, {{4, 0}}}, sim::Spawn{std::string{kind}, {{-18, 12}}},
                  sim::Spawn{"slime", {{5, 2}}}});
        }
    }
    for (const fsm::Listing* chart : sim::all_charts(roster())) {
        // Insight does not show these.
        if (chart->name == "status" || chart->name == "attack" || chart->name == "boss" ||
            chart->name == "lesson")
            continue;
        for (int state = 0; state < chart->state_count(); ++state) {
            if (!chart->is_leaf(state) || chart->state(state).final) continue;
            EXPECT_TRUE(explained[std::string{chart->name}].has(state))
                << chart->name << " was never in " << chart->path(state);
        }
    }
}

}  // namespace
}  // namespace test
