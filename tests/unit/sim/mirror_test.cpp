
#include <gtest/gtest.h>

#include "game/sim/dungeon/game_mode.hpp"
#include "tests/unit/sim/play.hpp"

namespace test {
namespace {

sim::Vec across(const sim::RoomPlan& plan, sim::Vec place) {
    return {plan.bounds.low.x + plan.bounds.high.x - place.x, place.y};
}

std::uint64_t fingerprint_of(const sim::RoomPlan& plan) {
    sim::Hasher hasher;
    hasher.add(plan);
    return hasher.result();
}

TEST(Mirror, EveryPlaceIsWhatItsImageWas) {
    sim::Random chance{7};
    for (const sim::RoomPlan& plan : dungeon_rules()->rooms) {
        const sim::RoomPlan image = sim::mirrored(plan);
        for (int sample = 0; sample < 2000; ++sample) {
            // Off the lines between pixels, where edges lie.
            const sim::Vec place =
                (sim::Vec{chance.below(36 * 32), chance.below(20 * 32)} + sim::Vec{0.25F, 0.375F}) / 32.0F;
            const sim::Vec opposite = across(plan, place);
            ASSERT_EQ(image.is_solid(opposite), plan.is_solid(place)) << plan.id;
            ASSERT_EQ(image.is_flooded(opposite), plan.is_flooded(place)) << plan.id;
            ASSERT_EQ(image.deep_at(opposite), plan.deep_at(place)) << plan.id;
        }
    }
}

TEST(Mirror, EverythingInTheRoomChangesSides) {
    for (sim::RoomPlan plan : dungeon_rules()->rooms) {
        for (std::size_t facing = 0; facing < input::direction_count; ++facing)
            plan.spawns.push_back({"slime", {{3, 4}, static_cast<sim::Direction>(facing)}});
        const sim::RoomPlan image = sim::mirrored(plan);
        EXPECT_EQ(image.hero, across(plan, plan.hero));
        for (std::size_t index = 0; index < plan.fixtures.size(); ++index)
            EXPECT_EQ(image.fixtures.at(index).position, across(plan, plan.fixtures[index].position));
        for (std::size_t index = 0; index < plan.spawns.size(); ++index) {
            const sim::Placement& before = plan.spawns[index].placement;
            const sim::Placement& after = image.spawns.at(index).placement;
            EXPECT_EQ(after.position, across(plan, before.position));
            EXPECT_EQ(input::unit_vector(after.facing), input::unit_vector(before.facing) * sim::Vec(-1, 1));
        }
        EXPECT_EQ(fingerprint_of(sim::mirrored(image)), fingerprint_of(plan)) << plan.id;
    }
}

TEST(Mirror, ARunFlipsAboutHalfOfTheRoomsThatAllowIt) {
    const auto flips = [](const std::string& room, sim::Mode mode, bool by_depth) {
        const sim::Tuning tuning{dungeon_rules()->roster};
        int count = 0;
        for (std::size_t step = 0; step < 100; ++step) {
            const sim::RoomStart start{
                .mode = mode,
                .room = room,
                .seed = by_depth ? 1 : step,
                .visited = std::vector<std::string>(by_depth ? step : 1, "teaching.tmx")};
            count += sim::game_mode(mode).plan(start, *dungeon_rules(), tuning.dungeon).is_mirrored ? 1 : 0;
        }
        return count;
    };
    EXPECT_NEAR(flips("crypt/moat.tmx", sim::Mode::dungeon, false), 50, 15);
    EXPECT_NEAR(flips("crypt/moat.tmx", sim::Mode::dungeon, true), 50, 15);
    EXPECT_EQ(flips("crypt/moat.tmx", sim::Mode::map, false), 0);
    EXPECT_EQ(flips("teaching.tmx", sim::Mode::dungeon, false), 0);
}

}  // namespace
}  // namespace test
