#include <algorithm>
#include <chrono>
#include <limits>

#include "tests/unit/fsm/probe.hpp"

namespace fsm_test::shooter {
namespace {

using namespace std::chrono_literals;

enum class State { alive, legs, stand, jump, gun, firing, reloading, status, well, stunned };
using enum State;
using Actor = Probe<State, fsm::Regions, fsm::Durations, fsm::Coroutines>;
using Self = Actor::Self;

fsm::Task leap(Actor& actor, Self& self) {
    for (const char* word : {"up", "top", "down"}) {
        actor.write_and_react(word, self);
        co_await fsm::wait(110ms);
    }
    actor.write_and_react("landed", self);
}

void shoot(Actor& actor) { ++actor.number; }
std::chrono::duration<float> stun_time(const Actor& actor) { return actor.red ? 2s : 1s; }

constexpr auto chart = [] {
    Actor::Chart shooter{"shooter"};
    shooter.state(alive).regions(legs, gun, status);
    shooter.state(legs).children(stand, jump);
    shooter.state(gun).children(firing, reloading);
    shooter.state(status).children(well, stunned);
    Actor::parent(shooter, jump).coroutine<leap>();
    Actor::parent(shooter, stunned).suspends(legs, gun);

    shooter.from(stand).to(jump).on<Ping>();
    shooter.from(jump).to(stand).when_done();
    shooter.from(firing).every(70ms).unless<&Actor::is_green>().action<shoot>();
    shooter.from(firing).to(reloading).after(420ms);
    shooter.from(reloading).to(firing).after(330ms);
    shooter.from(well).to(stunned).on<Pong>();
    shooter.from(stunned).to(well).after<stun_time>();
    return shooter;
}();
static_assert(fsm::checked<chart>);

template <Kind Which>
using Shooter = Rig<chart, Which>;

template <Kind Which>
int shots_in(int steps, auto step) {
    Shooter<Which> rig;
    for (int count = 0; count < steps; ++count) rig.machine.update(rig, step);
    return rig.number;
}

// A round is 750 ms with six shots, so 15.07 s holds twenty rounds, and a shot at the very end.
TEST_ON_BOTH(Durations, AGunFiresTheSameNumberOfTimesWhateverTheStep) {
    for (const int rate : {30, 60, 144, 240}) {
        EXPECT_EQ(shots_in<Which>(15 * rate, 1.0s / rate), 120) << rate;
    }
    EXPECT_EQ(shots_in<Which>(15 * 60, std::chrono::duration<float>{1.0F / 60}), 120);
    EXPECT_EQ(shots_in<Which>(1507, 10ms), 121);
    EXPECT_EQ(shots_in<Which>(10, 1507ms), 121);
    EXPECT_EQ(shots_in<Which>(1, 15'070ms), 121);
    EXPECT_EQ(shots_in<Which>(1, 15'070ms - 1ns), 120);
}

TEST(Durations, WholeFramesAddUpToWholeSeconds) {
    for (const int rate : {30, 60, 90, 120, 144, 240})
        EXPECT_EQ(rate * fsm::to_duration(1.0s / rate), 1s) << rate;
    EXPECT_EQ(fsm::to_string(1500ms), "1.5 s");
    EXPECT_EQ(fsm::to_string(100s), "100 s");
    EXPECT_EQ(fsm::listing<chart>.row(2).label(), "every 70 ms [not is_green]");
}

TEST_ON_BOTH(Durations, AStatesTimeStartsWhenTheTimerFellDue) {
    Shooter<Which> rig;
    rig.pass(500ms);
    const fsm::Inspection seen = rig.machine.inspect();
    EXPECT_EQ(seen.clocks[static_cast<int>(reloading)], (fsm::Clock{0, 80ms}));
    EXPECT_EQ(seen.clocks[static_cast<int>(gun)], (fsm::Clock{1, 500ms}));
    EXPECT_EQ(rig.machine.step(), 500ms);
}

TEST_ON_BOTH(Durations, ABeatWhoseGuardFailsIsMissed) {
    Shooter<Which> rig;
    rig.green = true;
    rig.pass(150ms);
    rig.green = false;
    rig.pass(59ms);
    EXPECT_EQ(rig.number, 0);
    rig.pass(1ms);
    EXPECT_EQ(rig.number, 1);
}

TEST_ON_BOTH(Durations, ACoroutinesWaitsDoNotDrift) {
    Shooter<Which> rig;
    EXPECT_EQ(rig.send(Ping{}), "+jump up");
    EXPECT_EQ(rig.pass(200ms), "top");
    EXPECT_EQ(rig.pass(19ms), "");
    EXPECT_EQ(rig.pass(111ms), "down landed -jump");
}

TEST_ON_BOTH(Durations, AStepThatIsNoLengthOfTimeIsAnError) {
    Shooter<Which> rig;
    for (const double seconds : {-1.0, 1e30, std::numeric_limits<double>::quiet_NaN()}) {
        EXPECT_EQ(error_of([&] { rig.pass(std::chrono::duration<double>{seconds}); }),
                  "shooter: a step must be from zero to ten years long");
    }
    EXPECT_EQ(rig.pass(0s), "");
}

TEST_ON_BOTH(Suspension, KeepsTimersAndCoroutinesAndRunsNoExitOrEnter) {
    Shooter<Which> rig;
    rig.send(Ping{});
    EXPECT_EQ(rig.pass(130ms), "top");
    rig.red = true;
    EXPECT_EQ(rig.send(Pong{}), "+stunned");
    EXPECT_EQ(rig.machine.view().suspended, fsm::Set::of(legs, jump, gun, firing));
    EXPECT_EQ(rig.pass(1999ms), "");
    EXPECT_EQ(rig.number, 1);
    EXPECT_EQ(rig.pass(11ms), "-stunned");
    EXPECT_EQ(rig.number, 2);
    EXPECT_EQ(rig.pass(79ms), "");
    EXPECT_EQ(rig.pass(1ms), "down");
}

TEST_ON_BOTH(Suspension, AStateThatStandsStillTakesNoEvent) {
    Shooter<Which> rig;
    rig.send(Pong{});
    EXPECT_EQ(rig.send(Ping{}), "");
    EXPECT_EQ(rig.pass(2s), "-stunned");
}

TEST_ON_BOTH(Suspension, ACoroutineThatReturnsJustThenIsDoneWhenItIsResumed) {
    Shooter<Which> rig;
    rig.send(Ping{});
    rig.once["landed"] = [](Self& self) { self.raise(Pong{}); };
    EXPECT_EQ(rig.pass(330ms), "top down landed +stunned");
    EXPECT_EQ(rig.pass(1s), "-stunned -jump");
}

TEST_ON_BOTH(Snapshots, OneFromInsideACoroutineIsRefusedUnlessTheLossIsAccepted) {
    Shooter<Which> rig;
    rig.send(Ping{});
    rig.pass(130ms);
    Shooter<Which == Kind::compiled ? Kind::run_time : Kind::compiled> other;
    const fsm::Snapshot before = other.machine.snapshot();
    EXPECT_EQ(other.machine.restore(rig.machine.snapshot()), fsm::Restored::in_coroutine);
    EXPECT_EQ(other.machine.snapshot(), before);

    fsm::Losses lost;
    EXPECT_EQ(other.machine.restore(rig.machine.snapshot(), lost), fsm::Restored::yes);
    EXPECT_EQ(lost, (fsm::Losses{{fsm::Loss::Kind::coroutine, "jump"}}));
    EXPECT_EQ(other.machine.elapsed(), 130ms);
    EXPECT_EQ(other.pass(10ms), "up");
    EXPECT_EQ(other.number, 1);
}

}  // namespace
}  // namespace fsm_test::shooter
