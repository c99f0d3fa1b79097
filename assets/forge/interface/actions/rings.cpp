// The rings of badges. They differ in shape, so that they can be told apart without colour.
#include "assets/forge/interface/actions/sketch.hpp"

namespace forge {
namespace {

constexpr Ramp mint = shades(0x0c3a3c, 0x1a9080, 0x3fe0a0, 0xa0ffd0, 0xf0fff4);

/// Of one size of badge, in pixels.
struct RingSize {
    double inside;  ///< The radius of the ground behind the picture.
    double rim;
    double tips;
};

Figure band(double from, double to) { return disc({}, to) - disc({}, from); }

Figure plain_ring(RingSize size) { return band(size.inside, size.rim - 0.4); }

Figure toothed_ring(RingSize size) {
    const int teeth = size.inside > 10 ? 16 : 12;
    return (star(teeth, size.tips + 1.2, size.rim - 1.6).turned(180.0 / teeth) | disc({}, size.rim - 0.6)) -
           disc({}, size.inside);
}

Figure pointed_ring(RingSize size) {
    const double seat = size.rim + (size.inside - 8) / 4;
    const double half = size.inside / 4;
    const Figure point =
        polygon({{seat + half * 1.5, 0}, {seat, -half * 0.7}, {seat - half, 0}, {seat, half * 0.7}});
    return (disc({}, size.rim + 0.2) | point.turned(45).repeated(4, {})) - disc({}, size.inside - 0.4);
}

Figure double_ring(RingSize size) {
    return band(size.inside - 0.6, size.inside + 0.7) | band(size.tips - 1.1, size.tips + 0.2);
}

Figure broken_ring(RingSize size) {
    const double half_gap = 0.9 + size.inside / 8;
    return band(size.inside, size.rim + 0.5) - block({0, -half_gap}, {size.tips, half_gap}).repeated(8, {});
}

void add_ring(SheetWriter& sheet, const char* name, Figure (*shape)(RingSize), const Ramp& ramp,
              gfx::Color ground) {
    constexpr int side = 34;
    constexpr Spot middle{side / 2.0};
    sheet.begin_clip(name);
    for (const RingSize size : {RingSize{12.8, 14.8, 16}, RingSize{7.8, 9.3, 10}}) {
        Easel easel{side, side};
        easel.fill(disc(middle, size.rim - 0.4), palette::ink);
        easel.fill(disc(middle, size.inside - 1), ground);
        const Figure within = block(middle - size.tips, middle + size.tips);
        easel.fill(shape(size).moved(middle) & within, [&](gfx::Point pixel) {
            const int down_the_light = pixel.x + pixel.y - side;
            return ramp[down_the_light < size.inside / 2 ? tone::light : tone::base];
        });
        easel.outline();
        sheet.add_frame({easel.image(), gfx::Point{side / 2}});
    }
}

}  // namespace

void add_badge_rings(SheetWriter& sheet) {
    add_ring(sheet, "ring/plain", plain_ring, palette::pillar, gfx::rgb(0x1c1a38));
    add_ring(sheet, "ring/threat", toothed_ring, palette::cape, gfx::rgb(0x26102a));
    add_ring(sheet, "ring/heros", pointed_ring, palette::gold, gfx::rgb(0x261a24));
    add_ring(sheet, "ring/given", double_ring, mint, gfx::rgb(0x0e2230));
    add_ring(sheet, "ring/lost", broken_ring, palette::pillar, palette::ink);
}

}  // namespace forge
