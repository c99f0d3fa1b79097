#include "assets/forge/scenery/devices/devices.hpp"
#include "assets/forge/scenery/noise.hpp"

namespace scenery {
namespace {

constexpr glm::vec2 lamp_middle{16, 16};
constexpr float lamp_squash = 0.8F;

Color lamp_coals(int x, int y, float radius, bool lit) {
    const Cell coal = Honeycomb{{8, 10}, Point{tile_size}, 0.7F, 3}(x, y);
    if (lit) return gfx::glowing(spirit_tones[(coal.border < 1 ? 2 : 0) + (radius < 6 ? 1 : 0)]);
    return ash_tones[coal.border < 1 ? 0 : 2 + coal.id % 2];
}

Picture sunken_bowl(bool lit) {
    constexpr Tones rim{forge::palette::steel};
    return floor_piece([&](int x, int y) {
        const Polar at = polar(x, y, lamp_middle, lamp_squash);
        if (at.radius > 13) {
            const float lower = polar(x, y - 2, lamp_middle, lamp_squash).radius;
            if (lower < 13) return rim[1];
            return std::min(at.radius, lower) < 14.2F ? rim[0] : clear;
        }
        if (at.radius > 9.8F) {
            if (zigzag(at.turn * 4) < 0.16F) return brass_tones[at.radius > 11.4F ? 3 : 4];
            if (lit && at.radius < 11.4F) return gfx::glowing(spirit_tones[3]);
            return rim[x + y < 30 && at.radius > 11 ? 3 : 2];
        }
        // The far wall of the bowl.
        const float bed = polar(x, y - 2, lamp_middle, lamp_squash).radius;
        if (bed > 8.8F) return lit ? gfx::glowing(spirit_tones[1]) : rim[0];
        return lamp_coals(x, y, bed, lit);
    });
}

}  // namespace

forge::SheetWriter lamp_sheet() {
    forge::SheetWriter sheet;
    add_frames(sheet, "idle", {sunken_bowl(false)});
    add_frames(sheet, "lit", overlaid(sunken_bowl(true), flame(spirit_tones, {8.5F, 25}), {0, 5}), 90);
    return sheet;
}

}  // namespace scenery
