#include "game/view/insight/diagram.hpp"

#include <gmock/gmock.h>

#include "game/screens/flow.hpp"
#include "game/view/insight/panels.hpp"
#include "tests/unit/game_files.hpp"

namespace view::insight {
namespace {

const gfx::Font& small_font() {
    static const Art art{content::Assets{TELLBLADE_SOURCE_DIR "/assets"}};
    return art.font;
}

const fsm::Listing& chart_named(std::string_view name) {
    const auto charts = screens::every_chart(test::roster());
    return **std::ranges::find(charts, name, &fsm::Listing::name);
}

TEST(Diagram, OfEveryChartFitsItsPanel) {
    for (const fsm::Listing* chart : screens::every_chart(test::roster())) {
        SCOPED_TRACE(chart->name);
        const bool is_companion = chart->name == "condition" || chart->name == "double_tap";
        const gfx::Point room = is_companion ? Panels::companion_room : Panels::diagram_room;
        const Diagram diagram{*chart, small_font(), room};
        EXPECT_LE(diagram.size().x, room.x + 1);
        // The panel scrolls the largest. Most of each must still show at once.
        const bool is_scrolled =
            chart->name == "warden" || chart->name == "screens" || chart->name == "workshop";
        EXPECT_LE(diagram.size().y, is_scrolled ? room.y * 2 : room.y + 1);
    }
}

TEST(Rows, AreListedInTheOrderInWhichTheMachineTriesThem) {
    const fsm::Listing& warden = chart_named("warden");
    const auto targets_from = [&](std::string_view name) {
        const auto state =
            std::ranges::find(warden.states, name, &fsm::StateInfo::name) - warden.states.begin();
        std::vector<std::string_view> targets;
        for (const int row : fsm::layout::rows_leaving(warden, static_cast<int>(state)))
            targets.push_back(warden.state(warden.row(row).to).name);
        return targets;
    };
    EXPECT_THAT(targets_from("rush"),
                testing::ElementsAre("dead", "reeling", "withdraw", "hunt", "hunt", "idle", "reeling"));
    EXPECT_THAT(targets_from("dead"), testing::IsEmpty());
}

}  // namespace
}  // namespace view::insight
