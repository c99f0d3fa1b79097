#include <gtest/gtest.h>

#include "game/sim/monsters/monster.hpp"
#include "tests/unit/sim/play.hpp"

namespace test {
namespace {

using headless::BotStyle;

/// With the shipped numbers, since a change of balance must not break the lesson.
TEST(Lesson, EveryBotGetsThroughInFortySecondsAndMeetsOneAttackerAtATime) {
    using enum BotStyle;
    for (const BotStyle style : {careful, masher, duelist, gambler, reader}) {
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            SCOPED_TRACE(testing::Message() << fsm::name_of(style) << ", seed " << seed);
            headless::Session session{shipped_rules(), {.mode = sim::Mode::dungeon, .seed = seed}};
            headless::Bot bot{style, seed};
            const sim::World& world = session.world();
            while (!world.encounter().exit_taken && world.now() < 40 * sim::ticks_per_second) {
                play_tick(session, bot);
                ASSERT_LE(std::ranges::count(world.attackers(), sim::Role::monster, &sim::Actor::role), 1);
            }
            EXPECT_TRUE(world.encounter().exit_taken);
            EXPECT_EQ(world.hero().health, world.hero().max_health);
            if (style == gambler) {
                EXPECT_GE(world.tally().trades, 1);
            }
        }
    }
}

TEST(Lesson, TheTradeFellsEveryFriendWhereverHeStandsOnTheBank) {
    for (const float y : {4.5F, 6.5F, 8.5F, 10.5F}) {
        sim::RoomPlan plan = *shipped_rules()->find_room("teaching.tmx");
        // The first pen is kept for its teacher's attack.
        plan.hero = {75.5F, y};
        headless::Session session{rules_with({plan}, *shipped_rules()), {sim::Mode::map, plan.id}};
        const sim::World& world = session.world();
        const sim::Lesson& lesson = world.encounter().lesson;
        const_cast<sim::Lesson&>(lesson).pens_passed = 2;
        while (lesson.state() != sim::LessonState::finishing && world.now() < 900) {
            if (world.waits_for_a_cut()) {
                session.apply(input::Change{input::Action::sever, input::Edge::press});
                session.apply(input::Change{input::Action::sever, input::Edge::release});
            }
            session.tick();
        }
        EXPECT_EQ(lesson.state(), sim::LessonState::finishing) << y;
        EXPECT_EQ(lesson.room().monsters().enemies_left(), 1) << y;
        EXPECT_EQ(world.tally().damage_taken, 0) << y;
    }
}

}  // namespace
}  // namespace test
