#include <algorithm>
#include <vector>

#include <gmock/gmock.h>

#include "game/content/rules_files.hpp"
#include "game/headless/runner.hpp"
#include "game/view/picture/game_view.hpp"
#include "tests/frames/reference.hpp"
#include "tests/unit/game_files.hpp"

namespace frames {
namespace {

std::vector<std::string> scene_names() {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator{folder / "scenes"}) {
        if (entry.path().extension() == ".tick") names.push_back(entry.path().stem());
    }
    std::ranges::sort(names);
    return names;
}

gfx::Image last_frame_of(const std::string& scene, const view::Preferences& preferences = {},
                         std::string_view language = content::english) {
    const content::Assets assets{TELLBLADE_TEST_ASSETS};
    const headless::Script script =
        headless::read_script(folder / "scenes" / (scene + ".tick"), test::roster());
    headless::Session session{content::load_rules(assets, script.start), script.start};
    const view::Art art{assets, content::Catalogue{assets, language}};
    view::GameView picture{art, preferences};
    headless::Runner{script, session, [&] { picture.follow(session.world()); }}.run();
    gfx::Image canvas{view::canvas_width, view::canvas_height};
    picture.draw(canvas, session.world(), 1);
    return canvas;
}

using Scene = testing::TestWithParam<std::string>;

TEST_P(Scene, LooksAsBefore) { expect_as_before(GetParam(), last_frame_of(GetParam())); }

INSTANTIATE_TEST_SUITE_P(, Scene, testing::ValuesIn(scene_names()),
                         [](const auto& scene) { return scene.param; });

TEST(LargerText, LooksAsBefore) {
    for (const std::string scene : {"boss", "cards", "graft_cards", "lessons"})
        expect_as_before(scene + "_large", last_frame_of(scene, {.large_text = true}));
}

TEST(Korean, LooksAsBefore) { expect_as_before("cards_korean", last_frame_of("cards", {}, "ko")); }

TEST(Reference, FindsOneChangedPixel) {
    gfx::Image frame = last_frame_of("crypt");
    frame.at(130, 90).g ^= 1U;
    EXPECT_THAT(difference_from_reference("crypt", frame),
                testing::HasSubstr("in 1 of its squares, the first at x 120, y 80"));
    std::filesystem::remove(TELLBLADE_DIFFERENCES_DIR "/crypt.png");
}

}  // namespace
}  // namespace frames
