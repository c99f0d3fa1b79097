#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "assets/forge/common/palette.hpp"
#include "engine/gfx/image.hpp"

namespace scenery {

using gfx::Color;
using gfx::Image;
using gfx::Point;
using Frames = std::vector<Image>;

inline constexpr int tile_size = 32;
inline constexpr Color clear{};
inline constexpr Color darkness = forge::palette::ink;

/// The tones of one substance, darkest first. A tone past either end gives that end.
class Tones {
public:
    constexpr Tones(std::initializer_list<std::uint32_t> hexes) {
        for (const std::uint32_t hex : hexes) colors_.at(count_++) = gfx::rgb(hex);
    }
    constexpr explicit Tones(const forge::Ramp& ramp) {
        for (const Color color : ramp) colors_.at(count_++) = color;
    }
    [[nodiscard]] constexpr Color operator[](int tone) const {
        return colors_[std::clamp(tone, 0, count_ - 1)];
    }

private:
    std::array<Color, 8> colors_{};
    int count_ = 0;
};

/// Gives the colour of a pixel, or `clear` to leave it.
using Shader = std::function<Color(int x, int y)>;

/// A see-through shadow; `strength` goes from 0 to 1.
[[nodiscard]] Color shadow(float strength);
/// An opaque colour in shadow; `strength` goes from 0 to 1.
[[nodiscard]] Color dimmed(Color color, float strength);

/// Lays a colour over one pixel, if the pixel is in the image.
void dab(Image& image, int x, int y, Color color);
void fill(Image& image, gfx::Rect area, Color color);
void paint(Image& image, const Shader& shader);
void paste(Image& image, const Image& picture, Point corner = {});
/// Draws rows of digits, each a tone; any other character leaves its pixel.
void stencil(Image& image, Point corner, const Tones& tones, std::initializer_list<std::string_view> rows);

[[nodiscard]] Image picture(Point size, const Shader& shader);
[[nodiscard]] Image crop(const Image& image, gfx::Rect area);
[[nodiscard]] Image mirrored(const Image& image);
/// The picture over its own shadow, which falls `offset` away.
[[nodiscard]] Image with_shadow(const Image& image, Point offset, float strength = 0.45F);
[[nodiscard]] Frames animation(int count, const std::function<Image(int frame)>& draw);

/// A pixel's place about a centre.
struct Polar {
    float radius = 0;
    float turn = 0;  ///< From 0 to 1, clockwise from straight up.
};
/// `squash` is the height of a circle over its width.
[[nodiscard]] Polar polar(int x, int y, glm::vec2 centre, float squash = 1);
/// A wave that goes 1, 0, 1 in straight lines as `phase` goes from one whole number to the next.
[[nodiscard]] float zigzag(float phase);
/// A sine wave with a period of 1.
[[nodiscard]] float wave(float phase);

}  // namespace scenery
