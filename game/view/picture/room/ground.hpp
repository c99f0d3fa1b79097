#pragma once

#include <array>
#include <functional>
#include <optional>
#include <vector>

#include "game/view/picture/canvas.hpp"

namespace view {

/// The flat picture under everything, painted a square at a time as the camera reaches it, so that a room of
/// any size costs the same memory and a frame is little more than a copy.
class Ground {
public:
    struct Source {
        std::function<gfx::Image(gfx::Rect area, int milliseconds)> paint;
        std::function<bool(gfx::Rect area)> is_animated;
        gfx::Color background;       ///< Shows where nothing is painted.
        int frame_milliseconds = 1;  ///< Animated squares are painted again this often.
    };

    explicit Ground(Source source) : source_{std::move(source)} {}

    void draw(const Frame& frame);

private:
    static constexpr int side = 64;
    static constexpr int columns = canvas_width / side + 4;
    static constexpr int rows = canvas_height / side + 4;

    struct Square {
        std::optional<gfx::Point> place;
        std::vector<gfx::Rect> animated;  ///< The quarters of it that move.
        int painted_at = 0;
        gfx::Image picture{side, side};
    };

    const Square& square_at(gfx::Point place, int milliseconds);
    void paint(Square& square, gfx::Rect part) const;

    Source source_;
    std::array<Square, static_cast<std::size_t>(columns) * rows> squares_;  ///< Wrapping round both ways.
};

/// The same picture flipped left to right. `sum` is its left edge plus its right edge.
[[nodiscard]] Ground::Source mirrored(Ground::Source source, int sum);

/// Rounds down, below zero too.
[[nodiscard]] constexpr int floor_divide(int value, int divisor) {
    return (value - (value < 0 ? divisor - 1 : 0)) / divisor;
}
[[nodiscard]] constexpr int wrap(int value, int period) {
    return value - floor_divide(value, period) * period;
}

}  // namespace view
