#include <cstdlib>
#include <set>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "engine/platform/png.hpp"
#include "game/sim/hero/hero.hpp"
#include "game/sim/monsters/senses.hpp"
#include "game/view/insight/layout.hpp"
#include "game/view/insight/panels.hpp"
#include "game/view/insight/row_list.hpp"
#include "tests/unit/game_files.hpp"
#include "tests/unit/sim/play.hpp"
#include "tests/unit/text/layout_faults.hpp"

namespace screens {
namespace {

using testing::HasSubstr;
using testing::Not;

class InsightLayout : public testing::TestWithParam<std::string> {
protected:
    /// All the text that `draw` writes, with a space between the pieces. It must fit.
    std::string text_of(const std::string& name, const auto& draw, bool may_be_cut = false) {
        gfx::Image canvas{view::canvas_width, view::canvas_height, view::colors::ink};
        const auto entries = art.layout_log->record([&] { draw(view::Widgets{canvas, art, preferences}); });
        if (!may_be_cut) {
            EXPECT_THAT(test::layout_faults(entries, art.font, {}), testing::IsEmpty()) << name;
        }
        if (const char* folder = std::getenv("TELLBLADE_PICTURES"))
            platform::save_png(gfx::opaque(canvas), std::filesystem::path{folder} /
                                                        fmt::format("{}_insight_{}.png", GetParam(), name));
        std::string text;
        for (const gfx::LayoutLog::Entry& entry : entries) text += entry.text + ' ';
        return text;
    }

    std::string panels_of(const sim::Actor& actor, std::optional<gfx::Point> pointer = {}) {
        const std::string name = fmt::format("{}_{}", actor.kind(), actor.state().state_name());
        // The last row has one line, and may be cut short.
        return text_of(
            name,
            [&](const view::Widgets& widgets) {
                panels.draw(widgets, test::dungeon_rules()->roster, actor, {}, pointer);
            },
            true);
    }

    [[nodiscard]] std::string verdict(std::string_view name) const {
        return art.catalogue.name("insight.verdict", name);
    }

    [[nodiscard]] std::string marked(const fsm::GuardPart& part) const {
        const std::string name{part.name};
        const bool has_its_own_not = part.before.ends_with("not ");
        return (!part.holds                      ? "? "
                : *part.holds != has_its_own_not ? "✓ "
                                                 : "× ") +
               (has_its_own_not ? art.catalogue.text("insight.guard.not", {{"part", name}}) : name) + ' ';
    }

    void expect_at_every_depth(const std::string& text, const std::vector<fsm::GuardPart>& parts) const {
        for (const fsm::GuardPart& part : parts) {
            EXPECT_THAT(text, HasSubstr(marked(part)));
            expect_at_every_depth(text, part.parts);
        }
    }

    void expect_all_to_show(const sim::Actor& actor) {
        const fsm::View machine = actor.state();
        SCOPED_TRACE(fmt::format("{} in {}", actor.kind(), machine.path()));
        const std::vector<fsm::RowReport> reports = actor.explain();
        const std::string listed = panels_of(actor);
        EXPECT_EQ(listed.find(art.catalogue.text("insight.echo")) != std::string::npos,
                  actor.role == sim::Role::echo);
        std::size_t at =
            listed.find(art.catalogue.text("insight.rows_out", {{"state", machine.state_name()}}));
        for (std::size_t place = 0; place < reports.size(); ++place) {
            const fsm::RowReport& report = reports[place];
            const view::insight::RowWords words{art.catalogue, *machine.chart, report.row, &report};
            const bool is_undrawn =
                std::ranges::count(view::insight::Holdings{actor}.undrawn_rows, report.row) > 0;
            const std::string said = is_undrawn ? verdict("undrawn") : words.verdict().text;
            at = listed.find(words.target() + ' ' + (actor.stands_still() ? "" : said), at + 1);
            ASSERT_NE(at, std::string::npos) << words.target() << " in " << listed;
            for (const fsm::GuardPart& part : is_undrawn ? std::vector<fsm::GuardPart>{} : report.parts)
                EXPECT_THAT(listed.substr(at), HasSubstr(marked(part)));
            const std::string opened = text_of("box", [&](const view::Widgets& widgets) {
                view::insight::RowList{widgets, *machine.chart, machine.current, reports}.draw_box_of_one(
                    place, 100);
            });
            expect_at_every_depth(opened, report.parts);
        }
    }

