#include <algorithm>
#include <memory>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fsm/crowd.hpp>
#include <fsm/panel.hpp>
#include <fsm/runtime.hpp>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace {

namespace color = fsm::panel::color;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

using Observed = fsm::RuntimeChart<fsm::StateId, int, fsm::Regions, fsm::Bars, fsm::Observers,
                                   fsm::Events<fsm::NamedEvent>, fsm::Deferral<>>;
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

fsm::Description sentry() {
    return {.name = "sentry",
            .states = {{.name = "watch", .defer = {"bell"}},
                       {.name = "chase"},
                       {.name = "flee"},
                       {.name = "turn", .pass_through = true}},
            .rows = {{.from = {"watch"}, .to = "chase", .when = "near and not (hurt or alone)"},
                     {.from = {"watch"}, .to = "flee", .after = "patience"},
                     {.from = {"watch"}, .every = 8, .action = "yawn"},
                     {.from = {"watch"}, .to = "turn", .on = "whistle"},
                     {.from = {"chase", "flee", "turn"}, .to = "watch"},
                     {.from = {"chase"}, .to = "flee", .on = "bell"}},
            .events = {{.name = "bell", .expire = 5}, {.name = "whistle"}}};
}

enum class Lamp { off, on };

constexpr auto lamp_chart = [] {
    fsm::Chart<Lamp, int, fsm::Untimed> lamp{"lamp"};
    lamp.from(Lamp::off).to(Lamp::on).when("dark", [](const int& light) { return light < 1; });
    return lamp;
}();

class Panel : public testing::Test {
protected:
    Panel() {
        ImGuiIO& io = ImGui::GetIO();
        io.IniFilename = nullptr;
        io.DisplaySize = {1280, 720};
        io.Fonts->Build();
        words.guard("near", [this](const int& distance) { return ++asked, distance < 3; });
        words.guard("hurt", [this](const int& /*distance*/) { return ++asked, false; });
        words.guard("alone", [this](const int& /*distance*/) { return ++asked, false; });
        words.quantity("patience", [this](const int& /*distance*/) { return ++asked, 20; });
        words.action("yawn", [](int& /*distance*/) {});
    }

    template <class Chart>
    fsm::RuntimeMachine<Chart> started(fsm::Description description) {
        fsm::RuntimeMachine<Chart> machine{Chart::build(std::move(description), {}).chart};
        machine.start(actor);
        return machine;
    }

    fsm::RuntimeMachine<Observed> started_sentry() {
        fsm::RuntimeMachine<Observed> machine{Observed::build(sentry(), words).chart};
        actor = 9;
        machine.start(actor);
        return machine;
    }

