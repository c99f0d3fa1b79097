#include <chrono>
#include <deque>
#include <functional>
#include <memory>
#include <stdexcept>
#include <vector>

#include <fsm/runtime_crowd.hpp>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "tests/bench/fsm_description.hpp"
#include "tests/unit/fsm/drawn_chart.hpp"
#include "tests/unit/heap_meter.hpp"

namespace fsm_test::crowds {
namespace {

/// Does the same to each member of a crowd and to a machine of its own. `apart` is a stopped machine.
template <class Crowd, class Machine>
class Comparison {
public:
    Comparison(Crowd empty, const Machine& apart, Dice& dice, int count)
        : empty_{empty}, crowd_{std::move(empty)}, blank_{apart}, machines_(count, apart), dice_{dice} {
        for (int index = 0; index < count; ++index) own_.push_back({{dice.seed + index}});
        members_ = own_;
        for (int index = 0; index < count; ++index) join(index);
    }

    void run(int ticks, auto... step) {
        for (int tick = 0; tick < ticks; ++tick) {
            for (int left = dice_.below(8); left > 0; --left)
                meddle(dice_.below(static_cast<int>(own_.size())));
            if (dice_.below(10) == 0) load_into_a_new_crowd();
            crowd_.update(members_, step...);
            for (std::size_t index = 0; index < own_.size(); ++index) {
                machines_[index].update(own_[index], step...);
                RC_ASSERT(std::exchange(members_[index].log, {}) == std::exchange(own_[index].log, {}));
                RC_ASSERT(members_[index].dice.seed == own_[index].dice.seed);
                RC_ASSERT(crowd_.has(index) == machines_[index].running());
            }
        }
        for (std::size_t index = 0; index < own_.size(); index += 5)
            RC_ASSERT(crowd_[index].snapshot() == machines_[index].snapshot());
    }

private:
    void join(int index) {
        machines_[index] = blank_;
        machines_[index].start(own_[index]);
        crowd_.join(index, members_[index]);
    }

    void meddle(int index) {
        Machine& machine = machines_[index];
        const int verb = dice_.below(10);
        if (!machine.running()) return join(index);
        if (verb == 0) crowd_.leave(index, members_[index]), machine.shutdown(own_[index]);
        if (verb == 1) crowd_[index].bar(typename Machine::State{3}), machine.bar(typename Machine::State{3});
        if constexpr (requires { machine.edits(); }) {
            const fsm::Edit edit = draw_edit(dice_, *machine.view().chart);
            if (verb == 2) RC_ASSERT(crowd_[index].edit(edit).undo == machine.edit(edit).undo);
            if (verb == 3) crowd_[index].undo_edits(), machine.undo_edits();
        }
        if (verb > 3)
            RC_ASSERT(crowd_[index].send(members_[index], Ping{}) == machine.send(own_[index], Ping{}));
    }

    void load_into_a_new_crowd() {
        const fsm::Snapshot saved = crowd_.snapshot();
        crowd_ = empty_;
        RC_ASSERT(crowd_.restore(saved) == fsm::Restored::yes);
    }

