#include "game/view/picture/room/ground.hpp"

#include <algorithm>
#include <utility>

namespace view {

void Ground::draw(const Frame& frame) {
    const int milliseconds =
        milliseconds_of(frame.now) / source_.frame_milliseconds * source_.frame_milliseconds;
    for (int y = floor_divide(frame.corner.y, side); y * side < frame.corner.y + canvas_height; ++y) {
        for (int x = floor_divide(frame.corner.x, side); x * side < frame.corner.x + canvas_width; ++x) {
            gfx::copy(frame.canvas, square_at({x, y}, milliseconds).picture, {0, 0, side, side},
                      gfx::Point{x, y} * side - frame.corner);
        }
    }
}

const Ground::Square& Ground::square_at(gfx::Point place, int milliseconds) {
    Square& square = squares_.at(wrap(place.y, rows) * columns + wrap(place.x, columns));
    const bool same_place = square.place == place;
    if (same_place && (square.animated.empty() || square.painted_at == milliseconds)) return square;

    const gfx::Rect area{place.x * side, place.y * side, side, side};
    square.painted_at = milliseconds;
    if (same_place) {
        for (const gfx::Rect part : square.animated) paint(square, part);
        return square;
    }
    square.place = place;
    square.animated.clear();
    constexpr int half = side / 2;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const gfx::Rect part{area.x + quarter % 2 * half, area.y + quarter / 2 * half, half, half};
        if (source_.is_animated(part)) square.animated.push_back(part);
    }
    paint(square, area);
    return square;
}

void Ground::paint(Square& square, gfx::Rect part) const {
    gfx::Image painted = source_.paint(part, square.painted_at);
    for (gfx::Color& pixel : painted.pixels()) {
        if (pixel.a < gfx::glowing_alpha) pixel = gfx::mix(source_.background, pixel, pixel.a);
    }
    gfx::copy(square.picture, painted, painted.bounds(), gfx::Point{part.x, part.y} - *square.place * side);
}

Ground::Source mirrored(Ground::Source source, int sum) {
    const auto opposite = [sum](gfx::Rect area) {
        return gfx::Rect{sum - area.right(), area.y, area.width, area.height};
    };
    source.paint = [opposite, paint = std::move(source.paint)](gfx::Rect area, int milliseconds) {
        gfx::Image picture = paint(opposite(area), milliseconds);
        for (int y = 0; y < area.height; ++y)
            std::ranges::reverse(
                picture.pixels().subspan(static_cast<std::size_t>(y) * area.width, area.width));
        return picture;
    };
    source.is_animated = [opposite, is_animated = std::move(source.is_animated)](gfx::Rect area) {
        return is_animated(opposite(area));
    };
    return source;
}

}  // namespace view
