#include <algorithm>
#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "tests/unit/fsm/probe.hpp"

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
    words.coroutine("pause", [](Actor& /*actor*/, Self& /*self*/) -> fsm::Task {
        co_await fsm::wait(std::chrono::milliseconds{9});
    });
    words.chance([](Actor& actor, int total) { return actor.dice.below(total); });
    return words;
}

std::vector<fsm::StateDescription> draw_states(Dice& dice) {
    std::vector<fsm::StateDescription> states(4 + dice.below(14));
    for (int number = 0; number < std::ssize(states); ++number) {
        fsm::StateDescription& state = states[number];
        state = {.name = std::to_string(number), .enter = "enter", .update = "meddle", .exit = "exit"};
        if (dice.below(4) == 0) state.coroutine = "pause";
        if (dice.below(6) == 0) state.defer = {"Ping"};
        if (dice.below(3) == 0)
            state.suspends = {std::to_string(dice.below(static_cast<int>(states.size())))};
        state.pass_through = dice.below(8) == 0;
        state.ends_parent = dice.below(4) == 0;
        if (number == 0 || dice.below(6) == 0) continue;
        fsm::StateDescription& parent = states[dice.below(number)];
        const bool as_region = parent.children.empty() && (!parent.regions.empty() || dice.below(2) == 0);
        auto& siblings = as_region ? parent.regions : parent.children;
        siblings.insert(dice.below(2) == 0 ? siblings.begin() : siblings.end(), state.name);
    }
    return states;
}

fsm::RowDescription draw_row(Dice& dice, int state_count) {
    const auto state = [&] { return std::to_string(dice.below(state_count + 1)); };
    const std::vector<std::string> causes{"", "", "", "Ping", "Ping", "done", "request"};
    fsm::RowDescription row{.reenter = dice.below(4) == 0, .on = causes[dice.below(7)], .action = "meddle"};
    for (int sources = dice.below(3); sources > 0; --sources) row.from.push_back(state());
    if (dice.below(5) == 0) row.except = {state()};
    if (dice.below(6) > 0) row.to = state();
    if (dice.below(3) == 0) row.history = static_cast<fsm::History>(dice.below(3));
    if (dice.below(3) == 0)
        (row.to.empty() ? row.every : row.after) = std::chrono::milliseconds{dice.below(20)};
    if (dice.below(3) > 0) row.when = "heads";
    if (dice.below(5) == 0) row.weight = dice.below(4) - 1;
    return row;
}

/// Mends what each mistake points to, until none is left.
std::shared_ptr<const Chart> draw_chart(Dice& dice) {
    static const Chart::Vocabulary words = vocabulary();
    fsm::Description description{.states = draw_states(dice)};
    for (int row = 0; row < 24; ++row)
        description.rows.push_back(draw_row(dice, static_cast<int>(description.states.size())));
    for (int attempt = 0; attempt < 100; ++attempt) {
        const auto [chart, mistake] = Chart::build(description, words);
        if (chart) return chart;
        if (mistake.row != fsm::none) {
            description.rows.erase(description.rows.begin() + mistake.row);
            continue;
        }
        fsm::StateDescription& state = description.states.at(mistake.state);
        state = {state.name, state.children, state.regions, state.enter, state.update, "", state.exit};
    }
    RC_FAIL("a mistake points to the wrong place");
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
        if (verb > 3 && verb < 12) machine.send(actor, Ping{});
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
