#include <cmath>

#include <gtest/gtest.h>

#include "game/headless/runner.hpp"
#include "game/view/picture/game_view.hpp"
#include "game/view/picture/room/floor_marks.hpp"
#include "tests/unit/game_files.hpp"
#include "tests/unit/sim/play.hpp"

namespace test {
namespace {

/// From 0 to 1, as an eye without red cones sees it (the projection of Viénot, Brettel and Mollon).
double protan_brightness(gfx::Color color) {
    const auto linear = [](int channel) { return std::pow(channel / 255.0, 2.2); };
    return 0.104 * linear(color.r) + 0.824 * linear(color.g) + 0.072 * linear(color.b);
}

double mean_brightness(const gfx::Image& image, gfx::Rect part) {
    double sum = 0;
    for (int y = part.y; y < part.bottom(); ++y) {
        for (int x = part.x; x < part.right(); ++x) sum += protan_brightness(image.at(x, y));
    }
    return sum / (part.width * part.height);
}

TEST(Tells, ShowHowFullTheyAreWithoutRed) {
    for (const std::uint32_t floor : {0x3a3f5cU, 0x5a3838U, 0x14101cU}) {
        gfx::Image canvas{view::canvas_width, view::canvas_height, gfx::rgb(floor)};
        view::draw_tell({canvas, {0, 0}, 1, 0}, sim::Area::circle({5, 5}, 4), 0.5F, view::Whose::threat);
        const double filled = mean_brightness(canvas, {144, 144, 32, 32});
        const double unfilled = mean_brightness(canvas, {236, 144, 32, 32});
        EXPECT_GT(filled, unfilled + 0.04) << std::hex << floor;
        EXPECT_GT(filled, protan_brightness(gfx::rgb(floor)) + 0.03) << std::hex << floor;
    }
}

/// How much the HUD changes that part of the picture, when the script has run.
double cover_of(gfx::Rect part, const std::string& statements) {
    const content::Assets assets{TELLBLADE_TEST_ASSETS};
    const headless::Script script =
        headless::parse_script("tellblade 1\n" + statements, "hud.tick", test::roster());
    headless::Session session{dungeon_rules(), script.start};
    headless::Runner{script, session}.run();

    const view::Art art{assets};
    const view::Preferences preferences;
    view::GameView view{art, preferences};
    view.show(session.world());
    gfx::Image canvas{view::canvas_width, view::canvas_height};
    const view::Frame frame = view.draw_room(canvas, session.world(), 1);
    const gfx::Image room = canvas;
    view.draw_hud(frame, session.world());

    double change = 0;
    for (int y = part.y; y < part.bottom(); ++y) {
        for (int x = part.x; x < part.right(); ++x) change += std::abs(canvas.at(x, y).r - room.at(x, y).r);
    }
    return change / (part.width * part.height);
}

TEST(Hud, FadesOverAMonsterBeneathIt) {
    constexpr gfx::Rect health_bar{110, 10, 30, 10};
    EXPECT_GT(cover_of(health_bar, "spawn archer 0 -4.9"), 120);
    EXPECT_LT(cover_of(health_bar, "spawn archer -6.3 -4.9"), 60);

    constexpr gfx::Rect attack_key{8, 346, 30, 10};
    EXPECT_LT(cover_of(attack_key, "spawn bat -9 5"), cover_of(attack_key, "spawn bat 0 5") / 2);
}

}  // namespace
}  // namespace test
