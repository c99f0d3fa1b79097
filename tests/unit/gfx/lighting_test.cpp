#include "engine/gfx/lighting.hpp"

#include <array>

#include <gtest/gtest.h>

#include "engine/gfx/draw.hpp"

namespace gfx {
namespace {

constexpr Color stone = rgb(0x806040);

Image lit_by_two_lamps(Image canvas) {
    const std::array lamps{Light{{-5, 8}, 60, {1, 0.8F, 0.5F}}, Light{{70, 4}, 40, {3, 3, 3}}};
    Lighting{}.apply(canvas, {0.3F, 0.3F, 0.5F}, lamps);
    return canvas;
}

TEST(LightingTest, APixelIsLitAlikeWhateverStandsBesideItAndWhereverTheCanvasEnds) {
    const Image bare = lit_by_two_lamps({96, 16, stone});
    ASSERT_NE(bare.at(0, 8), bare.at(70, 8));

    for (const int width : {1, 31, 33, 70, 96}) {
        Image crowded{width, 16, stone};
        for (int x = 1; x < width; x += 9) fill(crowded, {x, 0, 1, 16}, {stone, 255, Finish::figure});
        const Image lit = lit_by_two_lamps(crowded);
        for (int y = 0; y < lit.height(); ++y) {
            for (int x = 0; x < width; ++x) {
                if (crowded.at(x, y) != stone) continue;
                ASSERT_EQ(lit.at(x, y), bare.at(x, y)) << x << " " << y << " of " << width;
            }
        }
    }
}

TEST(LightingTest, WhatGlowsKeepsItsColourAndBrightensOnlyWhatIsNear) {
    Image canvas{75, 41, rgb(0)};
    fill(canvas, {65, 31, 10, 10}, {rgb(0xc80000), 255, Finish::glowing});
    Lighting{}.apply(canvas, {}, {});
    EXPECT_GE(canvas.at(74, 40).r, 0xc8);
    EXPECT_GT(canvas.at(63, 35).r, 0);
    EXPECT_EQ(canvas.at(63, 35).g, 0);
    EXPECT_EQ(canvas.at(30, 35).r, 0);
}

}  // namespace
}  // namespace gfx
