#include "engine/gfx/draw.hpp"

#include <algorithm>
#include <array>

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace gfx {
namespace {

int between(int least, int most) { return *rc::gen::resize(100, rc::gen::inRange(least, most + 1)); }

/// Whether drawing on a small canvas gives just what a window on to a large one would show. `draw` is told
/// where the small one's corner is.
bool clips_exactly(const auto& draw) {
    constexpr int margin = 64;
    const Rect window{margin, margin, 12, 9};
    Image small{window.width, window.height, rgb(0x203040)};
    Image large{window.right() + margin, window.bottom() + margin, rgb(0x203040)};
    draw(small, Point{});
    draw(large, Point{margin});
    for (int y = 0; y < window.height; ++y) {
        for (int x = 0; x < window.width; ++x) {
            if (small.at(x, y) != large.at(margin + x, margin + y)) return false;
        }
    }
    return true;
}

TEST(DrawTest, EveryShapeClipsAtEveryEdge) {
    EXPECT_TRUE(rc::check([] {
        const Point at{between(-12, 20), between(-12, 16)};
        const Point size{between(-2, 20), between(-2, 20)};
        const int width = between(1, 4);
        const Ink ink{rgb(0xff8000), between(1, 255), Finish::unlit};
        const auto rect = [&](Point corner) {
            return Rect{corner.x + at.x, corner.y + at.y, size.x, size.y};
        };
        RC_ASSERT(clips_exactly([&](Image& canvas, Point corner) { plot(canvas, corner + at, ink); }));
        RC_ASSERT(clips_exactly([&](Image& canvas, Point corner) { fill(canvas, rect(corner), ink); }));
        RC_ASSERT(clips_exactly([&](Image& canvas, Point corner) { frame(canvas, rect(corner), ink); }));
        RC_ASSERT(clips_exactly(
            [&](Image& canvas, Point corner) { line(canvas, corner + at, corner + size, ink, width); }));
        RC_ASSERT(clips_exactly(
            [&](Image& canvas, Point corner) { fill_ellipse(canvas, corner + at, size, ink); }));
        RC_ASSERT(
            clips_exactly([&](Image& canvas, Point corner) { ring(canvas, corner + at, size, width, ink); }));
    }));
}

TEST(DrawTest, PicturesClipAtEveryEdge) {
    Image source{10, 10};
    for (std::uint32_t index = 0; Color & pixel : source.pixels()) {
        ++index;
        pixel = rgb(index * 0x071329, std::array<std::uint8_t, 4>{255, 0, 100, glowing_alpha}.at(index % 4));
    }
    EXPECT_TRUE(rc::check([&](bool plain) {
        const Point at{between(-12, 14), between(-12, 11)};
        const Rect part{between(0, 3), between(0, 3), between(0, 7), between(0, 7)};
        const BlitStyle style =
            plain ? BlitStyle{}
                  : BlitStyle{Finish::figure, between(0, 255), rgb(0xffffff, between(0, 99)), between(1, 3)};
        RC_ASSERT(clips_exactly(
            [&](Image& canvas, Point corner) { blit(canvas, source, part, corner + at, style); }));
        RC_ASSERT(
            clips_exactly([&](Image& canvas, Point corner) { copy(canvas, source, part, corner + at); }));
    }));
}

TEST(DrawTest, APictureStainsByEachOfItsAlphas) {
    constexpr Color under = rgb(0x2080f0);
    Image picture{256, 1};
    for (int alpha = 0; alpha < 256; ++alpha) picture.at(alpha, 0) = rgb(0xe01070, alpha);
    Image canvas{256, 1, under};
    blit(canvas, picture, picture.bounds(), {0, 0}, {.finish = Finish::figure});
    for (int alpha = 0; alpha < 256; ++alpha) {
        Color expected = under;
        stain(expected, alpha == glowing_alpha
                            ? Ink{picture.at(alpha, 0), 255, Finish::glowing}
                            : Ink{picture.at(alpha, 0), alpha, alpha >= 128 ? Finish::figure : Finish::keep});
        EXPECT_EQ(canvas.at(alpha, 0), expected) << alpha;
    }
}

TEST(DrawTest, AFrameStainsEachOfItsPixelsOnce) {
    const Ink ink{rgb(0xffffff), 128};
    for (const auto& [size, pixels] : {std::pair{Point{4, 3}, 10}, {{4, 1}, 4}, {{1, 4}, 4}, {{4, 0}, 0}}) {
        Image canvas{8, 8, rgb(0)};
        frame(canvas, {2, 2, size.x, size.y}, ink);
        EXPECT_EQ(std::ranges::count(canvas.pixels(), rgb(0x808080)), pixels);
        EXPECT_EQ(std::ranges::count(canvas.pixels(), rgb(0)), 64 - pixels);
    }
}

}  // namespace
}  // namespace gfx
