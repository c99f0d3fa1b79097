#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "game/content/rules_files.hpp"
#include "game/headless/runner.hpp"
#include "game/screens/storage/profile.hpp"
#include "game/sim/hero/hero.hpp"
#include "tests/unit/formats/scratch.hpp"
#include "tests/unit/game_files.hpp"
#include "tests/unit/screens/english_text.hpp"

// The files beside this one are what a release wrote, and what players have on their disks. Never change
// them: add a folder for each release.
namespace test {
namespace {

std::filesystem::path of_0_1_0(std::string_view name) {
    return std::filesystem::path{TELLBLADE_SOURCE_DIR "/tests/unit/released/0.1.0"} / name;
}

headless::Session session_from(const sim::RoomStart& start) {
    return {content::load_rules(content::Assets{TELLBLADE_SOURCE_DIR "/assets"}, start), start};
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

}  // namespace
}  // namespace test