    const Crowd empty_;
    Crowd crowd_;
    const Machine blank_;
    std::vector<Machine> machines_;
    std::vector<Diarist> own_;
    std::vector<Diarist> members_;
    Dice& dice_;
};

template <class... Feature>
void compare_drawn(std::uint32_t seed, int count, int ticks, auto... step) {
    using Chart = fsm::RuntimeChart<fsm::StateId, Diarist, fsm::Events<Ping>, fsm::Bars, fsm::Deferral<2>,
                                    fsm::Crowds, Feature...>;
    Dice dice{seed};
    const auto chart = draw_chart<Chart>(dice, diarist_words<Chart>());
    Comparison{fsm::RuntimeCrowd{chart}, fsm::RuntimeMachine{chart}, dice, count}.run(ticks, step...);
}

enum class State { calm, walk, rest, alarmed, flee, hide, decide };
using enum State;

constexpr auto compiled_chart = [] {
    using Chart = fsm::Chart<State, Diarist, fsm::Events<Ping>, fsm::Bars, fsm::Deferral<2>>;
    const auto note = [](Diarist& actor, Chart::Self& self) {
        actor.log += std::string{fsm::name_of(self.current())} + std::to_string(self.ticks()) + ' ';
        if (actor.dice.below(15) == 0) self.raise(Ping{});
    };
    const auto heads = fsm::holds("heads", [](const Diarist& actor) { return actor.dice.below(4) == 0; });
    Chart chart;
    chart.chance([](Diarist& actor, int total) { return actor.dice.below(total); });
    chart.state(calm).children(walk, rest).enter(note).update(note).exit(note);
    chart.state(walk).update([](Diarist& actor) { actor.log += "step "; });
    chart.state(alarmed).children(flee, hide).defer<Ping>();
    chart.state(flee).enter(note).update(note).exit(note);
    chart.state(decide).pass_through();
    chart.from(walk).to(rest).when(heads);
    chart.from(rest).to(walk).after(2);
    chart.from(calm).to(decide).after(7);
    chart.from(calm).to(alarmed).on<Ping>().when(heads or not heads);
    chart.from(flee).every(2).action(note);
    chart.from(flee).to(hide).after(3);
    chart.from(hide).to_history(calm).when(heads);
    chart.from(decide).to(calm).weight(2);
    chart.from(decide).to(hide).weight(1);
    return chart;
}();

RC_GTEST_PROP(ACrowdsMember, DoesWhatItsOwnMachineWould, (std::uint32_t seed)) {
    Dice dice{seed};
    Comparison{fsm::Crowd<compiled_chart>{}, fsm::Machine<compiled_chart>{}, dice, 12}.run(25);
}

RC_GTEST_PROP(ACrowdsMember, DoesSoOnAnyChartFromData, (std::uint32_t seed)) { compare_drawn(seed, 12, 20); }

RC_GTEST_PROP(ACrowdsMember, DoesSoWithRegionsAndDurations, (std::uint32_t seed)) {
    compare_drawn<fsm::Regions, fsm::Durations>(seed, 4, 8, std::chrono::milliseconds{7});
}

TEST(ACrowdsMember, DoesSoWithAnEventThatAnEndlessChainLeftDeferred) { compare_drawn(1'051'979, 12, 20); }

TEST(ACrowdsMember, DoesSoAcrossBlocks) {
    Dice dice{5};
    Comparison{fsm::Crowd<compiled_chart>{}, fsm::Machine<compiled_chart>{}, dice, 2100}.run(12);
    compare_drawn(5, 2100, 12);
}

// Members that act on each other.

enum class Job { alive, waiting, attacking, stunned };

struct Fighter {
    int* free_turns = nullptr;
    std::function<void()> on_attack{};
    std::function<void()> on_wait{};
    int waits = 0;
};

constexpr auto fighter_chart = [] {
    fsm::Chart<Job, Fighter, fsm::Events<Ping>> chart{"fighter"};
    chart.state(Job::alive).children(Job::waiting, Job::attacking, Job::stunned);
    chart.state(Job::waiting).update([](Fighter& one) {
        ++one.waits;
        if (one.on_wait) one.on_wait();
    });
    chart.state(Job::attacking).enter([](Fighter& one) {
        --*one.free_turns;
        if (one.on_attack) one.on_attack();
    });
    chart.from(Job::waiting).to(Job::attacking).when("has_a_turn", [](const Fighter& one) {
        return *one.free_turns > 0;
    });
    chart.from(Job::waiting).to(Job::stunned).on<Ping>();
    return chart;
}();

template <Kind Which>
auto fighters_crowd() {
    if constexpr (Which == Kind::compiled) {
        return fsm::Crowd<fighter_chart>{};
    } else {
        using Chart = fsm::RuntimeChart<Job, Fighter, fsm::Events<Ping>, fsm::Crowds>;
        Chart::Vocabulary words;
        words.guard("has_a_turn", [](const Fighter& one) { return *one.free_turns > 0; });
        words.action("wait", [](Fighter& one) {
            ++one.waits;
            if (one.on_wait) one.on_wait();
        });
        words.action("attack", [](Fighter& one) {
            --*one.free_turns;
            if (one.on_attack) one.on_attack();
        });
        return fsm::RuntimeCrowd{
            Chart::build({.name = "fighter",
                          .states = {{.name = "alive", .children = {"waiting", "attacking", "stunned"}},
                                     {.name = "waiting", .update = "wait"},
                                     {.name = "attacking", .enter = "attack"}},
                          .rows = {{.from = {"waiting"}, .to = "attacking", .when = "has_a_turn"},
                                   {.from = {"waiting"}, .to = "stunned", .on = "Ping"}}},
                         words)
                .chart};
    }
}

template <Kind Which>
struct Fight {
    int free_turns = 0;
    std::vector<Fighter> fighters{6, Fighter{&free_turns}};
    decltype(fighters_crowd<Which>()) crowd = fighters_crowd<Which>();

