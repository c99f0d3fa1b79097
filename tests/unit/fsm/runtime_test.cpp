#include <chrono>
#include <string>
#include <utility>
#include <vector>

#include <fsm/diagram.hpp>

#include "tests/unit/fsm/probe.hpp"

// What only run-time charts have: descriptions, their mistakes, and reloading.

namespace fsm_test::loaded {
namespace {

using namespace std::chrono_literals;

struct Orc {
    std::string log;
    bool angry = false;

    [[nodiscard]] bool is_angry() const { return angry; }
};

using Chart = fsm::RuntimeChart<fsm::StateId, Orc, fsm::Events<Ping, Damage>, fsm::Bars, fsm::Bindings>;
using Machine = fsm::RuntimeMachine<Chart>;
using Rows = std::vector<fsm::RowDescription>;
using States = std::vector<fsm::StateDescription>;

Chart::Built build(fsm::Description description) {
    Chart::Vocabulary words;
    words.tags<Tag>();
    words.guard<&Orc::is_angry>("angry");
    words.guard<Damage>("heavy", [](const Orc& /*orc*/, const Damage& damage) { return damage.amount > 9; });
    words.quantity("second", [](const Orc& /*orc*/) { return 1s; });
    words.action("echo", [](Orc& /*orc*/, Chart::Self& self) { self.raise(Ping{}); });
    for (const std::string word : {"roar", "sigh"})
        words.action(word, [word](Orc& orc) { orc.log += word + ' '; });
    description.name = "orc";
    return Chart::build(std::move(description), words);
}

std::string mistake_in_states(States states) { return build({.states = std::move(states)}).mistake.message; }

std::string mistake_in_row(const fsm::RowDescription& row) {
    const Chart::Built built = build({.states = {{"a"}, {"b"}}, .rows = {{.to = "a"}, row}});
    EXPECT_FALSE(built);
    EXPECT_EQ(built.mistake.row, 1);
    return built.mistake.message;
}

TEST(Descriptions, AMistakeInAStateIsNamed) {
    const std::vector<std::pair<States, std::string>> cases{
        {{}, "orc: a chart needs a state"},
        {States(257), "at most 256 states"},
        {{{""}}, "a state needs a name"},
        {{{"a"}, {"a"}}, "described twice, in state a"},
        {{{.name = "a", .children = {"b"}}}, "there is no state \"b\", in state a"},
        {{{.name = "a", .children = {"b"}}, {.name = "b", .children = {"a"}}}, "inside itself, in state b"},
        {{{.name = "a", .children = {"b", "b"}}, {"b"}}, "b already has a parent, in state a"},
        {{{.name = "a", .regions = {"b"}}, {"b"}}, "needs fsm::Regions in the chart's type, in state a"},
        {{{.name = "a", .update = "dance"}}, "there is no action \"dance\", in state a"},
        {{{.name = "a", .coroutine = "roar"}}, "there is no coroutine \"roar\""},
        {{{.name = "a", .tags = {"red"}}}, "there is no tag \"red\""},
        {{{.name = "a", .defer = {"Ping"}}}, "needs fsm::Deferral<>"},
        {{{.name = "a", .suspends = {"a"}}}, "only states of another region, in state a"},
        {{{.name = "a", .ends_parent = true}}, "can end its parent, in state a"},
        {{{.name = "a", .children = {"b"}, .final = true}, {"b"}}, "only a leaf can be final, in state a"},
    };
    for (const auto& [states, message] : cases)
        EXPECT_THAT(mistake_in_states(states), testing::HasSubstr(message));
    EXPECT_EQ(build({.states = {{"a"}, {.name = "b", .ends_parent = true}}}).mistake.state, 1);
    EXPECT_EQ(build({.states = {{"a"}}, .initial = "z"}).mistake.message, "orc: there is no state \"z\"");
}

TEST(Descriptions, AMistakeInARowIsNamed) {
    const std::vector<std::pair<fsm::RowDescription, std::string>> cases{
        {{.from = {"a", "b"}, .to = "c"}, "orc: there is no state \"c\", in the row from a or b to c"},
        {{.to = "b", .when = "hungry"}, "there is no guard \"hungry\", in the row from any state to b"},
        {{.to = "b", .on = "Pong"}, "there is no event \"Pong\""},
        {{.to = "b", .on = "Ping", .when = "heavy"}, "heavy works only in a row on Damage"},
        {{.to = "b", .when = "angry and"}, "the guard \"angry and\" is not whole: a name is missing"},
        {{.to = "b", .on = "done", .after = 3}, "a row has one trigger"},
        {{.to = "b", .after = -3}, "a timer must be from zero"},
        {{.to = "b", .after = 3s}, "needs fsm::Durations"},
        {{.to = "b", .after = "second"}, "needs fsm::Durations"},
        {{.to = "b", .history = fsm::History::deep}, "only a state with children has history"},
        {{.history = fsm::History::deep, .action = "roar"}, "only a state with children has history"},
        {{.from = {"a"}}, "a row needs a target, or else an action"},
        {{.from = {"a"}, .every = 0, .action = "roar"}, "a period above zero"},
        {{.from = {"a"}, .to = "b", .every = 2}, "to leave, use after"},
        {{.to = "b", .weight = 2}, "a weight needs a source of chance"},
    };
    for (const auto& [row, message] : cases) EXPECT_THAT(mistake_in_row(row), testing::HasSubstr(message));
    EXPECT_THAT(build({.states = {{"a"}}, .rows = Rows(1025)}).mistake.message,
                testing::HasSubstr("1024 rows"));
}

TEST(RunTimeMachines, KeepAnErrorThatTheirChartMakesAndGoOn) {
    Machine machine{build({.states = {{"a"}, {.name = "b", .enter = "echo"}},
                           .rows = {{.to = "b", .reenter = true, .on = "Ping"}, {.to = "a", .after = 1}}})
                        .chart};
    Orc orc;
    machine.start(orc);
    machine.send(orc, Ping{});
    EXPECT_EQ(machine.take_error(), "orc: an endless chain of transitions runs through b");
    machine.update(orc);
    EXPECT_EQ(machine.view().state_name(), "a");
    EXPECT_EQ(machine.take_error(), std::nullopt);
}

TEST(RunTimeMachines, ReloadIntoTheStatesBarsAndBindingsOfTheSameNames) {
    Machine machine{build({.states = {{"idle"}, {.name = "rage", .exit = "sigh"}, {"flee"}},
                           .rows = {{.to = "rage", .when = "angry"}}})
                        .chart};
    const auto state = [&](const char* name) { return *machine.definition()->state(name); };
    Orc orc{.angry = true};
    machine.bar(state("flee"));
    machine.bind(state("rage"), fsm::Slot::update, [](Orc& bound) { bound.log += "bound "; });
    machine.start(orc);
    machine.update(orc);

    machine.reload(orc, build({.states = {{"flee"},
                                          {"idle"},
                                          {.name = "fight", .children = {"rage"}},
                                          {.name = "rage", .enter = "roar"}},
                               .rows = {{.to = "flee"}},
                               .initial = "idle"})
                            .chart);
    machine.update(orc);
    EXPECT_EQ(orc.log, "sigh roar bound ");
    EXPECT_EQ(machine.view().path(), "fight/rage");
    EXPECT_TRUE(machine.is_barred(state("flee")));

    machine.reload(orc, build({.states = {{"asleep"}}}).chart);
    machine.update(orc);
    EXPECT_EQ(machine.view().path(), "asleep");
    EXPECT_EQ(orc.log, "sigh roar bound ");
}

TEST(RunTimeMachines, NamesFromAFileStayTextInADiagram) {
    const auto chart =
        build({.states = {{"a --> b"}, {"c"}}, .rows = {{.from = {"a --> b"}, .to = "c"}}}).chart;
    EXPECT_THAT(fsm::to_mermaid(chart->listing()), testing::HasSubstr("state \"a --#62; b\" as state__0\n"));
    EXPECT_EQ(fsm::check(chart->listing()).dead_ends, fsm::Set::of(1));
}

}  // namespace
}  // namespace fsm_test::loaded
