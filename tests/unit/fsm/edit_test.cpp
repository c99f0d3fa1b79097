#include <array>
#include <memory>
#include <string>
#include <vector>

#include <fsm/diagram.hpp>
#include <fsm/revise.hpp>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "tests/unit/fsm/drawn_chart.hpp"

namespace fsm_test::edits {
namespace {

using testing::HasSubstr;

struct Orc {
    bool near = false;
    std::string log;
};

using Chart = fsm::RuntimeChart<fsm::StateId, Orc, fsm::Events<Ping, Damage>, fsm::Coroutines>;

Chart::Vocabulary orc_words() {
    Chart::Vocabulary words;
    words.guard("near", [](const Orc& orc) { return orc.near; });
    words.guard<Damage>("heavy", [](const Orc& /*orc*/, const Damage& damage) { return damage.amount > 9; });
    for (const std::string word : {"walk", "limp", "roar", "drum"})
        words.action(word, [word](Orc& orc) { orc.log += word + ' '; });
    for (const std::string word : {"slash", "stab"}) {
        words.coroutine(word, [word](Orc& orc, Chart::Self& /*self*/) -> fsm::Task {
            orc.log += word + "( ";
            co_await fsm::ticks(3);
            orc.log += ") ";
        });
    }
    return words;
}

fsm::Description orc_description() {
    return {.name = "orc",
            .states = {{.name = "calm", .children = {"roam", "rest"}},
                       {.name = "roam", .enter = "roar", .update = "walk"},
                       {.name = "rest"},
                       {.name = "attack", .coroutine = "slash"},
                       {.name = "flee"}},
            .rows = {{.from = {"roam"}, .to = "rest", .after = 3},
                     {.from = {"calm"}, .to = "attack", .when = "near"},
                     {.from = {"calm"}, .to = "flee", .when = "near"},
                     {.from = {"attack"}, .to = "calm", .history = fsm::History::shallow, .on = "done"},
                     {.from = {"rest"}, .after = 1, .action = "drum"},
                     {.from = {"rest"}, .after = 2, .action = "roar"}}};
}

TEST(EditsOfADescription, AreAllMadeOrNoneAndCanBeUndone) {
    fsm::Description orc = orc_description();
    const std::vector<fsm::Edit> changes{fsm::SetAction{.state = "roam", .update = "limp"},
                                         fsm::SetTarget{1, "flee"}, fsm::SetTarget{1, "rest"}};
    const fsm::Edited edited = fsm::edit(orc, changes);
    ASSERT_TRUE(edited);
    EXPECT_EQ(orc.states[1].update, "limp");
    EXPECT_EQ(orc.rows[1].to, "rest");
    ASSERT_TRUE(fsm::edit(orc, edited.undo));
    for (const fsm::Edit& bad : {fsm::Edit{fsm::SetGuard{99, "near"}}, fsm::Edit{fsm::MoveRow{2, 1}}})
        EXPECT_FALSE(fsm::edit(orc, {changes.front(), bad}));
    EXPECT_EQ(orc.states[1].update, "walk");
    EXPECT_EQ(orc.rows[1].to, "attack");
}

struct Edits : testing::Test {
    Edits() { machine.start(orc); }

    std::string update(int times = 1) {
        orc.log.clear();
        for (int time = 0; time < times; ++time) machine.update(orc);
        return orc.log + std::string{machine.view().state_name()};
    }

