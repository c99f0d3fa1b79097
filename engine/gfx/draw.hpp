#pragma once

#include <bit>
#include <cstdint>

#include "engine/gfx/image.hpp"

// Drawing on a canvas: an opaque image whose alpha says how each pixel is to be lit. All of it clips.

namespace gfx {

enum class Finish : std::uint8_t {
    keep = 0,                 ///< Whatever was there.
    unlit = 252,              ///< Light leaves it alone.
    figure = 253,             ///< Light tints it a little, so that it always stands out.
    glowing = glowing_alpha,  ///< Unlit, and it blooms.
    scenery = 255,            ///< It takes the room's light in full.
};

struct Ink {
    Color color;
    int opacity = 255;
    Finish finish = Finish::keep;
};

/// What the ink makes of a pixel, given as one word.
[[nodiscard]] inline std::uint32_t stained(std::uint32_t under, Ink ink) {
    // Blue and red are mixed in one multiplication, and green in another.
    const auto weight = static_cast<std::uint32_t>(ink.opacity + (ink.opacity >> 7));
    const auto over = std::bit_cast<std::uint32_t>(ink.color);
    const auto mixed = [&](std::uint32_t lanes) {
        return ((under & lanes) * (256 - weight) + (over & lanes) * weight) >> 8 & lanes;
    };
    const std::uint32_t finish =
        ink.finish == Finish::keep ? under >> 24 : static_cast<std::uint32_t>(ink.finish);
    return mixed(0xff00ff) | mixed(0xff00) | finish << 24;
}

inline void stain(Color& pixel, Ink ink) {
    pixel = std::bit_cast<Color>(stained(std::bit_cast<std::uint32_t>(pixel), ink));
}

/// How bright it looks, from 0 to 255.
[[nodiscard]] constexpr int brightness_of(Color color) {
    return (color.r * 77 + color.g * 150 + color.b * 29) / 256;
}

inline void plot(Image& canvas, Point point, Ink ink) {
    if (canvas.bounds().contains(point)) stain(canvas.at(point.x, point.y), ink);
}

void fill(Image& canvas, Rect rect, Ink ink);
void frame(Image& canvas, Rect rect, Ink ink);
void dotted_frame(Image& canvas, Rect rect, Color color);
void rounded_box(Image& canvas, Rect rect, Ink inside, Color border);

/// With a square pen of that width.
void line(Image& canvas, Point from, Point to, Ink ink, int width = 1);

void fill_ellipse(Image& canvas, Point centre, glm::vec2 radii, Ink ink);
void ring(Image& canvas, Point centre, glm::vec2 radii, float thickness, Ink ink);

struct BlitStyle {
    Finish finish = Finish::scenery;  ///< Of the pixels that do not glow by themselves.
    int opacity = 255;
    Color wash{};  ///< Mixed into every pixel, by as much as its alpha.
    int scale = 1;
    bool spares_outline = false;
    bool wash_keeps_shading = false;  ///< The wash is as dark or light as the picture under it.
};

/// A colour of that hue, as bright as the pixel.
[[nodiscard]] Color shade_of(Color hue, Color pixel);

/// Draws part of an image with its top left at `at`.
void blit(Image& canvas, const Image& source, Rect part, Point at, BlitStyle style = {});

/// Copies part of an image as it is, alpha and all.
void copy(Image& canvas, const Image& source, Rect part, Point at);

/// A canvas as an ordinary picture, to be saved.
[[nodiscard]] Image opaque(Image canvas);

}  // namespace gfx
