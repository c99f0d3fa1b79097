#include "game/sim/hero/graft_figures.hpp"

#include <gtest/gtest.h>

#include "game/sim/hero/sever.hpp"
#include "game/sim/monsters/attacks/aim.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/world/simulation.hpp"
#include "tests/unit/game_files.hpp"

namespace test {
namespace {

TEST(GraftFigures, EveryAttacksPlanIsWhereItsWarningWouldLie) {
    sim::Simulation game{rules_with({}), {.settings = {{"run.arena_side", 100}}}};
    const sim::Monster& body = game.world().spawn({"slime", {{0, 0}, sim::Direction::e}});
    for (const sim::Move move : sim::all_moves(roster())) {
        SCOPED_TRACE(move.name());
        sim::Attack attack = game.world().tuning().monsters.attack(move);
        attack.distance = 0;     // A plan leaves out the lunge,
        attack.far_geyser = {};  // and what only a far target gets.
        const sim::Aim aim{body, attack, {.place = {4, 0}, .is_a_place = true}};
        std::vector real{aim.area()};
        aim.visit_geysers(
            [&](const sim::Geyser& /*geyser*/, const sim::Area& area) { real.push_back(area); });

        const std::vector<sim::Area> planned = sim::areas_in_the_open(attack, 4);
        ASSERT_EQ(planned.size(), real.size());
        for (std::size_t number = 0; number < real.size(); ++number) {
            EXPECT_EQ(planned[number].shape, real[number].shape);
            EXPECT_NEAR(glm::distance(planned[number].origin, real[number].origin), 0, 0.01);
            EXPECT_NEAR(planned[number].reach, real[number].reach, 0.01);
            EXPECT_NEAR(planned[number].spread, real[number].spread, 0.01);
        }
    }
}

TEST(GraftFigures, TheDamageIsWhatTheEchoDeals) {
    for (const char* name : {"brute/slam", "archer/attack", "skeleton/attack"}) {
        sim::RoomStart start;
        start.enchantments[*sim::find_enchantment("roots")] = 1;
        start.blade.grafts.front() = {name, 2};
        sim::Simulation game{rules_with({}), start};
        sim::Hero& hero = game.world().hero();
        const sim::Monster& target =
            game.world().spawn({.kind = "slime", .placement = {{0, 3}}, .health = 999, .looks_on = true});
        const int stated = sim::figures_of(hero, sim::Trigger::finisher, *hero.blade.grafts.front()).damage;
        sim::fire_graft(hero, sim::Trigger::finisher);
        for (int tick = 0; tick < 90; ++tick) game.tick({});
        EXPECT_EQ(999 - target.health, stated) << name;
    }
}

}  // namespace
}  // namespace test
