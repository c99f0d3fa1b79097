#include "assets/forge/scenery/canvas.hpp"

#include <cmath>
#include <numbers>

namespace scenery {

namespace {
constexpr Color shadow_blue = gfx::rgb(0x0c0a22);
constexpr float full_turn = 2 * std::numbers::pi_v<float>;
}  // namespace

Color shadow(float strength) { return strength > 0 ? gfx::with_alpha(shadow_blue, strength * 250) : clear; }

Color dimmed(Color color, float strength) {
    return gfx::mix(color, shadow_blue, std::clamp(strength, 0.0F, 1.0F) * 255);
}

void dab(Image& image, int x, int y, Color color) {
    if (color.a == 0 || !image.bounds().contains({x, y})) return;
    Color& below = image.at(x, y);
    if (color.a >= gfx::glowing_alpha || below.a == 0) {
        below = color;
        return;
    }
    const int alpha = color.a + below.a * (255 - color.a) / 255;
    // Two veils must not add up to the alpha that means glowing.
    const int kept = below.a >= gfx::glowing_alpha ? below.a : std::min(alpha, gfx::glowing_alpha - 1);
    below = gfx::with_alpha(gfx::mix(below, color, color.a * 255 / alpha), kept);
}

void fill(Image& image, gfx::Rect area, Color color) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) dab(image, x, y, color);
    }
}

void paint(Image& image, const Shader& shader) {
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) dab(image, x, y, shader(x, y));
    }
}

void paste(Image& image, const Image& picture, Point corner) {
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) dab(image, corner.x + x, corner.y + y, picture.at(x, y));
    }
}

void stencil(Image& image, Point corner, const Tones& tones, std::initializer_list<std::string_view> rows) {
    int y = corner.y;
    for (const std::string_view row : rows) {
        int x = corner.x;
        for (const char digit : row) {
            if (digit >= '0' && digit <= '9') dab(image, x, y, tones[digit - '0']);
            ++x;
        }
        ++y;
    }
}

Image picture(Point size, const Shader& shader) {
    Image image(size.x, size.y);
    paint(image, shader);
    return image;
}

Image crop(const Image& image, gfx::Rect area) {
    Image part(area.width, area.height);
    paste(part, image, {-area.x, -area.y});
    return part;
}

Image mirrored(const Image& image) {
    return picture({image.width(), image.height()},
                   [&](int x, int y) { return image.at(image.width() - 1 - x, y); });
}

Image with_shadow(const Image& image, Point offset, float strength) {
    Image result = picture({image.width(), image.height()}, [&](int x, int y) {
        const Point caster = Point{x, y} - offset;
        const bool cast = image.bounds().contains(caster) && image.at(caster.x, caster.y).a == 255;
        return cast ? shadow(strength) : clear;
    });
    paste(result, image);
    return result;
}

Frames animation(int count, const std::function<Image(int frame)>& draw) {
    Frames frames;
    frames.reserve(count);
    for (int frame = 0; frame < count; ++frame) frames.push_back(draw(frame));
    return frames;
}

Polar polar(int x, int y, glm::vec2 centre, float squash) {
    const float right = x + 0.5F - centre.x;
    const float up = (centre.y - y - 0.5F) / squash;
    const float turn = std::atan2(right, up) / full_turn;
    return {std::hypot(right, up), turn - std::floor(turn)};
}

float zigzag(float phase) { return std::abs(2 * (phase - std::floor(phase)) - 1); }

float wave(float phase) { return std::sin(phase * full_turn); }

}  // namespace scenery
