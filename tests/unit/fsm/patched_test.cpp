#include <functional>
#include <string>

#include "tests/unit/fsm/probe.hpp"

// A snapshot that is restored into a later version of its chart.

namespace fsm_test::patched {
namespace {

using Chart = fsm::RuntimeChart<fsm::StateId, std::string, fsm::Events<Ping>, fsm::Bars, fsm::Regions>;
using Patch = std::function<void(fsm::Description&)>;
using enum fsm::Loss::Kind;

fsm::RuntimeMachine<Chart> door(const Patch& patch) {
    Chart::Vocabulary words;
    for (const std::string word : {"creak", "chime"})
        words.action(word, [word](std::string& log) { log += word + ' '; });
    fsm::Description description{.name = "door",
                                 .states = {{"shut"},
                                            {.name = "open", .children = {"opening", "wide"}},
                                            {"opening"},
                                            {"wide"},
                                            {"broken"}},
                                 .rows = {{.from = {"shut"}, .to = "open", .after = 1},
                                          {.from = {"opening"}, .to = "wide", .after = 1},
                                          {.from = {"open"}, .after = 2, .action = "creak"},
                                          {.from = {"open"}, .to = "shut", .after = 6}}};
    patch(description);
    return fsm::RuntimeMachine{Chart::build(description, words).chart};
}

/// It is wide open, has been open for three ticks, has creaked and cannot break.
fsm::Snapshot saved() {
    auto machine = door([](fsm::Description& /*same*/) {});
    std::string log;
    machine.start(log);
    machine.bar(*machine.definition()->state("broken"));
    for (int tick = 0; tick < 4; ++tick) machine.update(log);
    return machine.snapshot();
}

/// What it does in its next three ticks.
std::string future_of(fsm::RuntimeMachine<Chart>& machine) {
    std::string log;
    for (int tick = 0; tick < 3; ++tick) {
        machine.update(log);
        log.append(machine.view().state_name()) += ' ';
    }
    return log;
}

std::string after_exact_restore(const Patch& patch) {
    auto machine = door(patch);
    EXPECT_EQ(machine.restore(saved()), fsm::Restored::yes);
    EXPECT_TRUE(machine.is_barred(*machine.definition()->state("broken")));
    return future_of(machine);
}

TEST(APatch, ThatAddsMovesOrRetunesLosesNothing) {
    EXPECT_EQ(after_exact_restore([](fsm::Description& chart) {
                  chart.states.insert(chart.states.begin(),
                                      {{.name = "whole", .children = {"shut", "open"}}, {"locked"}});
                  chart.rows.insert(chart.rows.begin(), {.from = {"open"}, .after = 5, .action = "chime"});
              }),
              "wide chime wide shut ");
    EXPECT_EQ(after_exact_restore([](fsm::Description& chart) { chart.rows[2].after = 4; }),
              "wide wide shut ")
        << "the creak stays spent";
    EXPECT_EQ(after_exact_restore([](fsm::Description& chart) {
                  chart.states[1].children = {"wide"};
                  chart.states.erase(chart.states.begin() + 2);
                  chart.rows.erase(chart.rows.begin() + 1);
              }),
              "wide wide shut ")
        << "only the state that it came from is gone";
}

void expect_losses(const Patch& patch, const fsm::Losses& expected, const std::string& future) {
    auto machine = door(patch);
    EXPECT_EQ(machine.restore(saved()), fsm::Restored::other_chart);
    EXPECT_FALSE(machine.running());
    fsm::Losses lost;
    EXPECT_EQ(machine.restore(saved(), lost), fsm::Restored::yes);
    EXPECT_EQ(lost, expected);
    EXPECT_EQ(future_of(machine), future);
}

TEST(APatch, ThatTakesSomethingAwayIsReportedAndTheRestComesBack) {
    expect_losses([](fsm::Description& chart) { chart.states.pop_back(); }, {{state, "broken"}},
                  "wide wide shut ");
    expect_losses([](fsm::Description& chart) { chart.rows.erase(chart.rows.begin() + 2); },
                  {{timer, "open"}}, "wide wide shut ");
    expect_losses(
        [](fsm::Description& chart) {
            chart.states[1].children[1] = chart.states[3].name = chart.rows[1].to = "ajar";
            chart.states[2].enter = "chime";
        },
        {{state, "wide"}, {enter, "opening"}}, "ajar ajar shut ");
    expect_losses([](fsm::Description& chart) { chart.states[1].children.pop_back(); }, {{state, "open"}},
                  "wide wide wide ");
}

}  // namespace
}  // namespace fsm_test::patched
