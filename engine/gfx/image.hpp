#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include <glm/vec2.hpp>

#include "engine/formats/area.hpp"
#include "engine/gfx/color.hpp"

namespace gfx {

using Point = glm::ivec2;
using Rect = formats::Area;

/// The part that two rectangles share, which may be empty.
[[nodiscard]] constexpr Rect overlap(Rect first, Rect second) {
    const int x = std::max(first.x, second.x);
    const int y = std::max(first.y, second.y);
    return {x, y, std::max(0, std::min(first.right(), second.right()) - x),
            std::max(0, std::min(first.bottom(), second.bottom()) - y)};
}

/// Pixels in memory, row by row from the top left.
class Image {
public:
    Image() = default;
    Image(int width, int height, Color fill = {})
        : width_{width}, height_{height}, pixels_(index(0, height), fill) {}

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] Point size() const { return {width_, height_}; }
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
