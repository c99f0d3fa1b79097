#include "game/sim/dungeon/waves.hpp"

#include <set>

#include <gtest/gtest.h>

#include "game/sim/dungeon/formation.hpp"
#include "game/sim/monsters/monster.hpp"
#include "tests/unit/game_files.hpp"
#include "tests/unit/sim/play.hpp"

namespace test {
namespace {

sim::RoomStart start_in(const std::string& room, std::uint64_t seed, std::size_t depth) {
    sim::RoomStart start = hardy_run(seed);
    start.room = room;
    start.visited.assign(depth, "teaching.tmx");
    return start;
}

std::vector<sim::Wave> waves_of(const sim::RoomStart& start) {
    return sim::Simulation{dungeon_rules(), start}.world().encounter().drawn_waves;
}

std::uint64_t hash_of(const std::vector<sim::Wave>& waves) {
    sim::Hasher hasher;
    hasher.add(waves);
    return hasher.result();
}

int elites_in(const sim::Wave& wave) {
    return static_cast<int>(
        std::ranges::count_if(wave, [](const sim::Recruit& one) { return !one.graft.empty(); }));
}

TEST(Waves, FollowFromTheSeedAndNotFromHowTheRunWasPlayed) {
    std::set<std::uint64_t> seen;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        sim::RoomStart start = start_in("crypt/moat.tmx", seed, 4);
        const std::uint64_t drawn = hash_of(waves_of(start));
        start.random = seed + 77;
        EXPECT_EQ(hash_of(waves_of(start)), drawn);
        seen.insert(drawn);
    }
    EXPECT_GE(seen.size(), 18U);
}

TEST(Waves, AreTwoAtFirstAndThenThreeThatGrow) {
    const auto cost_at = [](std::size_t depth) {
        int cost = 0;
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            const std::vector<sim::Wave> waves = waves_of(start_in("crypt/moat.tmx", seed, depth));
            EXPECT_EQ(waves.size(), depth == 1 ? 2U : 3U);
            for (const sim::Recruit& one : waves.front())
                cost += dungeon_rules()->waves.costs.at(one.member.kind);
        }
        return cost;
    };
    EXPECT_LT(cost_at(1), cost_at(4));
    EXPECT_LT(cost_at(4), cost_at(7));
}

TEST(Waves, HaveAnEliteEachBehindAnElitesDoorAndOtherwiseOnlyLateInTheRun) {
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        sim::RoomStart start = start_in("crypt/moat.tmx", seed, 3);
        for (const sim::Wave& wave : waves_of(start)) EXPECT_EQ(elites_in(wave), 0);
        start.reward = sim::Reward::elite;
        for (const sim::Wave& wave : waves_of(start)) EXPECT_EQ(elites_in(wave), 1);

        const std::vector<sim::Wave> late = waves_of(start_in("crypt/moat.tmx", seed, 10));
        EXPECT_EQ(elites_in(late.front()), 0);
        EXPECT_EQ(elites_in(late.back()), 1);
    }
}

TEST(Waves, AreNotDrawnForAMapThatListsItsOwnAndAllOfThoseCome) {
    sim::RoomPlan plan = sim::square_room(20);
    plan.id = "mine";
    plan.role = sim::RoomRole::fight;
    for (int wave = 1; wave <= 7; ++wave) plan.spawns.push_back({"slime", {{6, 0}}, wave});
    const sim::Simulation simulation{rules_with({plan}), start_in("mine", 1, 1)};
    EXPECT_TRUE(simulation.world().encounter().drawn_waves.empty());
    EXPECT_EQ(simulation.world().encounter().last_wave, 7);
    EXPECT_EQ(simulation.world().monsters().size(), 1U);
}

void expect_fair_places(const sim::World& world, const std::vector<sim::Spawn>& spawns) {
    const sim::Vec hero = world.hero().position;
    for (const sim::Spawn& spawn : spawns) {
        const sim::Vec place = spawn.placement.position;
        EXPECT_FALSE(world.plan().is_solid(place) || world.plan().is_flooded(place));
        EXPECT_GE(glm::distance(place, hero), 4.5F);
        EXPECT_TRUE(world.terrain().ways(false).waypoint(hero, place, world.hero().radius));
        const auto is_on_it = [&](const sim::Spawn& other) {
            return glm::distance(other.placement.position, place) < 0.8F;
        };
        EXPECT_EQ(std::ranges::count_if(spawns, is_on_it), 1);
    }
}

TEST(Waves, AppearOnOpenFloorThatHeCanReachAwayFromHimAndFromEachOther) {
    int battles = 0;
    for (const sim::RoomPlan& plan : shipped_rules()->rooms) {
        if (!sim::is_battle(plan.role)) continue;
        SCOPED_TRACE(plan.id);
        sim::Random random{static_cast<std::uint64_t>(++battles)};
        sim::Simulation simulation{shipped_rules(), start_in(plan.id, random.state(), 6)};
        const std::vector<sim::Wave>& waves = simulation.world().encounter().drawn_waves;
        ASSERT_FALSE(waves.empty());
        for (const sim::Wave& wave : waves) {
            const std::vector<sim::Spawn> spawns = sim::place_wave(simulation.world().room(), wave, random);
            EXPECT_EQ(spawns.size(), wave.size());
            expect_fair_places(simulation.world(), spawns);
        }
    }
    EXPECT_GE(battles, 24);
}

TEST(Waves, PutTheFrontBetweenHimAndTheBack) {
    sim::Simulation simulation{dungeon_rules(), {}};
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        sim::Random random{seed};
        const std::vector<sim::Spawn> spawns =
            sim::place_wave(simulation.world().room(),
                            {{{"archer", sim::Post::back}}, {{"skeleton", sim::Post::front}}}, random);
        const sim::Vec back = spawns.at(0).placement.position;
        const sim::Vec front = spawns.at(1).placement.position;
        EXPECT_GT(glm::length(back), glm::length(front) + 1.5F);
        EXPECT_TRUE(sim::within_degrees(glm::normalize(back), glm::normalize(front), 10));
    }
}

}  // namespace
}  // namespace test