    std::shared_ptr<const Chart> chart = Chart::build(orc_description(), orc_words()).chart;
    fsm::FramePool frames;
    fsm::RuntimeMachine<Chart> machine{chart, frames};
    Orc orc;
};

TEST_F(Edits, AnotherActionKeepsTheStateAndItsClockAndRunsNoEnter) {
    update();
    orc.log.clear();
    ASSERT_TRUE(machine.edit(fsm::SetAction{.state = "roam", .update = "limp"}));
    EXPECT_EQ(orc.log, "");
    EXPECT_EQ(update(2), "limp rest");

    fsm::RuntimeMachine other{chart, frames};
    other.start(orc);
    other.update(orc);
    EXPECT_EQ(orc.log, "limp roar walk ") << "another machine of that chart is as it was";
}

TEST_F(Edits, ATargetAGuardAndTheOrderEachChangeWhichRowIsTaken) {
    for (const fsm::Edit& edit : std::vector<fsm::Edit>{fsm::SetTarget{1, "flee"},
                                                        fsm::SetGuard{1, "not near"}, fsm::MoveRow{2, 1}}) {
        machine.shutdown(orc);
        machine.undo_edits();
        ASSERT_TRUE(machine.edit(edit));
        machine.start(orc);
        orc.near = true;
        EXPECT_EQ(update(), "flee");
    }
}

TEST_F(Edits, ACoroutineGoesOnUnlessItIsTheOneReplaced) {
    orc.near = true;
    EXPECT_EQ(update(2), "slash( attack");
    ASSERT_TRUE(machine.edit(fsm::SetGuard{1, "not near"}));
    EXPECT_EQ(update(2), ") roar roam");
    orc.near = false;
    EXPECT_EQ(update(), "slash( attack");
    ASSERT_TRUE(machine.edit(fsm::SetAction{.state = "attack", .coroutine = "stab"}));
    EXPECT_EQ(update(4), "stab( ) roar roam");
}

TEST_F(Edits, HistoryAndSpentTimersSurviveAnEditAndItsUndo) {
    EXPECT_EQ(update(4), "walk walk drum rest");
    const fsm::Edited moved = machine.edit(fsm::MoveRow{5, 4});
    EXPECT_EQ(update(2), "roar rest");
    orc.near = true;
    update();
    orc.near = false;
    const fsm::Edited aimed = machine.edit(fsm::SetTarget{3, "flee"});
    ASSERT_TRUE(machine.edit(moved.undo));
    ASSERT_TRUE(machine.edit(aimed.undo));
    EXPECT_EQ(machine.definition(), chart);
    EXPECT_EQ(update(3), ") rest");
}

TEST_F(Edits, OneThatWouldBreakTheChartIsRefusedWithItsCauseAndChangesNothing) {
    const std::vector<std::pair<fsm::Edit, std::string>> cases{
        {fsm::SetAction{.state = "sleep", .update = "limp"}, "orc: there is no state \"sleep\""},
        {fsm::SetAction{.state = "roam", .update = "fly"}, "there is no action \"fly\", in state roam"},
        {fsm::SetAction{.state = "calm", .coroutine = "stab"}, "only a leaf can be a coroutine"},
        {fsm::SetTarget{6, "rest"}, "there is no row 6"},
        {fsm::SetTarget{1, "sleep"}, "there is no state \"sleep\", in the row from calm to sleep"},
        {fsm::SetTarget{1, ""}, "a row needs a target"},
        {fsm::SetTarget{1, "flee", fsm::History::deep}, "only a state with children has history"},
        {fsm::SetTarget{4, "flee"}, "a timer cannot gain or lose its target"},
        {fsm::SetGuard{1, "near and"}, "a name is missing"},
        {fsm::SetGuard{1, "heavy"}, "heavy works only in a row on Damage"},
        {fsm::MoveRow{1, 1}, "cannot come before itself"},
        {fsm::MoveRow{}, "there is no row -1"},
    };
    for (const auto& [edit, cause] : cases) {
        const fsm::Edited result = machine.edit({fsm::SetGuard{2, "not near"}, edit});
        EXPECT_FALSE(result);
        EXPECT_THAT(result.mistake.message, HasSubstr(cause));
        EXPECT_EQ(machine.definition(), chart);
    }
}

TEST_F(Edits, ShowInTheViewAndTheDiagram) {
    ASSERT_TRUE(
        machine.edit({fsm::SetAction{.state = "roam", .enter = "", .update = "limp"}, fsm::MoveRow{2, 0}}));
    const std::string diagram = fsm::to_mermaid(*machine.view().chart);
    EXPECT_THAT(diagram, HasSubstr("roam (edited, enter#58; none, update#58; limp)"));
    EXPECT_THAT(diagram, HasSubstr("calm --> flee : near (edited)\n    roam --> rest : after 3\n"));
    EXPECT_EQ(machine.explain(orc)[1].row, 2);
}

TEST_F(Edits, ASnapshotTakesThemToAChartThatHasGainedARow) {
    ASSERT_TRUE(machine.edit({fsm::SetAction{.state = "roam", .update = "limp"}, fsm::MoveRow{2, 1}}));
    const fsm::Snapshot saved = machine.snapshot();

    fsm::Description patched = orc_description();
    patched.rows.insert(patched.rows.begin(), {.from = {"flee"}, .to = "calm", .on = "Ping"});
    machine.reload(orc, Chart::build(patched, orc_words()).chart);
    EXPECT_TRUE(machine.edits().empty());
    ASSERT_EQ(machine.restore(saved), fsm::Restored::yes);
    EXPECT_EQ(update(), "limp roam");
    orc.near = true;
    EXPECT_EQ(update(), "flee");

    patched.rows.erase(patched.rows.begin() + 3);
    machine.reload(orc, Chart::build(patched, orc_words()).chart);
    EXPECT_EQ(machine.restore(saved), fsm::Restored::other_chart);
    fsm::Losses lost;
    ASSERT_EQ(machine.restore(saved, lost), fsm::Restored::yes);
    EXPECT_EQ(lost, (fsm::Losses{{fsm::Loss::Kind::edit, "its row is gone"}}));
    EXPECT_EQ(machine.edits(), (std::vector<fsm::Edit>{fsm::SetAction{.state = "roam", .update = "limp"}}));
}

template <class... Feature>
using Drawn = fsm::RuntimeChart<fsm::StateId, Diarist, fsm::Events<Ping>, fsm::Deferral<2>, Feature...>;

template <class Chart>
void expect_the_same_future(fsm::RuntimeMachine<Chart> one, fsm::RuntimeMachine<Chart> other,
                            std::uint32_t seed) {
    std::array actors{Diarist{{seed}}, Diarist{{seed}}};
    for (int tick = 0; tick < 15; ++tick) {
        one.update(actors[0]);
        other.update(actors[1]);
        RC_ASSERT(actors[0].log == actors[1].log);
        RC_ASSERT(one.view().active == other.view().active);
    }
}

template <class Chart>
void edit_by_chance(std::uint32_t seed) {
    Diarist actor{{seed}};
    Dice& dice = actor.dice;
    const auto words = diarist_words<Chart>();
    const auto chart = draw_chart<Chart>(dice, words);
    fsm::RuntimeMachine machine{chart};
    machine.start(actor);
    for (int tick = 0; tick < 6; ++tick) machine.update(actor);
    const fsm::Snapshot before = machine.snapshot();

    std::vector<std::vector<fsm::Edit>> undos;
    for (int left = 8; left > 0; --left)
        undos.push_back(machine.edit(draw_edit(dice, chart->listing())).undo);

    // It behaves as a chart that was written so.
    fsm::Description rewritten = machine.definition()->description();
    for (int place = 0; place < chart->listing().row_count(); ++place)
        rewritten.rows[place] =
            machine.definition()->description().rows[machine.view().chart->row_in_place(place)];
    fsm::RuntimeMachine written{Chart::build(rewritten, words).chart};
    fsm::RuntimeMachine edited{chart};
    RC_ASSERT(static_cast<bool>(edited.edit(machine.edits())));
    for (auto* each : {&written, &edited}) {
        Diarist same{{seed}};
        each->start(same);
    }
    expect_the_same_future(written, edited, seed);

    fsm::RuntimeMachine loaded{chart};
    RC_ASSERT(loaded.restore(machine.snapshot()) == fsm::Restored::yes);
    RC_ASSERT(loaded.edits() == machine.edits());
    expect_the_same_future(loaded, machine, seed);

    for (; !undos.empty(); undos.pop_back()) RC_ASSERT(static_cast<bool>(machine.edit(undos.back())));
    RC_ASSERT(machine.definition() == chart);
    RC_ASSERT(machine.snapshot() == before);
}

RC_GTEST_PROP(AnyEdits, ActAsIfWrittenAndCanBeSavedAndUndone, (std::uint32_t seed)) {
    edit_by_chance<Drawn<>>(seed);
}
RC_GTEST_PROP(AnyEdits, DoSoWithRegions, (std::uint32_t seed)) { edit_by_chance<Drawn<fsm::Regions>>(seed); }

}  // namespace
}  // namespace fsm_test::edits
