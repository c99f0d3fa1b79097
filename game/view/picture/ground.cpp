#include "game/view/picture/ground.hpp"

#include "game/view/picture/colors.hpp"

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
    if (same_place && (!square.animated || square.painted_at == milliseconds)) return square;

    const gfx::Rect area{place.x * side, place.y * side, side, side};
    square = {place, same_place || source_.is_animated(area), milliseconds,
              source_.paint(area, milliseconds)};
    for (gfx::Color& pixel : square.picture.pixels()) {
        if (pixel.a < gfx::glowing_alpha) pixel = gfx::mix(colors::ink, pixel, pixel.a);
    }
    return square;
}

}  // namespace view