    const view::Preferences preferences;
    view::Art art{test::game_assets(), content::Catalogue{test::game_assets(), GetParam()}};
    view::insight::Panels panels;
};

TEST_P(InsightLayout, EveryRowOfEveryStateOfARunShowsItsVerdictAndEachPart) {
    headless::Session session{test::dungeon_rules(), test::hardy_run(3)};
    headless::Bot bot{headless::BotStyle::duelist, 3};
    std::set<std::pair<std::string_view, std::string_view>> seen;
    while (session.simulation().result() == sim::Result::undecided && session.ticks() < 100'000) {
        test::play_tick(session, bot);
        for (const sim::Actor* actor : session.world().actors()) {
            if (seen.emplace(actor->kind(), actor->state().state_name()).second) expect_all_to_show(*actor);
        }
    }
    for (const std::string_view state : {"stalk", "prowl", "hunt", "reeling"})
        EXPECT_TRUE(seen.contains({"warden", state})) << state;
    EXPECT_TRUE(seen.contains({"shade", "stalk"}));
}

TEST_P(InsightLayout, PointingAtABosssRowOpensItsOwnSenses) {
    headless::Session session{test::dungeon_rules(), {}};
    session.apply(sim::Spawn{"warden", {{15, 0}}});
    const sim::Actor& warden = *session.world().monsters().front();
    session.apply(headless::Hurt{warden.name, 1});
    for (int tick = 0; tick < 300 && warden.state().state_name() != "stalk"; ++tick) session.tick();
    ASSERT_EQ(warden.state().state_name(), "stalk");

    const std::string meaning = "wounded = × health_at_most(muster_percent)";
    EXPECT_THAT(panels_of(warden), Not(HasSubstr(meaning)));
    std::string opened;
    for (int y = view::canvas_height / 2; y < view::canvas_height; y += 8)
        opened += panels_of(warden, gfx::Point{500, y});
    EXPECT_THAT(opened, HasSubstr(meaning));
}

TEST_P(InsightLayout, AStaggeredMonstersRowsAreOnHoldAndPointingAtItsConditionSaysWhy) {
    sim::Simulation game{test::dungeon_rules(), {}};
    sim::Monster& slime = game.world().spawn({"slime", {{3, 0}}});
    sim::alert(slime, game.world().hero());
    EXPECT_THAT(panels_of(slime), HasSubstr("→ move " + verdict("fires") + " ✓ has_target"));
    sim::stagger(slime, 30);
    game.tick({});
    EXPECT_THAT(panels_of(slime), HasSubstr("→ move " + verdict("suspended") + " ✓ has_target"));
    EXPECT_THAT(panels_of(slime, gfx::Point{50, view::insight::layout::lower_panel.y + 30}),
                HasSubstr(fmt::format("→ fleeing {} × recovered {} × afraid", verdict("guard_fails"),
                                      art.catalogue.text("insight.guard.and"))));
}

TEST_P(InsightLayout, ATimerWhoseLengthIsAFunctionShowsHowFarItHasRun) {
    sim::Simulation game{test::dungeon_rules(), {.settings = {{"slime.tell_ticks", 33}}}};
    const sim::Monster& slime = game.world().spawn({"slime", {{0.9F, 0}}});
    for (int tick = 0; tick < 200 && !(slime.warning() && slime.state().ticks == 7); ++tick) game.tick({});
    EXPECT_THAT(panels_of(slime),
                testing::AllOf(HasSubstr("7/33"), HasSubstr("→ recover " + verdict("timer_runs"))));
}

TEST_P(InsightLayout, TheLegendListsOnlyTheTagsOfItsChartAndEachInFull) {
    sim::Simulation game{test::dungeon_rules(), {}};
    const std::string heading = art.catalogue.text("insight.last_row");
    EXPECT_THAT(panels_of(game.world().spawn({"archer", {{-4, 0}}})), HasSubstr(" – tell " + heading));
    EXPECT_THAT(panels_of(game.world().spawn({"warden", {{4, 0}}})),
                HasSubstr("– tell – warded – entrance – rewire – stoking – guards " + heading));
}

INSTANTIATE_TEST_SUITE_P(, InsightLayout, testing::Values("en", "ko"),
                         [](const auto& language) { return language.param; });

}  // namespace
}  // namespace screens
