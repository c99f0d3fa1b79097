#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <fsm/panel.hpp>
#include <fsm/runtime.hpp>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace {

namespace color = fsm::panel::color;
using testing::ElementsAre;

using Observed = fsm::RuntimeChart<fsm::StateId, int, fsm::Regions, fsm::Bars, fsm::Observers>;
using Polled = fsm::RuntimeChart<fsm::StateId, int, fsm::Regions>;

/// Each update takes it one state further round.
fsm::Description ring(int states, const std::string& prefix = "s") {
    fsm::Description description{.name = "ring"};
    for (int state = 0; state < states; ++state) {
        description.states.push_back({.name = prefix + std::to_string(state)});
        description.rows.push_back(
            {.from = {prefix + std::to_string(state)}, .to = prefix + std::to_string((state + 1) % states)});
    }
    return description;
}

fsm::Description soldier() {
    return {.name = "soldier",
            .states = {{.name = "alive", .regions = {"legs", "status"}},
                       {.name = "legs", .children = {"stand", "walk"}},
                       {.name = "status", .children = {"well", "stunned"}},
                       {.name = "stand"},
                       {.name = "walk"},
                       {.name = "well"},
                       {.name = "stunned", .suspends = {"legs"}},
                       {.name = "gone", .children = {"buried"}},
                       {.name = "buried"}},
            .rows = {{.from = {"alive"}, .to = "gone", .after = 50},
                     {.from = {"stand"}, .to = "walk"},
                     {.from = {"walk"}, .to = "stand", .after = 7},
                     {.from = {"well"}, .to = "stunned"}}};
}

class Panel : public testing::Test {
protected:
    Panel() {
        ImGuiIO& io = ImGui::GetIO();
        io.IniFilename = nullptr;
        io.DisplaySize = {1280, 720};
        io.Fonts->Build();
    }

    template <class Chart>
    fsm::RuntimeMachine<Chart> started(fsm::Description description) {
        fsm::RuntimeMachine<Chart> machine{Chart::build(std::move(description), {}).chart};
        machine.start(actor);
        return machine;
    }

    /// How many vertices have that colour, once the window has settled.
    static int drawn_in(ImU32 color, const auto& show) {
        for (int frame = 0; frame < 3; ++frame) {
            ImGui::NewFrame();
            show();
            ImGui::Render();
        }
        int count = 0;
        for (int list = 0; list < ImGui::GetDrawData()->CmdListsCount; ++list) {
            for (const ImDrawVert& vertex : ImGui::GetDrawData()->CmdLists[list]->VtxBuffer)
                count += vertex.col == color ? 1 : 0;
        }
        return count;
    }

    int actor = 0;

private:
    std::unique_ptr<ImGuiContext, decltype(&ImGui::DestroyContext)> context_{ImGui::CreateContext(),
                                                                             ImGui::DestroyContext};
};

std::vector<std::string> lines_of(const fsm::Journal& journal, const fsm::Listing& chart) {
    std::vector<std::string> lines;
    for (auto number = journal.first(); number < journal.count(); ++number) {
        const auto [from, to, row] = journal[number];
        lines.push_back(chart.path(from) + " " + std::to_string(row) + " " + chart.path(to));
    }
    return lines;
}

TEST_F(Panel, AJournalKeepsTheLastTransitionsThroughACopyButNotAReload) {
    auto machine = started<Observed>(ring(3));
    for (int tick = 0; tick < 20; ++tick) machine.update(actor);
    const auto copy = machine;
    machine.reload(actor, machine.definition());

    const auto lines = lines_of(copy.journal(), *copy.view().chart);
    ASSERT_EQ(lines.size(), 16U);
    EXPECT_EQ(lines.front(), "s1 1 s2");
    EXPECT_EQ(lines[14], "s0 0 s1");
    EXPECT_EQ(machine.journal().count(), 0U);
}

