#include "engine/gfx/silhouette.hpp"

namespace gfx {

void Silhouette::remember(const Image& canvas, const Image& source, Rect part, Point at) {
    const auto is_solid = [&](int x, int y) { return part.contains({x, y}) && source.at(x, y).a == 255; };
    pixels_.clear();
    for (int y = part.y; y < part.bottom(); ++y) {
        for (int x = part.x; x < part.right(); ++x) {
            const Point place = at + Point{x, y} - part.corner();
            if (source.at(x, y).a < glowing_alpha || !canvas.bounds().contains(place)) continue;
            const bool enclosed =
                is_solid(x - 1, y) && is_solid(x + 1, y) && is_solid(x, y - 1) && is_solid(x, y + 1);
            pixels_.push_back({place, canvas.at(place.x, place.y),
                               !is_solid(x, y) ? Region::glow
                               : enclosed      ? Region::inside
                                               : Region::rim});
        }
    }
}

void Silhouette::show_through(Image& canvas, Color rim, Color tint) const {
    for (const Pixel& pixel : pixels_) {
        Color& now = canvas.at(pixel.place.x, pixel.place.y);
        if (now == pixel.seen) continue;
        if (pixel.region == Region::rim) {
            stain(now, {rim, 255, Finish::unlit});
        } else {
            stain(now, {pixel.region == Region::glow ? pixel.seen : mix(pixel.seen, tint, tint.a), 225});
        }
    }
}

}  // namespace gfx
