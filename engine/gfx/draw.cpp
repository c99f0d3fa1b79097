#include "engine/gfx/draw.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "engine/gfx/wide_loops.hpp"

namespace gfx {
namespace {

/// How many pixels either side of its centre an ellipse covers in a row, or -1 for none.
int half_span(glm::vec2 radii, int row) {
    if (radii.x <= 0 || radii.y <= 0) return -1;
    const float height = static_cast<float>(row) / radii.y;
    return height * height > 1 ? -1 : static_cast<int>(radii.x * std::sqrt(1 - height * height));
}

void stamp(Color& pixel, Color source, const BlitStyle& style) {
    const bool glows = source.a == glowing_alpha;
    const int opacity = glows ? style.opacity : source.a * style.opacity / 255;
    const Finish finish = glows ? Finish::glowing : style.finish;
    // The darkest pixels are the outline, which takes less of the wash and so keeps the shape.
    const int wash =
        source.r + source.g + source.b < 150 && style.spares_outline ? style.wash.a / 4 : style.wash.a;
    // Lightened first, since most pictures are darker than the hue that stands for them.
    const Color color =
        style.wash_keeps_shading ? shade_of(style.wash, mix(source, rgb(0xffffff), 24)) : style.wash;
    stain(pixel,
          {wash > 0 ? mix(source, color, wash) : source, opacity, opacity >= 128 ? finish : Finish::keep});
}

/// Copies a row's solid and glowing pixels. It has no branch, since the processor cannot predict a sprite's
/// edges. False if there is a translucent pixel, which it leaves alone.
[[gnu::always_inline]] inline bool copy_solid(Color* __restrict to, const Color* __restrict from, int count,
                                              Finish finish) {
    const std::uint32_t finish_mask = static_cast<std::uint32_t>(finish) << 24 | 0xffffffU;
    std::uint32_t translucent = 0;
    for (int x = 0; x < count; ++x) {
        const std::uint32_t over = load_word(from + x);
        const std::uint32_t under = load_word(to + x);
        const std::uint32_t alpha = over >> 24;
        const std::uint32_t covers = 0U - static_cast<std::uint32_t>(alpha >= glowing_alpha);
        const std::uint32_t glows = 0U - static_cast<std::uint32_t>(alpha == glowing_alpha);
        store_word(to + x, (under & ~covers) | (over & covers & (finish_mask | glows)));
        translucent |= alpha & ~covers;
    }
    return translucent == 0;
}

/// Mixes in the pixels that `copy_solid` left, as `stamp` would, and also without a branch.
[[gnu::always_inline]] inline void mix_translucent(Color* __restrict to, const Color* __restrict from,
                                                   int count, Finish finish) {
    for (int x = 0; x < count; ++x) {
        const std::uint32_t over = load_word(from + x);
        const std::uint32_t under = load_word(to + x);
        const std::uint32_t opacity = over >> 24 < glowing_alpha ? over >> 24 : 0;
        const std::uint32_t weight = opacity + (opacity >> 7);
        const auto mixed = [&](std::uint32_t lanes) {
            return ((under & lanes) * (256 - weight) + (over & lanes) * weight) >> 8 & lanes;
        };
        const std::uint32_t alpha = opacity >= 128 ? static_cast<std::uint32_t>(finish) : under >> 24;
        store_word(to + x, mixed(0xff00ff) | mixed(0xff00) | alpha << 24);
    }
}

/// With no scaling and no wash. `from` is the pixel of the source that goes to the corner of `seen`.
GFX_WIDE_LOOPS void blit_plain(Image& canvas, Rect seen, const Image& source, Point from, Finish finish) {
    for (int y = 0; y < seen.height; ++y) {
        Color* to = &canvas.at(seen.x, seen.y + y);
        const Color* row = &source.at(from.x, from.y + y);
        if (!copy_solid(to, row, seen.width, finish)) mix_translucent(to, row, seen.width, finish);
    }
}

GFX_WIDE_LOOPS void stain_all(Image& canvas, Rect seen, Ink ink) {
    for (int y = seen.y; y < seen.bottom(); ++y) {
        Color* row = &canvas.at(seen.x, y);
        for (int x = 0; x < seen.width; ++x) store_word(row + x, stained(load_word(row + x), ink));
    }
}

}  // namespace

void fill(Image& canvas, Rect rect, Ink ink) {
    const Rect seen = overlap(rect, canvas.bounds());
    if (seen.empty() || ink.opacity <= 0) return;
    stain_all(canvas, seen, ink);
}

void frame(Image& canvas, Rect rect, Ink ink) {
    if (rect.width <= 2 || rect.height <= 2) return fill(canvas, rect, ink);
    fill(canvas, {rect.x, rect.y, rect.width, 1}, ink);
    fill(canvas, {rect.x, rect.bottom() - 1, rect.width, 1}, ink);
    fill(canvas, {rect.x, rect.y + 1, 1, rect.height - 2}, ink);
    fill(canvas, {rect.right() - 1, rect.y + 1, 1, rect.height - 2}, ink);
}

void rounded_box(Image& canvas, Rect rect, Ink inside, Color border) {
    fill(canvas, rect.grown(-1), inside);
    for (const int y : {rect.y, rect.bottom() - 1})
        fill(canvas, {rect.x + 1, y, rect.width - 2, 1}, {border});
    for (const int x : {rect.x, rect.right() - 1})
        fill(canvas, {x, rect.y + 1, 1, rect.height - 2}, {border});
}

void dotted_frame(Image& canvas, Rect rect, Color color) {
    for (int x = rect.x; x < rect.right(); x += 2) {
        for (const int y : {rect.y, rect.bottom() - 1}) plot(canvas, {x, y}, {color});
    }
    for (int y = rect.y; y < rect.bottom(); y += 2) {
        for (const int x : {rect.x, rect.right() - 1}) plot(canvas, {x, y}, {color});
    }
}

void line(Image& canvas, Point from, Point to, Ink ink, int width) {
    const Point run = to - from;
    const bool steep = std::abs(run.y) > std::abs(run.x);
    const int steps = std::max(std::abs(run.x), std::abs(run.y));
    const glm::vec2 stride = glm::vec2{run} / static_cast<float>(std::max(steps, 1));
    // Measured across the line, a slanting one is as wide as a level one.
    const int span =
        width == 1
            ? 1
            : static_cast<int>(std::lround(static_cast<float>(width) * std::hypot(stride.x, stride.y)));
    for (int step = 0; step <= steps; ++step) {
        const int x = from.x + static_cast<int>(std::lround(stride.x * static_cast<float>(step)));
        const int y = from.y + static_cast<int>(std::lround(stride.y * static_cast<float>(step)));
        fill(canvas, steep ? Rect{x - span / 2, y, span, 1} : Rect{x, y - span / 2, 1, span}, ink);
    }
}

void fill_ellipse(Image& canvas, Point centre, glm::vec2 radii, Ink ink) {
    ring(canvas, centre, radii, std::max(radii.x, radii.y), ink);
}

void ring(Image& canvas, Point centre, glm::vec2 radii, float thickness, Ink ink) {
    const int rows = static_cast<int>(radii.y);
    for (int row = std::max(-rows, -centre.y); row <= std::min(rows, canvas.height() - centre.y); ++row) {
        const int outer = half_span(radii, row);
        const int inner = half_span(radii - thickness, row);
        if (inner < 0) {
            fill(canvas, {centre.x - outer, centre.y + row, outer * 2 + 1, 1}, ink);
        } else {
            fill(canvas, {centre.x - outer, centre.y + row, outer - inner, 1}, ink);
            fill(canvas, {centre.x + inner + 1, centre.y + row, outer - inner, 1}, ink);
        }
    }
}

GFX_WIDE_LOOPS Color shade_of(Color hue, Color pixel) {
    constexpr int middle = 128;
    const int brightness = brightness_of(pixel);
    return brightness < middle ? mix(rgb(0), hue, brightness * 2)
                               : mix(hue, rgb(0xffffff), (brightness - middle) * 3 / 2);
}

void blit(Image& canvas, const Image& source, Rect part, Point at, BlitStyle style) {
    const Rect seen =
        overlap({at.x, at.y, part.width * style.scale, part.height * style.scale}, canvas.bounds());
    if (seen.empty() || style.opacity <= 0) return;
    if (style.opacity == 255 && style.wash.a == 0 && style.scale == 1 && style.finish != Finish::keep)
        return blit_plain(canvas, seen, source, part.corner() + seen.corner() - at, style.finish);
    for (int y = seen.y; y < seen.bottom(); ++y) {
        Color* to = &canvas.at(seen.x, y);
        const Color* row =
            &source.at(part.x, part.y + (style.scale == 1 ? y - at.y : (y - at.y) / style.scale));
        for (int x = seen.x - at.x; x < seen.right() - at.x; ++x, ++to) {
            const Color from = row[style.scale == 1 ? x : x / style.scale];
            if (from.a != 0) stamp(*to, from, style);
        }
    }
}

void copy(Image& canvas, const Image& source, Rect part, Point at) {
    const Rect seen = overlap({at.x, at.y, part.width, part.height}, canvas.bounds());
    for (int y = seen.y; y < seen.bottom() && !seen.empty(); ++y) {
        std::copy_n(&source.at(part.x + seen.x - at.x, part.y + y - at.y), seen.width, &canvas.at(seen.x, y));
    }
}

Image opaque(Image canvas) {
    for (Color& pixel : canvas.pixels()) pixel.a = 255;
    return canvas;
}

}  // namespace gfx