TEST_F(Panel, PollingSeesEachRegionMoveAndKnowsOnlyTheLastRow) {
    auto machine = started<Polled>(soldier());
    fsm::panel::Recent recent;
    recent.follow(&machine, machine.inspect(), nullptr, 1);
    machine.update(actor);
    recent.follow(&machine, machine.inspect(), nullptr, 2);
    machine.update(actor);
    recent.follow(&machine, machine.inspect(), nullptr, 5);

    EXPECT_TRUE(recent.is_polled());
    EXPECT_THAT(
        lines_of(recent.journal(), *machine.view().chart),
        ElementsAre("alive/legs/stand -1 alive/legs/walk", "alive/status/well 3 alive/status/stunned"));
    EXPECT_EQ(recent.age_of(1), 3);
}

TEST_F(Panel, ListsEachRegionsRowsInOrderWithWhatHoldsThemBack) {
    auto machine = started<Observed>(soldier());
    machine.update(actor);
    machine.bar(*machine.definition()->state("buried"));
    std::vector<std::string> lines;
    for (const auto& [leaf, ways] : fsm::panel::ways_out_of(machine.inspect())) {
        for (const auto& way : ways) {
            lines.push_back(fsm::detail::joined(machine.view().chart->state(leaf).name, " ",
                                                std::to_string(way.row), " ", fsm::name_of(way.hindrance)));
        }
    }
    EXPECT_THAT(lines, ElementsAre("walk 2 suspended", "walk 0 barred", "stunned 0 barred"));
}

TEST_F(Panel, ColoursWhatIsActiveTakenSuspendedAndBarredOnlyWhileItIs) {
    auto machine = started<Observed>(soldier());
    const auto show = [&] { fsm::show_panel("soldier", machine); };
    EXPECT_GT(drawn_in(color::active, show), 0);
    for (const ImU32 tint : {color::taken, color::suspended, color::barred})
        EXPECT_EQ(drawn_in(tint, show), 0);
    machine.update(actor);
    machine.bar(*machine.definition()->state("gone"));
    for (const ImU32 tint : {color::taken, color::suspended, color::barred})
        EXPECT_GT(drawn_in(tint, show), 0);
    machine.shutdown(actor);
    EXPECT_EQ(drawn_in(color::active, show), 0);
}

TEST_F(Panel, FollowsAReloadFromTheLargestChartToASmallOneWithOddNames) {
    auto machine = started<Polled>(ring(fsm::max_enum_states));
    const auto play = [&] {
        for (int tick = 0; tick < 15; ++tick) machine.update(actor);
        fsm::show_panel("ring", machine);
    };
    EXPECT_GT(drawn_in(color::taken, play), 0);
    machine.reload(actor, Polled::build(ring(2, "%s%n##"), {}).chart);
    EXPECT_EQ(drawn_in(color::taken, [&] { fsm::show_panel("ring", machine); }), 0);
    EXPECT_GT(drawn_in(color::taken, play), 0);
}

TEST_F(Panel, ScrollsToTheStateThatWasEntered) {
    auto machine = started<Observed>(ring(20, std::string(40, 's')));
    const auto show = [&] {
        ImGui::SetNextWindowSize({400, 300});
        fsm::show_panel("ring", machine);
    };
    for (int tick = 0; tick < 20; ++tick) {
        // ImGui draws no text that is out of sight, and no text but an active leaf's has this colour.
        EXPECT_GT(drawn_in(color::paper, show), 100) << tick;
        machine.update(actor);
    }
}

TEST_F(Panel, GivesATabToEachOfManyMachinesThatShareATitleAndComeAndGo) {
    std::vector machines(200, started<Observed>(ring(3)));
    const auto show = [&] {
        for (const auto& machine : machines) fsm::show_panel("orc", machine);
    };
    const auto tabs = [] { return ImGui::GetCurrentContext()->TabBars.GetByIndex(0)->Tabs.Size; };
    EXPECT_EQ(drawn_in(color::taken, show), 0);
    EXPECT_EQ(tabs(), 200);
    machines.back().update(actor);
    machines.erase(machines.begin(), machines.end() - 1);
    EXPECT_GT(drawn_in(color::taken, show), 0);
    EXPECT_EQ(tabs(), 1);
}

}  // namespace
