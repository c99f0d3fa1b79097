#include <cmath>

#include "assets/forge/scenery/devices/devices.hpp"

namespace scenery {
namespace {

constexpr Tones goal_tones{0x0c3a3c, 0x14705c, 0x22a880, 0x3fe0a0, 0xa0ffd0, 0xf0fff4};

bool in_goal_flag(int x, int y) {
    const bool pole = x >= 11 && x <= 12 && y >= 8 && y <= 23;
    return pole || (x > 12 && x < 24 - std::abs(y - 12.5F) * 2.2F);
}

/// The four gaps in its ring close when it is `lit`. `time` goes from 0 to 1 round its loop.
Picture goal_glyph(bool lit, float time) {
    const auto line = [=](bool bright) {
        const int tone = (lit ? 4 : 2) + (bright ? 1 : 0);
        const int pulse = lit ? 0 : static_cast<int>(255 * zigzag(time));
        return gfx::glowing(gfx::mix(goal_tones[tone], goal_tones[tone + 1], pulse));
    };
    return floor_piece([=](int x, int y) {
        const Polar at = polar(x, y, glm::vec2{tile_size / 2.0F});
        if (at.radius > 15.6F) return clear;
        if (in_goal_flag(x, y)) return line(x < 13 || y < 13);
        const bool gap = !lit && zigzag(at.turn * 4) < 0.16F;
        if (at.radius > 12.4F && at.radius < 14.5F && !gap) {
            return line(lit && wave(at.turn * 2 - time) > 0);
        }
        if (lit) return gfx::glowing(goal_tones[at.radius > 10.6F ? 2 : 1]);
        return gfx::with_alpha(goal_tones[0], 150);
    });
}

Picture lit_goal(int frame) {
    constexpr int motes = 6;
    const float time = frame / 8.0F;
    Image sparks(tile_size, tile_size * 3 / 2);
    for (int mote = 0; mote < motes; ++mote) {
        const float age = std::fmod(time + mote * 0.375F, 1.0F);
        const int y = 27 - mote % 3 * 4 - static_cast<int>(age * 16);
        fill(sparks, {3 + mote * 5, y, 1, age < 0.6F ? 3 : 1}, gfx::glowing(goal_tones[age < 0.6F ? 5 : 4]));
    }
    return overlaid(goal_glyph(true, time), {sparks, {tile_size / 2, tile_size}});
}

}  // namespace

forge::SheetWriter rune_sheet() {
    forge::SheetWriter sheet;
    add_frames(sheet, "idle", clip(8, [](int frame) { return goal_glyph(false, frame / 8.0F); }), 170);
    add_frames(sheet, "lit", clip(8, lit_goal), 80);
    return sheet;
}

}  // namespace scenery
