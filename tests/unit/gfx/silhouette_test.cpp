#include "engine/gfx/silhouette.hpp"

#include <gtest/gtest.h>

namespace gfx {
namespace {

TEST(Silhouette, MarksOnlyWhatIsCoveredAndClips) {
    constexpr Color skin = rgb(0x884422);
    constexpr Color cover = rgb(0x111111);
    constexpr Color rim = rgb(0xffffff);
    const Image sprite{5, 5, skin};
    const Point half_off_the_top{1, -2};
    Image canvas{8, 8, rgb(0)};
    blit(canvas, sprite, sprite.bounds(), half_off_the_top);
    Silhouette shape;
    shape.remember(canvas, sprite, sprite.bounds(), half_off_the_top);

    fill(canvas, {3, 0, 5, 8}, {cover});
    shape.show_through(canvas, rim, rgb(0x0000ff));

    constexpr Color inside = rgb(0x0101e3);  // The tint, with a little of the cover left.
    const Image picture = opaque(canvas);
    const std::vector row(picture.pixels().begin(), picture.pixels().begin() + 7);
    EXPECT_EQ(row, (std::vector{rgb(0), skin, skin, inside, inside, rim, cover}));
    EXPECT_EQ(picture.at(3, 2), rim);
    EXPECT_EQ(picture.at(3, 3), cover);
}

}  // namespace
}  // namespace gfx
