#include <algorithm>

#include <gtest/gtest.h>

#include "game/sim/dungeon/room_plan.hpp"
#include "game/view/picture/room/scenery.hpp"
#include "tests/unit/game_files.hpp"
#include "tests/unit/sim/play.hpp"

namespace test {
namespace {

gfx::Image ground_picture(view::Scenery& scenery, gfx::Point corner) {
    gfx::Image canvas{view::canvas_width, view::canvas_height};
    scenery.draw_ground({canvas, corner, 1, 0});
    return canvas;
}

/// Both rooms are lopsided, so that a picture which was not flipped would disagree.
class MirroredScenery : public testing::TestWithParam<const char*> {
protected:
    const view::Art art{game_assets()};
    const sim::RoomPlan& plan = *dungeon_rules()->find_room(GetParam());
    const sim::RoomPlan image = sim::mirrored(plan);
    view::Scenery plain{art, plan};
    view::Scenery flipped{art, image};
};

TEST_P(MirroredScenery, ShowsEachWallAndShoreWhereThePlanHasIt) {
    const int width = plain.bounds().width;
    const gfx::Image before = ground_picture(plain, {0, 96});
    const gfx::Image after = ground_picture(flipped, {width - view::canvas_width, 96});
    int compared = 0;
    for (int y = 1; y < view::canvas_height; y += 3) {
        for (int x = 1; x < view::canvas_width; x += 3) {
            const sim::Vec place = (sim::Vec{width - 1 - x, y + 96} + 0.5F) / view::pixels_per_metre;
            // The props' shadows fall to the right in both.
            const auto is_near = [&](physics::Circle pillar) {
                return glm::distance(pillar.centre, place) < pillar.radius * 1.25F + 0.3F;
            };
            if (!(image.is_solid(place) || image.is_flooded(place)) ||
                std::ranges::any_of(image.pillars, is_near))
                continue;
            ASSERT_EQ(after.at(view::canvas_width - 1 - x, y), before.at(x, y)) << x << ' ' << y;
            ++compared;
        }
    }
    EXPECT_GT(compared, 1000);
}

TEST_P(MirroredScenery, StandsEachSolidPropOnItsPillar) {
    std::vector<sim::Vec> feet;
    for (const content::Prop& prop : flipped.dressing().props) {
        EXPECT_EQ(prop.top_left.x + prop.size.x / 2, prop.feet.x);
        EXPECT_TRUE(prop.tile.flips_x());
        if (prop.solid_radius > 0) feet.push_back(prop.feet / view::pixels_per_metre);
    }
    EXPECT_TRUE(std::ranges::equal(feet, image.pillars, {}, {}, &physics::Circle::centre));
}

TEST_P(MirroredScenery, MovesEachLamp) {
    for (std::size_t lamp = 0; lamp < plain.dressing().lamps.size(); ++lamp) {
        EXPECT_EQ(flipped.dressing().lamps.at(lamp).at.x + plain.dressing().lamps[lamp].at.x,
                  static_cast<float>(plain.bounds().width));
    }
}

INSTANTIATE_TEST_SUITE_P(In, MirroredScenery,
                         testing::Values("crypt/thorn_gallery.tmx", "vault/shattered_floor.tmx"));

}  // namespace
}  // namespace test