    Fight() {
        for (std::size_t index = 0; index < fighters.size(); ++index) crowd.join(index, fighters[index]);
    }

    /// The first letter of each member's state.
    std::string update() {
        crowd.update(fighters);
        std::string letters;
        for (std::size_t index = 0; index < fighters.size(); ++index)
            letters += crowd.has(index) ? crowd[index].view().state_name()[0] : '-';
        return letters;
    }
};

TEST_ON_BOTH(Crowds, EachGuardSeesWhatEarlierMembersHaveTaken) {
    Fight<Which> fight;
    fight.free_turns = 2;
    EXPECT_EQ(fight.update(), "aawwww");
}

TEST_ON_BOTH(Crowds, AMemberThatAnotherMovesOrRemovesGetsOneTickOrNone) {
    Fight<Which> fight;
    fight.free_turns = 1;
    fight.fighters[0].on_attack = [&] {
        fight.crowd[2].send(fight.fighters[2], Ping{});
        fight.crowd.leave(3, fight.fighters[3]);
    };
    fight.fighters[4].on_wait = [&] { fight.crowd[5].send(fight.fighters[5], Ping{}); };
    EXPECT_EQ(fight.update(), "aws-ws");
    for (const std::size_t index : {0, 1, 2, 4, 5}) {
        EXPECT_EQ(fight.crowd[index].inspect().clocks[0].ticks, 1) << index;
        EXPECT_EQ(fight.fighters[index].waits, index == 1 || index == 4) << index;
    }
    EXPECT_EQ(fight.crowd.count(), 5U);
}

TEST_ON_BOTH(Crowds, WhatAMemberAsksOfItselfWaitsForItsCallback) {
    Fight<Which> fight;
    fight.fighters[1].on_wait = [&] {
        EXPECT_FALSE(fight.crowd[1].send(fight.fighters[1], Ping{}));
        EXPECT_EQ(fight.crowd[1].current(), Job::waiting);
    };
    fight.fighters[2].on_wait = [&] { fight.crowd.leave(2, fight.fighters[2]); };
    EXPECT_EQ(fight.update(), "ws-www");
    fight.crowd.send(fight.fighters, Ping{});
    EXPECT_EQ(fight.update(), "ss-sss");
}

TEST_ON_BOTH(Crowds, GoOnWithEveryMemberAfterACallbackHasThrown) {
    Fight<Which> fight;
    fight.free_turns = 1;
    fight.fighters[3].on_wait = [] { throw std::runtime_error{"tripped"}; };
    EXPECT_THROW(fight.update(), std::runtime_error);
    fight.fighters[3].on_wait = {};
    fight.free_turns = 5;
    EXPECT_EQ(fight.update(), "aaaaaa");
}

TEST_ON_BOTH(Crowds, NameWhatTheyRefuse) {
    Fight<Which> fight;
    EXPECT_EQ(error_of([&] { fight.crowd.join(2, fight.fighters[2]); }),
              "fighter: member 2 has joined already");
    EXPECT_THAT(error_of([&] { fight.crowd.join(-1, fight.fighters[2]); }),
                testing::HasSubstr("indexes end at"));
    EXPECT_EQ(error_of([&] { fight.crowd.update(std::span{fight.fighters}.first(5)); }),
              "fighter: member 5 has no actor");
    fight.fighters[0].on_wait = [&] { fight.crowd.join(9, fight.fighters[0]); };
    EXPECT_THAT(error_of([&] { fight.update(); }), testing::HasSubstr("may not call its join"));
    fight.fighters[0].on_wait = [&] { EXPECT_EQ(decltype(fight.crowd){fight.crowd}.count(), 6U); };
    EXPECT_THAT(error_of([&] { fight.update(); }), testing::HasSubstr("may not copy it"));
    fight.fighters[0].on_wait = [&] { fight.update(); };
    EXPECT_THAT(error_of([&] { fight.update(); }), testing::HasSubstr("may not call its update"));
}

TEST_ON_BOTH(Crowds, TakePointersToActorsAndLeaveFreeIndexesAlone) {
    int free_turns = 0;
    std::deque<std::unique_ptr<Fighter>> fighters(3);
    auto crowd = fighters_crowd<Which>();
    fighters[1] = std::make_unique<Fighter>(Fighter{&free_turns});
    crowd.join(1, *fighters[1]);
    crowd.update(fighters);
    crowd.update(fighters);
    EXPECT_EQ(fighters[1]->waits, 2);
}

TEST_ON_BOTH(Crowds, ASnapshotKeepsTheOrderOfMembersAndIsTakenWholeOrNotAtAll) {
    Fight<Which> fight;
    fight.crowd.leave(0, fight.fighters[0]);
    fight.update();
    fight.crowd.join(0, fight.fighters[0]);
    fight.update();
    fsm::Snapshot saved = fight.crowd.snapshot();

    Fight<Which> loaded;
    ASSERT_EQ(loaded.crowd.restore(saved), fsm::Restored::yes);
    fight.free_turns = loaded.free_turns = 1;
    EXPECT_EQ(fight.update(), "wawwww") << "the one that joined last is asked last";
    EXPECT_EQ(loaded.update(), "wawwww");

    EXPECT_EQ(fsm::Crowd<compiled_chart>{}.restore(saved), fsm::Restored::other_chart);
    saved[saved.size() / 2] ^= 1;
    EXPECT_EQ(loaded.crowd.restore(saved), fsm::Restored::corrupt);
    EXPECT_EQ(loaded.update(), "wawwww");
    ASSERT_EQ(loaded.crowd.restore(fighters_crowd<Which>().snapshot()), fsm::Restored::yes);
    EXPECT_EQ(loaded.update(), "------");
}

TEST(Crowds, OneFromDataCanBeReloaded) {
    Fight<Kind::run_time> fight;
    using Chart = std::remove_cvref_t<decltype(*fight.crowd.definition())>;
    fight.crowd.leave(1, fight.fighters[1]);
    fight.crowd.reload(fight.fighters,
                       Chart::build({.states = {{"alive", {"stunned", "waiting"}}},
                                     .rows = {{.from = {"waiting"}, .to = "stunned", .after = 2}},
                                     .initial = "waiting"})
                           .chart);
    EXPECT_EQ(fight.update(), "w-wwww");
    fight.crowd.join(1, fight.fighters[1]);
    EXPECT_EQ(fight.update(), "swssss");

    const fsm::Snapshot saved = fight.crowd.snapshot();
    fight.crowd[1].reload(fight.fighters[1], fighters_crowd<Kind::run_time>().definition());
    fight.free_turns = 1;
    EXPECT_EQ(fight.update(), "sassss") << "one member may have a chart of its own";
    ASSERT_EQ(fight.crowd.restore(saved), fsm::Restored::yes);
    EXPECT_EQ(fight.update(), "ssssss");
}

template <class Minds>
void expect_the_checksum_and_no_allocation(Minds empty) {
    workload::ByState<Minds> crowd{std::move(empty)};
    const HeapMeter heap;
    crowd.run(300);
    EXPECT_EQ(heap.bytes(), 0U);
    EXPECT_EQ(crowd.checksum(), workload::checksum_after_300_ticks);
}

TEST(Workload, ACrowdReachesTheChecksum) {
    expect_the_checksum_and_no_allocation(fsm::Crowd<workload::chart_with<fsm::Untimed>>{});
}

TEST(Workload, ACrowdFromDataReachesTheChecksum) {
    using Chart = fsm::RuntimeChart<fsm::StateId, workload::Agent, fsm::Untimed, fsm::Crowds>;
    expect_the_checksum_and_no_allocation(fsm::RuntimeCrowd{workload::build_chart<Chart>(true)});
}

}  // namespace
}  // namespace fsm_test::crowds
