#include <algorithm>
#include <iterator>

#include <gtest/gtest.h>

#include "game/sim/world/simulation.hpp"
#include "tests/unit/game_files.hpp"

namespace test {
namespace {

TEST(ActorList, FindsAllThatAreNearInTheirOrderHoweverManyThereAre) {
    sim::Random chance{7};
    sim::Simulation game{rules_with({}), {}};
    for (int number = 0; number < 400; ++number)
        game.world().spawn(
            {number % 9 == 0 ? "warden" : "mite", {{chance.between(-19, 19), chance.between(-19, 19)}}});

    const sim::Scene& scene = game.world().hero().scene();
    std::size_t visits = 0;
    constexpr int searches = 200;
    for (int search = 0; search < searches; ++search) {
        if (search % 50 == 0) game.tick({});
        const sim::Vec place{chance.between(-25, 25), chance.between(-25, 25)};
        const float reach = chance.between(0, 6);
        const auto is_near = [&](const sim::Actor* actor) {
            return glm::distance(actor->position, place) <= reach + actor->radius;
        };
        std::vector<const sim::Actor*> expected;
        std::ranges::copy_if(scene.actors(), std::back_inserter(expected), is_near);
        std::vector<const sim::Actor*> found;
        scene.visit_near(sim::Side::ally, place, reach, [&](auto& actor) {
            static_assert(std::is_const_v<std::remove_reference_t<decltype(actor)>>);
            ++visits;
            if (is_near(&actor)) found.push_back(&actor);
        });
        ASSERT_EQ(found, expected) << search;
    }
    EXPECT_LT(visits, searches * scene.actors().size() / 2);
}

}  // namespace
}  // namespace test
