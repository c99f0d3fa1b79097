#pragma once

#include <algorithm>

#include <glm/vec2.hpp>

namespace formats {

/// A rectangle of pixels or tiles, from its top left.
struct Area {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    [[nodiscard]] constexpr int right() const { return x + width; }
    [[nodiscard]] constexpr int bottom() const { return y + height; }
    [[nodiscard]] constexpr glm::ivec2 corner() const { return {x, y}; }
    [[nodiscard]] constexpr glm::ivec2 size() const { return {width, height}; }
    [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
    [[nodiscard]] constexpr bool contains(glm::ivec2 point) const {
        return point.x >= x && point.y >= y && point.x < right() && point.y < bottom();
    }
    [[nodiscard]] constexpr Area shifted(glm::ivec2 by) const { return {x + by.x, y + by.y, width, height}; }
    /// By that many pixels on each side.
    [[nodiscard]] constexpr Area grown(int pixels) const {
        return {x - pixels, y - pixels, width + 2 * pixels, height + 2 * pixels};
    }
    /// The smallest that holds both.
    [[nodiscard]] constexpr Area joined(Area other) const {
        const int left = std::min(x, other.x);
        const int top = std::min(y, other.y);
        return {left, top, std::max(right(), other.right()) - left, std::max(bottom(), other.bottom()) - top};
    }
    friend constexpr bool operator==(Area, Area) = default;
};

}  // namespace formats
