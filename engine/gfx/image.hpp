#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <glm/vec2.hpp>

#include "engine/gfx/color.hpp"

namespace gfx {

using Point = glm::ivec2;

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    [[nodiscard]] constexpr int right() const { return x + width; }
    [[nodiscard]] constexpr int bottom() const { return y + height; }
    [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
    [[nodiscard]] constexpr bool contains(Point point) const {
        return point.x >= x && point.y >= y && point.x < right() && point.y < bottom();
    }
    friend constexpr bool operator==(Rect, Rect) = default;
};

/// The part that two rectangles share, which may be empty.
[[nodiscard]] Rect overlap(Rect first, Rect second);

/// Pixels in memory, row by row from the top left.
class Image {
public:
    Image() = default;
    Image(int width, int height, Color fill = {});

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] Rect bounds() const { return {0, 0, width_, height_}; }

    /// The place must be inside `bounds()`.
    [[nodiscard]] Color& at(int x, int y) { return pixels_[index(x, y)]; }
    [[nodiscard]] const Color& at(int x, int y) const { return pixels_[index(x, y)]; }

    [[nodiscard]] std::span<Color> pixels() { return pixels_; }
    [[nodiscard]] std::span<const Color> pixels() const { return pixels_; }

    friend bool operator==(const Image&, const Image&) = default;

private:
    [[nodiscard]] std::size_t index(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(width_) + static_cast<std::size_t>(x);
    }

    int width_ = 0;
    int height_ = 0;
    std::vector<Color> pixels_;
};

}  // namespace gfx
