#include "tests/unit/fsm/probe.hpp"

// Rows that lead to a state which is active already.

namespace fsm_test::active_target {
namespace {

enum class State { both, left, l1, l2, right, r1, r2 };
using enum State;
using Actor = Probe<State, fsm::Regions>;

constexpr auto chart = [] {
    Actor::Chart drawn;
    Actor::parent(drawn, both).regions(left, right);
    drawn.state(left).children(l1, l2);
    drawn.state(right).children(r1, r2);
    for (const State leaf : {l1, l2, r1, r2}) Actor::parent(drawn, leaf);
    drawn.from(r1, r2).to(r2).on<Damage>().action<&Actor::act>();
    drawn.from(l1).to(left).when<&Actor::is_red>().action<&Actor::act>();
    drawn.from(r2).to(l1).on<Ping>();
    drawn.from_any().to(l1).on<Pong>().action<&Actor::act>();
    return drawn;
}();

TEST_ON_BOTH(ARowIntoAnActiveState, RunsItsActionIfItCouldNeverMoveTheMachineFromThatSource) {
    Rig<chart, Which> rig;
    EXPECT_EQ(rig.send(Damage{}), "-r1 ! +r2");
    EXPECT_EQ(rig.send(Damage{}), "!");
    rig.red = true;
    EXPECT_EQ(rig.update(), "!");
    EXPECT_EQ(rig.send(Pong{}), "") << "an any-state row does not count in its own target";
}

TEST_ON_BOTH(ARowIntoAnActiveState, Scxml403cOfAnotherRegionExitsAndEntersTheirParent) {
    Rig<chart, Which> rig;
    rig.send(Damage{});
    EXPECT_EQ(rig.send(Ping{}), "-r2 -l1 -both +both +l1 +r1");
}

}  // namespace
}  // namespace fsm_test::active_target
