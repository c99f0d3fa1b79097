#include <array>
#include <string>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "tests/unit/fsm/drawn_chart.hpp"

namespace fsm_test::large {
namespace {

TEST(LargeCharts, ARingOfTheMostStatesAndRowsIsCheckedRunAndSaved) {
    using Chart = fsm::RuntimeChart<fsm::StateId, int, fsm::Observers>;
    fsm::Description ring;
    for (int state = 0; state < fsm::max_states; ++state)
        ring.states.push_back({.name = std::to_string(state)});
    for (int row = 0; row < fsm::max_rows; ++row) {
        ring.rows.push_back({.from = {std::to_string(row / 4)},
                             .to = std::to_string((row / 4 + 1) % fsm::max_states),
                             .after = 4 - row % 4});
    }
    const auto chart = Chart::build(ring).chart;
    ASSERT_TRUE(chart);
    EXPECT_TRUE(fsm::check(chart->listing()).clean());

    int actor = 0;
    fsm::RuntimeMachine machine{chart};
    machine.start(actor);
    for (int tick = 0; tick < 255; ++tick) machine.update(actor);
    EXPECT_EQ(machine.journal()[254].to, 255);
    fsm::RuntimeMachine loaded{chart};
    ASSERT_EQ(loaded.restore(machine.snapshot()), fsm::Restored::yes);
    EXPECT_TRUE(loaded.is_in(*chart->state("255")));
    loaded.update(actor);
    EXPECT_EQ(loaded.view().last_row, fsm::max_rows - 1);
    EXPECT_EQ(loaded.view().state_name(), "0");

    ring.rows.emplace_back();
    EXPECT_EQ(Chart::build(ring).mistake.message, "a chart may have at most 1024 rows");
}

/// The same chart, with its states spread over all the numbers.
RC_GTEST_PROP(LargeCharts, BehaveAsSmallOnes, (std::uint32_t seed)) {
    using Large = fsm::RuntimeChart<fsm::StateId, Diarist, fsm::Events<Ping>, fsm::Deferral<2>, fsm::Regions,
                                    fsm::Bars>;
    Dice dice{seed};
    const auto words = diarist_words<Large>();
    const auto chart = draw_chart<Large>(dice, words);
    fsm::Description padded{
        .initial = "0", .events = chart->description().events, .guards = chart->description().guards};
    const auto pad = [&](int count) {
        for (; count > 0; --count) {
            const std::string name = "pad" + std::to_string(padded.states.size());
            padded.states.push_back({.name = name});
            padded.rows.push_back({.from = {name}, .to = name, .on = "Ping"});
        }
    };
    pad(60);
    for (const fsm::StateDescription& state : chart->description().states)
        padded.states.push_back(state), pad(9);
    pad(fsm::max_states - static_cast<int>(padded.states.size()));
    padded.rows.insert(padded.rows.end(), chart->description().rows.begin(), chart->description().rows.end());

    std::array machines{fsm::RuntimeMachine{chart}, fsm::RuntimeMachine{Large::build(padded, words).chart}};
    std::array actors{Diarist{{seed}}, Diarist{{seed}}};
    for (int tick = 0; tick < 20; ++tick) {
        for (const int which : {0, 1}) {
            if (tick == 0) machines[which].start(actors[which]);
            if (tick == 5) machines[which].bar(*machines[which].definition()->state("3"));
            if (tick % 4 == 0) machines[which].send(actors[which], Ping{});
            machines[which].update(actors[which]);
        }
        if (tick == 10) RC_ASSERT(machines[1].restore(machines[0].snapshot()) == fsm::Restored::yes);
        RC_ASSERT(actors[0].log == actors[1].log);
        RC_ASSERT(machines[0].view().path() == machines[1].view().path());
    }
}

}  // namespace
}  // namespace fsm_test::large
