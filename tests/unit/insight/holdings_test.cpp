#include <gmock/gmock.h>

#include "game/headless/runner.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/view/insight/panels.hpp"
#include "tests/unit/game_files.hpp"
#include "tests/unit/sim/play.hpp"

namespace view::insight {
namespace {

using testing::HasSubstr;
using testing::Not;

/// All that the panels say of the first monster, when the script has run.
std::string panels_after(const std::string& statements) {
    const headless::Script script =
        headless::parse_script("tellblade 1\n" + statements, "insight.tick", test::roster());
    headless::Session session{test::dungeon_rules(), script.start};
    History history;
    headless::Runner{script, session, [&] { history.follow(session.world()); }}.run();

    const Art art{test::game_assets()};
    const Preferences preferences;
    gfx::Image canvas{canvas_width, canvas_height};
    std::string text;
    for (const gfx::LayoutLog::Entry& entry : art.layout_log->record([&] {
             Panels{}.draw({canvas, art, preferences}, session.world().rules().roster,
                           *session.world().monsters().front(), history, {});
         }))
        text += entry.text + ' ';
    return text;
}

TEST(Holdings, ATradeShowsInTheStateAndInTheHistory) {
    const std::string text =
        panels_after("spawn brute 2 0\nsteal bat/dive\nuntil events.opening 1 max 400\ntap sever\nwait 1\n");
    EXPECT_THAT(text, HasSubstr("slam: bat/dive given"));
    EXPECT_THAT(text, HasSubstr("trade: brute/slam → bat/dive"));
    EXPECT_THAT(text, Not(HasSubstr("lost")));
}

TEST(Holdings, ALostAttackShowsForHowLong) {
    EXPECT_THAT(panels_after("set sever.regrow_ticks 200\nspawn brute 2 0\nuntil events.opening 1 max "
                             "400\ntap sever\nwait 1\n"),
                HasSubstr("slam: brute/slam lost for 200 more ticks"));
}

TEST(Holdings, ARowThatAnswersAHabitIsMarkedUntilItIsDrawn) {
    const std::string text = panels_after(
        "set hero.health 100000\nspawn warden 6 0 as warden\ntap dash\nwait 100\nhurt warden 900\nuntil "
        "warden.state prowl max 2000\n");
    EXPECT_THAT(text, HasSubstr("→ lash not drawn"));
    EXPECT_THAT(text, HasSubstr("→ pounce guard fails"));
}

}  // namespace
}  // namespace view::insight
