#include <type_traits>

#include <gtest/gtest.h>

#include "game/sim/dungeon/fixtures.hpp"
#include "game/sim/monsters/boss.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/world/world.hpp"

// Guards, the picture and the bot hold the simulation as const. No path from there may lead to anything that
// can be changed.
namespace test {
namespace {

template <class Type>
constexpr bool is_read_only = std::is_const_v<std::remove_pointer_t<std::remove_reference_t<Type>>>;

template <class Type>
const Type& held();

TEST(Const, ReachesOnlyWhatIsConst) {
    EXPECT_TRUE(is_read_only<decltype(held<sim::World>().find({}))>);
    EXPECT_TRUE(is_read_only<decltype(*held<sim::World>().actors()[0])>);
    EXPECT_TRUE(is_read_only<decltype(*held<sim::World>().monsters()[0])>);
    EXPECT_TRUE(is_read_only<decltype(held<sim::World>().hero())>);
    EXPECT_TRUE(is_read_only<decltype(held<sim::Actor>().scene())>);
    EXPECT_TRUE(is_read_only<decltype(held<sim::Scene>().find({}))>);
    EXPECT_TRUE(is_read_only<decltype(*held<sim::Monster>().boss)>);
    EXPECT_TRUE(is_read_only<decltype(held<sim::Boss>().monster())>);
    EXPECT_TRUE(is_read_only<decltype(*held<sim::Monster>().monsters().all()[0])>);
    EXPECT_TRUE(is_read_only<decltype(held<sim::Hero>().monsters())>);
    EXPECT_TRUE(is_read_only<decltype(held<sim::Fixture>().encounter())>);
    EXPECT_TRUE(is_read_only<decltype(held<sim::Fixture>().room().hero())>);
}

}  // namespace
}  // namespace test
