#include <map>
#include <string>

#include "tests/unit/fsm/probe.hpp"

// Alarms, ends, deferral, weights, bars and snapshots, on a chart with one region.

namespace fsm_test::minds {
namespace {

enum class State { idle, slash, stab, combo, first, second, over, dash };
using enum State;
using Actor = Probe<State, fsm::Bars, fsm::Deferral<3>>;
using Self = Actor::Self;

int stab_weight(const Actor& actor) { return actor.green ? 0 : 1; }
void suffer(Actor& actor, const Damage& damage) { actor.write(std::to_string(damage.amount)); }

constexpr auto chart = [] {
    Actor::Chart mind{"mind"};
    mind.chance([](Actor& actor, int total) {
        actor.write("of" + std::to_string(total));
        return actor.number;
    });
    Actor::leaves(mind, idle, slash, stab, first, second);
    Actor::parent(mind, combo).children(first, second, over);
    Actor::parent(mind, over).ends_parent();
    Actor::parent(mind, dash).defer<Ping, Damage>();
    for (const State target : {idle, combo, second, dash}) mind.from_any().to(target).on_request();

    mind.from(idle).to(slash).on<Ping>().weight(3);
    mind.from(idle).to(stab).on<Ping>().weight<stab_weight>();
    mind.from(idle).to(combo).on<Ping>();
    mind.from(idle).to_history(combo).on<Pong>();
    mind.from(idle).to(dash).on<Pong>();
    mind.from_any().on<Damage>().action<suffer>();

    mind.from(slash).after(2).action<&Actor::act>();
    mind.from(slash).to(idle).after(4);
    mind.from(stab).every(2).action<&Actor::act>();
    mind.from(stab).to(idle).after(5);
    mind.from(second).to(over).after(1);
    mind.from(combo).to(idle).when_done().unless<&Actor::is_red>();
    mind.from(dash).to(idle).after(2);
    return mind;
}();
static_assert(fsm::checked<chart>);

template <Kind Which>
using Mind = Rig<chart, Which>;

TEST_ON_BOTH(Alarms, ATimerWithNoTargetRunsOnceInEachStayAndHidesNothing) {
    Mind<Which> rig;
    for (int stay = 0; stay < 2; ++stay) {
        rig.send(Ping{});
        EXPECT_EQ(rig.update(4), "~slash ! ~slash ~slash -slash +idle");
    }
}

TEST_ON_BOTH(Alarms, ARepeatingTimerRunsAtEachBeat) {
    Mind<Which> rig;
    rig.number = 3;
    rig.send(Ping{});
    EXPECT_EQ(rig.update(5), "~stab ! ~stab ~stab ! ~stab -stab +idle");
}

TEST_ON_BOTH(Ends, AParentIsDoneAtOnceAndStaysSoUntilARowTakesIt) {
    Mind<Which> rig;
    rig.switch_to(second);
    EXPECT_EQ(rig.update(), "-second +over -over -combo +idle");
    rig.switch_to(second);
    rig.red = true;
    EXPECT_EQ(rig.update(2), "-second +over");
    rig.red = false;
    EXPECT_EQ(rig.update(), "-over -combo +idle");
}

TEST_ON_BOTH(Weights, EachRowHasItsShareOfOneRoll) {
    std::map<std::string, int> counts;
    for (int roll = 0; roll < 8; ++roll) {
        Mind<Which> rig;
        rig.number = roll;
        ++counts[rig.send(Ping{})];
    }
    EXPECT_THAT(counts,
                testing::ElementsAre(std::pair{"of4 -idle +slash", 6}, std::pair{"of4 -idle +stab", 2}));
}

TEST_ON_BOTH(Weights, ARowThatIsBarredOrWeighsNothingIsLeftOut) {
    Mind<Which> rig;
    rig.machine.bar(slash);
    EXPECT_EQ(rig.send(Ping{}), "of1 -idle +stab");
    rig.switch_to(idle);
    rig.green = true;
    EXPECT_EQ(rig.send(Ping{}), "-idle +combo +first");
}

TEST_ON_BOTH(Bars, RowsArePassedOverThatWouldEnterTheStateAsAnInitialChild) {
    Mind<Which> rig;
    rig.machine.bar(first);
    EXPECT_FALSE(rig.machine.switch_to(rig, combo));
    EXPECT_EQ(rig.switch_to(second), "-idle +combo +second");
    EXPECT_EQ(Mind<Which>{}.switch_to(combo), "-idle +combo +first");
    rig.machine.unbar(first);
    EXPECT_EQ(rig.switch_to(combo, fsm::Reenter::yes), "-second -combo +combo +first");
}

TEST_ON_BOTH(Bars, RowsArePassedOverThatWouldEnterItByHistoryOrOnTheWayToAChild) {
    Mind<Which> rig;
    rig.switch_to(second);
    rig.switch_to(idle);
    rig.machine.bar(second);
    EXPECT_EQ(rig.send(Pong{}), "-idle +dash");
    rig.machine.unbar(second);
    rig.machine.bar(combo);
    EXPECT_EQ(rig.switch_to(second), "");
}

TEST_ON_BOTH(Bars, AStateThatIsBarredWhileActiveStaysAndCannotBeStartedIn) {
    Mind<Which> rig;
    rig.once["~idle"] = [](Self& self) { self.bar(idle); };
    EXPECT_EQ(rig.update(2), "~idle ~idle");
    EXPECT_EQ(rig.machine.view().barred, fsm::Set::of(idle));
    rig.switch_to(dash);
    EXPECT_EQ(rig.update(3), "");
    rig.shutdown();
    EXPECT_EQ(error_of([&] { rig.start(); }), "mind: start would enter the barred state idle");
    EXPECT_FALSE(rig.machine.running());
}

TEST_ON_BOTH(Deferral, EventsWaitForTheNextStateAndComeInOrderBeforeTheQueue) {
    Mind<Which> rig;
    rig.switch_to(dash);
    EXPECT_FALSE(rig.machine.send(rig, Damage{1}));
    rig.send(Pong{});
    rig.send(Ping{});
    rig.send(Damage{2});
    EXPECT_EQ(rig.switch_to(dash, fsm::Reenter::yes), "-dash +dash");
    EXPECT_EQ(rig.machine.inspect().deferred_events, 3);
    rig.once["+idle"] = [](Self& self) { self.raise(Damage{3}); };
    EXPECT_EQ(rig.update(2), "-dash +idle 1 of4 -idle +slash 2 3");
}

TEST_ON_BOTH(Deferral, TheNewestAreKeptAndOneThatNoStateWantsIsDropped) {
    Mind<Which> rig;
    rig.switch_to(dash);
    for (const int amount : {1, 2, 3}) rig.send(Damage{amount});
    rig.send(Ping{});
    EXPECT_EQ(rig.switch_to(combo), "-dash +combo +first 2 3");
    EXPECT_EQ(rig.switch_to(idle), "-first -combo +idle");
}

template <Kind Which>
fsm::Snapshot snapshot_in_a_dash() {
    Mind<Which> rig;
    rig.switch_to(second);
    rig.switch_to(dash);
    rig.machine.bar(stab);
    rig.send(Damage{7});
    rig.update();
    return rig.machine.snapshot();
}

TEST_ON_BOTH(Snapshots, HoldTheStateItsClockHistoryBarsAndDeferredEvents) {
    Mind<Which> rig;
    rig.shutdown();
    EXPECT_EQ(rig.machine.restore(snapshot_in_a_dash<Which>()), fsm::Restored::yes);
    EXPECT_EQ(rig.machine.previous(), second);
    EXPECT_TRUE(rig.machine.is_barred(stab));
    EXPECT_EQ(rig.update(), "-dash +idle 7");
    EXPECT_EQ(rig.send(Pong{}), "-idle +combo +second");
}

TEST_ON_BOTH(Snapshots, ThoseThatHoldNumbersStillRestore) {
    const fsm::Snapshot stored{1, 128, 218, 162, 166, 211, 154, 135, 186, 118, 1,   128, 1,
                               4, 0,   5,   4,   0,   1,   0,   40,  1,   1,   1,   2,   4,
                               7, 0,   0,   0,   22,  20,  11,  91,  23,  239, 110, 243};
    Mind<Which> rig;
    EXPECT_EQ(rig.machine.restore(stored), fsm::Restored::yes);
    EXPECT_EQ(rig.machine.snapshot(), snapshot_in_a_dash<Which>());
}

TEST_ON_BOTH(Snapshots, KeepTheirFormat) {
    const fsm::Snapshot stored{2,   4,  109, 105, 110, 100, 1,  0,   1,   1,   4,   100, 97,  115, 104,
                               0,   1,  0,   0,   0,   1,   1,  4,   115, 116, 97,  98,  0,   1,   1,
                               5,   99, 111, 109, 98,  111, 0,  1,   1,   6,   115, 101, 99,  111, 110,
                               100, 4,  0,   0,   1,   6,   68, 97,  109, 97,  103, 101, 0,   0,   4,
                               7,   0,  0,   0,   0,   5,   1,  203, 175, 141, 192, 9,   226, 174, 138,
                               229, 7,  0,   1,   0,   1,   67, 45,  245, 121, 162, 223, 131, 203};
    EXPECT_EQ(snapshot_in_a_dash<Which>(), stored);
}

constexpr auto other_chart = [] {
    Actor::Chart other = chart;
    other.data.name = "other";
    return other;
}();

TEST(Snapshots, OneOfAnotherChartIsRefused) {
    Mind<Kind::compiled> rig;
    EXPECT_EQ(rig.machine.restore(fsm::Machine<other_chart>{}.snapshot()), fsm::Restored::other_chart);
    EXPECT_EQ(rig.update(), "~idle");
}

TEST_ON_BOTH(Snapshots, OneThatIsCutShortOrHasAFlippedBitIsRefused) {
    const fsm::Snapshot whole = snapshot_in_a_dash<Which>();
    Mind<Which> rig;
    for (std::size_t bit = 0; bit < 8 * whole.size(); ++bit) {
        fsm::Snapshot damaged = whole;
        damaged[bit / 8] ^= 1U << (bit % 8);
        EXPECT_EQ(rig.machine.restore(damaged), fsm::Restored::corrupt);
        EXPECT_EQ(rig.machine.restore(std::span{whole}.first(bit / 8)), fsm::Restored::corrupt);
    }
    EXPECT_EQ(rig.update(), "~idle");
}

TEST_ON_BOTH(Snapshots, OneThatWasEditedAndSignedAgainIsRefusedOrIsAWholeState) {
    fsm::Snapshot body = snapshot_in_a_dash<Which>();
    body.resize(body.size() - fsm::detail::checksum_size);
    int accepted = 0;
    for (std::size_t bit = 0; bit < 8 * body.size(); ++bit) {
        fsm::Snapshot edited = body;
        edited[bit / 8] ^= 1U << (bit % 8);
        fsm::detail::append_checksum(edited);
        Mind<Which> rig;
        if (rig.machine.restore(edited) != fsm::Restored::yes) continue;
        ++accepted;
        EXPECT_TRUE(fsm::listing<chart>.is_leaf(rig.machine.view().current));
        rig.update(2);
        rig.send(Pong{});
    }
    EXPECT_GT(accepted, 0);
}

}  // namespace
}  // namespace fsm_test::minds
