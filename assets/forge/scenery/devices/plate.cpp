#include <cmath>

#include "assets/forge/scenery/devices/devices.hpp"

namespace scenery {
namespace {

constexpr Tones slab_tones{0x1a1b33, 0x434a70, 0x6a759a, 0x96a3bc, 0xc2ccd8, 0xe8eef4};

/// `glow` is a tone of the rim's light, or 0 for none.
Color plate_rim(int x, int y, int glow) {
    const int inset = inset_in({0, 0, tile_size, tile_size}, x, y);
    const float corner = std::abs(x - 15.5F) + std::abs(y - 15.5F);
    if (corner > 29) return clear;
    if (inset == 0 || corner > 28) return glow > 0 ? gfx::glowing(signal_tones[1]) : iron_tones[0];
    if (inset > 2) return iron_tones[0];
    if (glow > 0) return gfx::glowing(signal_tones[inset == 1 ? glow : glow - 1]);
    return corner > 22 ? brass_tones[inset == 1 ? 4 : 3] : iron_tones[inset == 1 ? 3 : 2];
}

Color plate_top(int x, int y, gfx::Rect top, int glow) {
    const int dim = glow > 0 ? 1 : 0;
    if (x == top.x || y == top.y) return slab_tones[glow > 0 ? 1 : 5];
    if (x == top.right() - 1 || y == top.bottom() - 1) return slab_tones[4 - dim];
    const glm::vec2 middle{16, top.y + top.height / 2.0F};
    const float radius = polar(x, y, middle).radius;
    const auto is_cut = [](float out) { return out < 3 || (out > 6.2F && out < 8.2F); };
    if (is_cut(radius)) return glow > 0 ? gfx::glowing(signal_tones[glow - 1]) : slab_tones[1];
    return slab_tones[(is_cut(polar(x, y - 1, middle).radius) ? 4 : 3) - dim];
}

/// The slab stands `rise` pixels above its rim.
Picture pressure_plate(int rise, int glow) {
    const gfx::Rect top{4, 4 - rise, 24, 24};
    const gfx::Rect slab{top.x, top.y, top.width, top.height + rise};
    return floor_piece([&](int x, int y) {
        if (top.contains({x, y})) return plate_top(x, y, top, glow);
        if (slab.contains({x, y})) return slab_tones[y == top.bottom() && x < 24 ? 2 : 1];
        return slab.grown(1).contains({x, y}) ? iron_tones[0] : plate_rim(x, y, glow);
    });
}

}  // namespace

forge::SheetWriter plate_sheet() {
    forge::SheetWriter sheet;
    add_frames(sheet, "idle", {pressure_plate(3, 0)});
    add_frames(sheet, "down",
               {pressure_plate(2, 0), pressure_plate(1, 2), pressure_plate(0, 4), pressure_plate(0, 3)});
    return sheet;
}

}  // namespace scenery
