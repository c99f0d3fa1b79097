#include <algorithm>
#include <cmath>

#include "game/sim/basics/random.hpp"
#include "game/view/picture/room/shapes.hpp"

namespace view {
namespace {

/// Lit from the left, as the sprites are. `lean` is how far aside its tip is.
void draw_tooth(const Frame& frame, gfx::Point root, float height, float lean, const colors::Ramp& ramp) {
    if (height < 2) return;
    const auto solid = [](gfx::Color color) { return gfx::Ink{color, 255, gfx::Finish::figure}; };
    const float half_base = 2.5F + height * 0.14F;
    gfx::fill_ellipse(frame.canvas, root, {half_base + 3, 3}, {colors::ink, 190});
    for (int row = 0; static_cast<float>(row) <= height; ++row) {
        const float rise = static_cast<float>(row) / height;
        const int half = static_cast<int>(std::lround(half_base * (1 - rise)));
        const gfx::Point middle = root + snapped({lean * rise, -row});
        gfx::fill(frame.canvas, {middle.x - half - 1, middle.y, half * 2 + 2, 1}, solid(colors::ink));
        gfx::fill(frame.canvas, {middle.x - half, middle.y, half, 1}, solid(ramp.at(rise > 0.45F ? 0 : 1)));
        gfx::fill(frame.canvas, {middle.x, middle.y, half, 1}, solid(ramp.at(rise > 0.3F ? 2 : 3)));
    }
}

/// Up at once, and down slowly. `age` runs from 0 to 1.
float tooth_growth(float age) { return std::clamp(std::min(age * 9, (1 - age) * 2.2F), 0.0F, 1.0F); }

}  // namespace

void draw_stone_teeth(const Frame& frame, const sim::Area& area, float spent, const colors::Ramp& ramp) {
    constexpr int most_teeth = 64;
    const bool is_lane = area.shape == sim::Area::Shape::lane;
    const float reach = area.reach * pixels_per_metre;
    const int teeth = std::clamp(static_cast<int>(is_lane ? reach / 8 : reach / 3), 1, most_teeth);
    sim::Random layout = layout_at(area.origin);
    for (int tooth = 0; tooth < teeth; ++tooth) {
        // Those further up the screen come first, so that the nearer ones cover them.
        const float part = (static_cast<float>(tooth) + 0.5F) / static_cast<float>(teeth);
        const float side = tooth % 2 == 0 ? 1.0F : -1.0F;
        const float size = layout.between(0.65F, 1);
        const float stray = layout.between(0.15F, 0.8F);
        const float along = area.aim.y < 0 ? 1 - part : part;
        const Pixels offset = is_lane ? area.aim * reach * along + sim::sideways(area.aim) * side * stray *
                                                                       area.spread * pixels_per_metre / 2.0F
                                      : sim::rotated({0, -reach * (0.95F - stray * 0.3F)}, side * part * 180);
        const float delay = is_lane ? along * 0.14F : 0;
        const float height =
            size * (is_lane ? 12 + 14 * along : 19) * tooth_growth((spent + 0.04F - delay) / 0.9F);
        draw_tooth(frame, frame.at(area.origin) + snapped(offset), height,
                   height * (is_lane ? area.aim.x * 0.35F : offset.x / std::max(reach, 1.0F) * 0.5F), ramp);
    }
}

void draw_heap(const Frame& frame, gfx::Point feet, float radius) {
    constexpr int stones = 9;
    const float size = radius * pixels_per_metre;
    gfx::fill_ellipse(frame.canvas, feet, Pixels{1.3F, 0.7F} * size, {colors::ink, 200});
    for (int stone = 0; stone < stones; ++stone) {
        const float across = static_cast<float>(stone * 4 % stones) / (stones - 1) * 2 - 1;
        const float shake = (frame.now / 4 + stone) % 3 == 0 ? 2 : 0;
        const Pixels place{across * size, (static_cast<float>(stone) / stones - 0.4F) * size};
        draw_tooth(frame, feet + snapped(place), 10 - 5 * std::abs(across) + shake, across * 3, colors::sand);
    }
}

}  // namespace view
