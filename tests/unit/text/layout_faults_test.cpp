#include "tests/unit/text/layout_faults.hpp"

#include <gmock/gmock.h>

#include "game/view/picture/canvas.hpp"
#include "game/view/picture/hud/widgets.hpp"
#include "tests/unit/formats/scratch.hpp"
#include "tests/unit/game_files.hpp"

namespace test {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::IsEmpty;

class LayoutFaults : public testing::Test {
protected:
    /// Of text that is drawn on a plate with a word at its left.
    std::vector<std::string> faults_of(std::string_view words, gfx::Point top) {
        const auto entries = art.layout_log->record([&] {
            widgets.panel("plate", {100, 100, 200, 40});
            widgets.text("left", {120, 110});
            widgets.text(words, top);
        });
        return layout_faults(entries, art.font);
    }

    view::Art art{game_assets()};
    gfx::Image canvas{view::canvas_width, view::canvas_height};
    view::Preferences preferences;
    view::Widgets widgets{canvas, art, preferences};
};

TEST_F(LayoutFaults, EachKindIsFound) {
    EXPECT_THAT(faults_of("한국어", {200, 110}), IsEmpty());
    EXPECT_THAT(faults_of("한국어", {290, 110}), ElementsAre("'한국어' crosses the edge of a box"));
    EXPECT_THAT(faults_of("한국어", {200, 130}), ElementsAre("'한국어' crosses the edge of a box"));
    EXPECT_THAT(faults_of("한국어", {140, 110}), ElementsAre("'한국어' runs into 'left'"));
    EXPECT_THAT(faults_of("한국어", {630, 10}), ElementsAre("'한국어' leaves the screen"));
    EXPECT_THAT(faults_of(view::fitted(art.font, "one two", 25), {200, 110}),
                ElementsAre("'one…' is cut short"));
    EXPECT_THAT(faults_of("😀", {200, 110}), ElementsAre(EndsWith("cannot be drawn")));
    EXPECT_THAT(faults_of("{seed}", {200, 110}), ElementsAre(EndsWith("has a placeholder")));
}

TEST_F(LayoutFaults, ABoxMayCoverTextOnlyAfterAVeil) {
    const auto faults_with_veil = [&](int opacity) {
        const auto entries = art.layout_log->record([&] {
            widgets.text("under", {120, 110});
            widgets.veil(opacity);
            widgets.panel("plate", {100, 100, 200, 40});
        });
        return layout_faults(entries, art.font);
    };
    EXPECT_THAT(faults_with_veil(0), ElementsAre("'under' is under a box"));
    EXPECT_THAT(faults_with_veil(150), IsEmpty());
}

TEST_F(LayoutFaults, ANameWithoutSpacesStaysInItsBanner) {
    const std::string name = repeated("忘れられた王の間", 12);
    EXPECT_THAT(layout_faults(art.layout_log->record([&] { widgets.banner(name, 50, 255); }), art.font),
                IsEmpty());
    EXPECT_THAT(
        layout_faults(art.layout_log->record([&] { widgets.banner(name + name, 50, 255); }), art.font),
        ElementsAre(EndsWith("is cut short")));
}

}  // namespace
}  // namespace test
