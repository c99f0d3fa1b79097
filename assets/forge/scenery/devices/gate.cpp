// A square pen of bars, so that it looks the same across any passage. The bars keep their pitch from one
// tile to the next.
#include "assets/forge/scenery/devices/devices.hpp"

namespace scenery {
namespace {

constexpr int bar_height = 26;
constexpr int bar_pitch = 8;
constexpr int gate_headroom = 22;
/// The rows of the tile that bars come out of, from the back.
constexpr std::array bar_rows{11, 20, 29};
constexpr Tones bar_tones{0x12111f, 0x454f78, 0x7b8cb0, 0xbacbe0, 0xf4f8ff};
constexpr Tones far_bar_tones{0x12111f, 0x343a5c, 0x4c5680, 0x7482aa, 0xa9b5d0};
constexpr Tones ward_tones{0x1b0f35, 0x4a2088, 0x9a50f0, 0xd6a0f5, 0xffffff};

Image gate_bar(const Tones& tones) {
    Image bar(6, bar_height);
    stencil(bar, {}, tones, {"..00..", ".0430.", ".0430.", "044320", "043220", ".0210."});
    for (int y = 6; y < bar_height; ++y) stencil(bar, {0, y}, tones, {".0320."});
    return bar;
}

Image gate_fence(const Tones& tones) {
    Image fence(tile_size, bar_height);
    for (int x = 1; x < tile_size; x += bar_pitch) paste(fence, gate_bar(tones), {x, 0});
    for (const int y : {9, 20}) {
        for (int x = 0; x < tile_size; x += bar_pitch)
            stencil(fence, {x, y}, tones, {"00000000", "33344333", "22231222", "00000000"});
    }
    return fence;
}

Image gate_ward() {
    return picture({16, 18}, [](int x, int y) {
        const float out = std::abs(x - 7.5F) + std::abs(y - 8.5F);
        if (out > 9) return clear;
        if (out > 8) return ward_tones[0];
        if (out > 6) return gfx::glowing(ward_tones[y < 9 ? 3 : 2]);
        return gfx::glowing(ward_tones[out > 3 ? 1 : 4]);
    });
}

Color gate_grate(int x, int y, bool shut) {
    const int inset = inset_in({0, 3, tile_size, tile_size - 3}, x, y);
    if (inset < 0) return clear;
    if (inset == 0) return iron_tones[0];
    for (const int row : bar_rows) {
        const int across = x % bar_pitch;
        if (y < row - 4 || y > row) continue;
        if (across < 2 || across > 5 || y == row - 4 || y == row) return iron_tones[y == row - 4 ? 3 : 2];
        if (shut) return gfx::glowing(ward_tones[1]);
        return y == row - 2 && (across == 3 || across == 4) ? ward_tones[2] : iron_tones[0];
    }
    return x % bar_pitch == 3 || x % bar_pitch == 4 ? iron_tones[2] : iron_tones[1];
}

/// The bars stand `height` pixels out of the grate.
Picture barred_gate(int height) {
    Image image(tile_size, tile_size + gate_headroom);
    paste(image, floor_piece([&](int x, int y) { return gate_grate(x, y, height > 0); }).image,
          {0, gate_headroom});
    const auto raise = [&](const Image& part, int x, int row) {
        paste(image, crop(part, {0, 0, part.width(), height}), {x, gate_headroom + row - height});
    };
    if (height > 0) {
        raise(gate_fence(far_bar_tones), 0, bar_rows[0]);
        for (const int x : {1, 1 + 3 * bar_pitch}) raise(gate_bar(bar_tones), x, bar_rows[1]);
        Image front = gate_fence(bar_tones);
        paste(front, gate_ward(), {8, 2});
        raise(front, 0, bar_rows[2]);
    }
    return {image, {tile_size / 2, gate_headroom + tile_size / 2}};
}

}  // namespace

forge::SheetWriter gate_sheet() {
    forge::SheetWriter sheet;
    add_frames(sheet, "idle", {barred_gate(0)});
    add_frames(sheet, "shut", {barred_gate(6), barred_gate(15), barred_gate(23), barred_gate(bar_height)});
    add_frames(sheet, "open",
               {barred_gate(23), barred_gate(18), barred_gate(11), barred_gate(4), barred_gate(0)}, 40);
    return sheet;
}

}  // namespace scenery
