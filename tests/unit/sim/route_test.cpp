#include "game/sim/dungeon/route.hpp"

#include <map>
#include <set>

#include <gtest/gtest.h>

#include "tests/unit/sim/play.hpp"

namespace test {
namespace {

const sim::DungeonTuning& usual_dungeon() {
    static const sim::Simulation simulation{dungeon_rules(), {}};
    return simulation.world().tuning().dungeon;
}

std::vector<sim::Exit> exits_of(const sim::RoomStart& start) {
    return sim::draw_exits(start, *dungeon_rules(), usual_dungeon(), 2);
}

/// The rooms of a run from that start on, going straight through a door of each.
std::vector<sim::RoomStart> walk_route(const sim::RoomStart& start) {
    std::vector route{start};
    while (route.back().reward != sim::Reward::boss) {
        sim::Simulation simulation{dungeon_rules(), route.back()};
        route.push_back(sim::start_beyond(exits_of(route.back())[start.seed % 2], simulation.world().room()));
    }
    return route;
}

const sim::RoomPlan& plan_of(const sim::RoomStart& start) { return *dungeon_rules()->find_room(start.room); }

TEST(Route, IsTheFirstRoomSevenRoomsTheShadeSevenMoreAndTheWardenWithNoneTwice) {
    std::set<std::string> ever_seen;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        const std::vector<sim::RoomStart> route = walk_route(hardy_run(seed));
        ASSERT_EQ(route.size(), 17U);
        std::set<std::string> seen;
        for (int depth = 1; depth <= 15; ++depth) {
            EXPECT_EQ(plan_of(route[depth]).floor, depth <= 8 ? 1 : 2);
            EXPECT_EQ(plan_of(route[depth]).role == sim::RoomRole::guardian, depth == 8);
            EXPECT_EQ(sim::depth_of(route[depth], *dungeon_rules(), usual_dungeon()), depth);
            EXPECT_TRUE(seen.insert(route[depth].room).second);
        }
        EXPECT_EQ(plan_of(route.back()).role, sim::RoomRole::boss);
        ever_seen.merge(seen);
    }
    EXPECT_GE(ever_seen.size(), 25U);
}

TEST(Route, TwoDoorsDifferAndOneIsAlwaysAnOrdinaryFight) {
    std::map<sim::Reward, int> offered;
    sim::RoomStart start{.mode = sim::Mode::dungeon, .room = "crypt/moat.tmx"};
    for (start.seed = 1; start.seed <= 100; ++start.seed) {
        start.visited.assign(1 + start.seed % 6, "teaching.tmx");
        const std::vector<sim::Exit> exits = exits_of(start);
        EXPECT_NE(exits[0].room, exits[1].room);
        EXPECT_NE(exits[0].reward, exits[1].reward);
        EXPECT_LE(std::min(exits[0].reward, exits[1].reward), sim::Reward::spirit);
        for (const sim::Exit& exit : exits) ++offered[exit.reward];
    }
    EXPECT_GT(offered[sim::Reward::elite], 20);
    EXPECT_GT(offered[sim::Reward::heal], 10);
}

TEST(Route, ARunSavedWhenFloorsHadFiveRoomsGoesOnFromItsFloor) {
    sim::RoomStart start = hardy_run(1);
    start.visited = {"teaching.tmx"};
    for (const sim::RoomPlan& plan : dungeon_rules()->rooms) {
        if (plan.floor == 1 && sim::is_battle(plan.role) && start.visited.size() < 6)
            start.visited.push_back(plan.id);
        if (plan.floor == 2 && sim::is_battle(plan.role)) start.room = plan.id;
    }
    const std::vector<sim::RoomStart> route = walk_route(start);
    EXPECT_EQ(route.size(), 8U);
    for (const sim::RoomStart& room : route) EXPECT_EQ(plan_of(room).floor, 2);
}

TEST(Route, SkippingTheTeachingLeadsWhereItsDoorDoes) {
    const sim::RoomStart start = sim::past_the_teaching(hardy_run(5), *dungeon_rules(), usual_dungeon());
    EXPECT_EQ(start.room, sim::draw_exits(hardy_run(5), *dungeon_rules(), usual_dungeon(), 1).front().room);
    EXPECT_EQ(walk_route(start).size(), 16U);
}

}  // namespace
}  // namespace test
