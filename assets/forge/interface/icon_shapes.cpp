#include "assets/forge/interface/icon_shapes.hpp"

namespace forge {

Figure sparkle(Spot centre, double radius, double waist) {
    return polygon({{0, -radius}, {waist, -waist}, {0, 0}, {-waist, -waist}}).repeated(4, {}).moved(centre) |
           disc(centre, waist);
}

Figure heart() { return (disc({7, 8.5}, 5.7) | polygon({{2.4, 12}, {12, 8}, {12.5, 22.5}})).mirrored(12); }

Figure droplet(Spot centre, double radius) {
    return (disc({}, 1) | polygon({{0, -2.1}, {0.87, -0.5}, {-0.87, -0.5}})).scaled(radius).moved(centre);
}

Figure cross(Spot centre, double reach, double half_width) {
    return block({-reach, -half_width}, {reach, half_width}).repeated(4, {}).moved(centre);
}

void paint_sweep(Easel& easel, const Figure& outer, const Figure& bite, Spot band) {
    for (int shade = 0; shade < 4; ++shade) {
        easel.fill(outer - bite - bite.moved(band * double(shade)), palette::smear[shade]);
    }
}

void add_icon_set(SheetWriter& sheet, std::initializer_list<std::pair<const char*, void (*)(Easel&)>> icons) {
    for (const auto& [name, paint] : icons) {
        Easel easel{icon_side, icon_side};
        paint(easel);
        easel.fill(block({0, 0}, Spot{icon_side}) - block({1, 1}, Spot{icon_side - 1}), gfx::Color{});
        easel.outline();
        sheet.begin_clip(name);
        sheet.add_frame({easel.image(), icon_centre});
    }
}

}  // namespace forge
