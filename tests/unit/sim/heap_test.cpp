#include <algorithm>

#include <gtest/gtest.h>

#include "game/sim/dungeon/encounter.hpp"
#include "game/sim/scene/event.hpp"
#include "tests/unit/heap_meter.hpp"
#include "tests/unit/sim/play.hpp"

namespace test {
namespace {

TEST(Heap, IsLeftAloneInAFightExceptWhenMonstersOrEchoesArrive) {
    headless::Session session{dungeon_rules(), hardy_run(1)};
    headless::Bot bot{headless::BotStyle::careful, 1};
    const auto is_fighting = [&] { return session.world().encounter().is_in(sim::EncounterState::fighting); };
    int steady_ticks = 0;
    while (session.simulation().result() == sim::Result::undecided && session.ticks() < 100'000) {
        for (const input::Change change : bot.play(session.world())) session.apply(change);
        const bool was_fighting = is_fighting();
        const HeapMeter heap;
        session.tick();
        const std::size_t bytes = heap.bytes();
        const bool arrived = std::ranges::any_of(session.world().events(), [](const sim::Event& event) {
            return event.is<sim::event::Omen>() || event.is<sim::event::Arrival>() ||
                   event.is<sim::event::Echo>() || event.is<sim::event::Swap>();
        });
        if (!was_fighting || !is_fighting() || arrived) continue;
        ASSERT_EQ(bytes, 0) << "at tick " << session.ticks();
        ++steady_ticks;
    }
    EXPECT_EQ(session.simulation().result(), sim::Result::won);
    EXPECT_GT(steady_ticks, 20'000);
}

}  // namespace
}  // namespace test