    /// The words of the tables and of the lines round them, with one space between each two.
    static std::string text_of(const auto& show) {
        drawn_in({}, [&] {
            ImGui::LogToClipboard();
            show();
        });
        std::string logged = ImGui::GetClipboardText();
        std::ranges::replace(logged, '|', ' ');
        std::istringstream stream{logged};
        std::string text;
        for (std::string word; stream >> word;) text += word + ' ';
        return text;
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
    int asked = 0;
    Observed::Vocabulary words;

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
    EXPECT_THAT(text_of([&] { fsm::show_panel("soldier", machine); }),
                HasSubstr("walk stand after 7 0/7 suspended gone after 50 from alive 1/50 barred "
                          "stunned gone after 50 from alive 1/50 barred "));
}

TEST_F(Panel, SaysWhyEachRowWaitsAndThenThatOneFires) {
    auto machine = started_sentry();
    const auto show = [&] { fsm::show_panel("sentry", machine, actor); };
    for (int tick = 0; tick < 3; ++tick) machine.update(actor);
    EXPECT_THAT(text_of(show), HasSubstr("watch (stays) every 8 / yawn 3/8 waits for its timer "
                                         "chase near and not ( hurt or alone ) its guard is false "
                                         "flee after patience 3/20 waits for its timer "
                                         "turn on whistle waits for whistle "));
    EXPECT_EQ(drawn_in(color::holds, show), 0);
    actor = 1;
    EXPECT_THAT(text_of(show), HasSubstr("alone ) fires next flee after patience an earlier row wins "));
    EXPECT_GT(drawn_in(color::holds, show), 0);
}

TEST_F(Panel, MarksOnlyThePartsThatWereAsked) {
    const auto machine = started_sentry();
    const int lazily = drawn_in(color::fails, [&] { fsm::show_panel("sentry", machine, actor); });
    const int fully =
        drawn_in(color::fails, [&] { fsm::show_panel("sentry", machine, actor, fsm::Ask::every_part); });
    constexpr int letters = 4 * std::string_view{"hurtalone"}.size();
    EXPECT_GT(fully, lazily + letters);  // The rest are the two crosses.
}

TEST_F(Panel, AsksNothingWithoutAnActorOrBehindAnotherTab) {
    const auto machine = started_sentry();
    const std::string text = text_of([&] { fsm::show_panel("first", machine); });
    EXPECT_THAT(text, HasSubstr("alone ) not asked flee after patience not asked "));
    drawn_in({}, [&] {
        fsm::show_panel("first", machine);
        fsm::show_panel("second", machine, actor);
    });
    EXPECT_EQ(asked, 0);
}

TEST_F(Panel, DoesNotSayThatARowFiresBehindOneThatWasNotAsked) {
    auto machine = started_sentry();
    ASSERT_TRUE(machine.edit(fsm::SetGuard{.row = 0}));
    const auto show = [&] { fsm::show_panel("sentry", machine); };
    EXPECT_THAT(text_of(show), HasSubstr("chase always (edited) fires next "));
    ASSERT_TRUE(machine.edit(fsm::MoveRow{.row = 0}));
    EXPECT_THAT(text_of(show), HasSubstr("chase always (edited) not asked "));
}

TEST_F(Panel, ShowsAMachineFromItsOwnCallback) {
    const fsm::RuntimeMachine<Observed>* self = nullptr;
    std::string text;
    words.action("yawn",
                 [&](int& /*distance*/) { text = text_of([&] { fsm::show_panel("sentry", *self); }); });
    auto machine = started_sentry();
    self = &machine;
    for (int tick = 0; tick < 8; ++tick) machine.update(actor);
    EXPECT_THAT(text, HasSubstr("waits for whistle"));
}

TEST_F(Panel, CountsDownADeferredEventUntilItExpires) {
    auto machine = started_sentry();
    const auto show = [&] { fsm::show_panel("sentry", machine); };
    machine.send(actor, fsm::NamedEvent{"bell"});
    for (int tick = 0; tick < 2; ++tick) machine.update(actor);
    EXPECT_THAT(text_of(show), HasSubstr("deferred: bell (expires in 3 ticks)"));
    for (int tick = 0; tick < 4; ++tick) machine.update(actor);
    EXPECT_THAT(text_of(show), Not(HasSubstr("deferred")));
}

TEST_F(Panel, ShowsEditsUntilTheyAreUndoneAndKeepsWhatHappenedBefore) {
    auto machine = started_sentry();
    const auto show = [&] { fsm::show_panel("sentry", machine, actor); };
    actor = 1;
    for (int tick = 0; tick < 2; ++tick) machine.update(actor);
    const std::string unedited = text_of(show);

    const fsm::Edited edited =
        machine.edit({fsm::SetAction{.state = "flee", .update = "yawn"},
                      fsm::SetGuard{.row = 0, .when = "hurt"}, fsm::MoveRow{.row = 3, .before = 0}});
    ASSERT_TRUE(edited);
    const std::string text = text_of(show);
    EXPECT_THAT(text, HasSubstr("Edited flee, update: yawn "
                                "Edited row 3, watch to turn: on whistle, now before the row to chase "
                                "Edited row 0, watch to chase: hurt"));
    EXPECT_THAT(
        text,
        HasSubstr("turn on whistle (edited) waits for whistle chase hurt (edited) its guard is false "));
    EXPECT_THAT(text, HasSubstr("watch chase near and not (hurt or alone) earlier "));

    ASSERT_TRUE(machine.edit(edited.undo));
    EXPECT_EQ(text_of(show), unedited);
    EXPECT_EQ(drawn_in(color::edited, show), 0);
}

TEST_F(Panel, KeepsPolledTransitionsAndTheBoxesThroughAnEditAndMovesTheArrow) {
    auto machine = started<Polled>(ring(4));
    fsm::panel::Recent recent;
    fsm::panel::Memory memory;
    const auto layout = [&] {
        recent.follow(&machine, machine.inspect(), nullptr, 0);
        ImGui::NewFrame();
        fsm::Layout shown = memory.layout_of(*machine.view().chart, recent.chart(), {400, 400});
        ImGui::EndFrame();
        return shown;
    };
    const fsm::Layout before = layout();
    machine.update(actor);
    layout();
    ASSERT_TRUE(machine.edit(fsm::SetTarget{.row = 0, .to = "s2"}));
    const fsm::Layout after = layout();

    EXPECT_THAT(lines_of(recent.journal(), *machine.view().chart), ElementsAre("s0 0 s1"));
    for (int box = 0; box < 4; ++box) {
        EXPECT_EQ(after.boxes()[box].x, before.boxes()[box].x);
        EXPECT_EQ(after.boxes()[box].y, before.boxes()[box].y);
    }
    EXPECT_EQ(after.arrow({0, 1}), nullptr);
    EXPECT_NE(after.arrow({0, 2}), nullptr);
    EXPECT_EQ(drawn_in(color::taken, [&] { fsm::show_panel("ring", machine); }), 0);
}

TEST_F(Panel, ExplainsAMemberOfACrowd) {
    fsm::Crowd<lamp_chart> lamps;
    lamps.join(3, actor);
    EXPECT_THAT(text_of([&] { fsm::show_panel("lamp", lamps[3], actor); }),
                HasSubstr("off on dark fires next "));
    EXPECT_THAT(text_of([&] { fsm::show_panel("lamp", lamps[0]); }), HasSubstr("not running"));
}

TEST_F(Panel, TellsApartLargeChartsThatDifferOnlyInTheirLastRow) {
    fsm::Description description = ring(fsm::max_states);
    const auto one = Polled::build(description).chart;
    description.rows.back().from = {"s254"};
    EXPECT_NE(fsm::panel::shape_of(one->listing()),
              fsm::panel::shape_of(Polled::build(description).chart->listing()));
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
    auto machine = started<Polled>(ring(fsm::max_states));
    const auto play = [&] {
        for (int tick = 0; tick < 15; ++tick) machine.update(actor);
        fsm::show_panel("ring", machine);
    };
    EXPECT_GT(drawn_in(color::taken, play), 0);
    EXPECT_LT(ImGui::GetDrawData()->TotalVtxCount, 12'000) << "only what is in sight is drawn";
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
