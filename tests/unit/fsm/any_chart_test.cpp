#include <algorithm>
#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "tests/unit/fsm/drawn_chart.hpp"

// Run-time charts of any shape, mistakes and all: a machine stays whole whatever its chart asks of it.

namespace fsm_test::any_chart {
namespace {

struct Actor {
    mutable Dice dice;
    fsm::Set entered;
};

using Chart = fsm::RuntimeChart<fsm::StateId, Actor, fsm::Events<Ping>, fsm::Regions, fsm::Durations,
                                fsm::Bars, fsm::Deferral<2>, fsm::Coroutines>;
using Self = Chart::Self;

fsm::StateId any_state(Actor& actor) { return static_cast<fsm::StateId>(actor.dice.below(4)); }

void meddle(Actor& actor, Self& self) {
    const int wish = actor.dice.below(12);
    if (wish == 0) self.raise(Ping{});
    if (wish == 1) self.switch_to(any_state(actor));
}

void note_enter(Actor& actor, Self& self) {
    const int state = static_cast<int>(self.current());
    RC_ASSERT(!actor.entered.has(state));
    RC_ASSERT(!self.is_barred(self.current()));
    actor.entered.add(state);
    meddle(actor, self);
}

void note_exit(Actor& actor, Self& self) {
    RC_ASSERT(actor.entered.has(static_cast<int>(self.current())));
    actor.entered.remove(static_cast<int>(self.current()));
    meddle(actor, self);
}

Chart::Vocabulary vocabulary() {
    Chart::Vocabulary words;
    words.action<note_enter>("enter");
    words.action<note_exit>("exit");
    words.action<meddle>("meddle");
    words.guard("heads", [](const Actor& actor) { return actor.dice.below(2) == 0; });
    words.guard("tails", [](const Actor& actor) { return actor.dice.below(3) > 0; });
    words.guard("old", [](const Actor& /*actor*/, const Self& self) { return self.ticks() > 2; });
    words.quantity("a_while", [](const Actor& /*actor*/) { return 2; });
    words.action("step", [](Actor& /*actor*/) {});
    words.coroutine("pause", [](Actor& /*actor*/, Self& /*self*/) -> fsm::Task {
        co_await fsm::wait(std::chrono::milliseconds{9});
    });
    words.chance([](Actor& actor, int total) { return actor.dice.below(total); });
    return words;
}

std::shared_ptr<const Chart> draw_chart(Dice& dice) {
    static const Chart::Vocabulary words = vocabulary();
    return fsm_test::draw_chart<Chart>(dice, words);
}

/// One of the states at the top is active, and so on down: one child of each, or all its regions.
void expect_whole(const fsm::Listing& chart, fsm::Set active) {
    for (int parent = fsm::none; parent < chart.state_count(); ++parent) {
        const std::vector<int> children = chart.children(parent);
        const auto count = std::ranges::count_if(children, [&](int child) { return active.has(child); });
        const bool is_active = parent == fsm::none || active.has(parent);
        const bool all = children.empty() || (parent != fsm::none && chart.state(parent).parallel);
        RC_ASSERT(count == (!is_active ? 0 : all ? std::ssize(children) : 1));
    }
}

RC_GTEST_PROP(AnyChart, LeavesItsMachineWhole, (std::uint32_t seed)) {
    Actor actor{{seed}};
    Dice& dice = actor.dice;
    fsm::FramePool frames;
    fsm::RuntimeMachine machine{draw_chart(dice), frames};
    for (int step = 0; step < 60; ++step) {
        const int verb = dice.below(40);
        if (!machine.running()) machine.start(actor, any_state(actor));
        if (verb == 0) machine.reload(actor, draw_chart(dice));
        if (verb == 1) machine.bar(any_state(actor));
        fsm::Losses lost;
        if (verb == 2) RC_ASSERT(machine.restore(machine.snapshot(), lost) == fsm::Restored::yes);
        if (verb == 3) machine.shutdown(actor);
        if (verb == 4 || verb == 5) (void)machine.edit(draw_edit(dice, *machine.view().chart));
        if (verb > 5 && verb < 12) machine.send(actor, Ping{});
        if (verb >= 12) machine.update(actor, std::chrono::milliseconds{dice.below(30)});
        const fsm::View view = machine.view();
        RC_ASSERT(view.active.bits() == actor.entered.bits());
        if (view.running) expect_whole(*view.chart, view.active);
    }
}

RC_GTEST_PROP(AnyChart, NeverReachesAStateThatTheCheckCallsUnreachable, (std::uint32_t seed)) {
    Actor actor{{seed}};
    fsm::FramePool frames;
    fsm::RuntimeMachine machine{draw_chart(actor.dice), frames};
    const fsm::Set unreachable = fsm::check(machine.definition()->listing()).unreachable;
    machine.start(actor);
    for (int step = 0; step < 30; ++step) {
        machine.update(actor, std::chrono::milliseconds{7});
        RC_ASSERT((actor.entered & unreachable).lowest() == fsm::none);
    }
}

}  // namespace
}  // namespace fsm_test::any_chart
