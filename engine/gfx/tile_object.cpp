#include "engine/gfx/tile_object.hpp"

#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "engine/gfx/blend.hpp"
#include "engine/gfx/draw.hpp"

namespace gfx {
namespace {

void put_object_pixel(Color& pixel, Color source, const TileObjectStyle& style) {
    if (source.a == 0) return;
    const bool glows = source.a == glowing_alpha;
    const std::uint8_t opacity = glows ? style.tint.a : scaled(source.a, style.tint.a);
    // The canvas is opaque: its alpha only says how each pixel is lit.
    const Color mixed =
        composite(with_alpha(pixel, 255), with_alpha(tinted(source, style.tint), opacity), style.blend_mode);
    const Finish finish = glows ? Finish::glowing : Finish::scenery;
    stain(pixel, {mixed, 255, opacity >= 128 ? finish : Finish::keep});
}

}  // namespace

void draw_tile_object(Image& canvas, const Image& picture, glm::vec2 top_left, const TileObjectStyle& style) {
    const glm::vec2 natural{picture.size()};
    if (glm::floor(style.size + 0.5F) == natural && style.rotation == 0 && style.tint == formats::Rgba{} &&
        style.blend_mode == formats::BlendMode::normal)
        return blit(canvas, picture, picture.bounds(), glm::floor(top_left + 0.5F));
    if (style.size.x == 0 || style.size.y == 0) return;

    const glm::vec2 across{std::cos(glm::radians(style.rotation)), std::sin(glm::radians(style.rotation))};
    const glm::vec2 down{-across.y, across.x};
    const glm::vec2 centre = top_left + style.size / 2.0F;
    const glm::vec2 reach = (glm::abs(across * style.size.x) + glm::abs(down * style.size.y)) / 2.0F;
    const glm::vec2 canvas_size{canvas.size()};
    const Point first = glm::clamp(glm::floor(centre - reach), glm::vec2{}, canvas_size);
    const Point end = glm::clamp(glm::ceil(centre + reach), glm::vec2{}, canvas_size);
    // Just before each pixel's middle, so that a tie between two source pixels always goes the same way.
    constexpr float middle = 0.499F;
    for (int y = first.y; y < end.y; ++y) {
        for (int x = first.x; x < end.x; ++x) {
            const glm::vec2 spoke = glm::vec2{x, y} + middle - centre;
            const glm::vec2 from =
                (glm::vec2{glm::dot(spoke, across), glm::dot(spoke, down)} / style.size + 0.5F) * natural;
            if (from.x >= 0 && from.y >= 0 && from.x < natural.x && from.y < natural.y)
                put_object_pixel(canvas.at(x, y),
                                 picture.at(static_cast<int>(from.x), static_cast<int>(from.y)), style);
        }
    }
}

}  // namespace gfx
