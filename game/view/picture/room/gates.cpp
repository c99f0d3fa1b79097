#include "game/view/picture/room/lessons.hpp"

namespace view {

void draw_gate(const Frame& frame, const sim::Fixture& gate) {
    constexpr int whole_height = 27;
    constexpr int half_width = 7;
    constexpr int cap_depth = 6;
    const float sunk = gate.is_in(sim::GateState::open)      ? 1
                       : gate.is_in(sim::GateState::sinking) ? share_of(gate.pose.elapsed, gate.pose.length)
                                                             : 0;
    const int height = static_cast<int>(whole_height * (1 - std::min(1.0F, sunk * sunk)));
    const gfx::Point feet = frame.feet(gate) + gfx::Point{0, cap_depth / 2};
    gfx::Image& canvas = frame.canvas;

    const gfx::Rect socket{feet.x - half_width - 3, feet.y - cap_depth - 2, half_width * 2 + 6,
                           cap_depth + 5};
    gfx::rounded_box(canvas, socket, {colors::steel[3]}, colors::ink);
    const gfx::Rect face{feet.x - half_width, feet.y - height, half_width * 2, height};
    const gfx::Rect cap{face.x, face.y - cap_depth, face.width, cap_depth};
    gfx::fill(canvas, gfx::Rect{cap.x, cap.y, cap.width, cap_depth + height}.grown(1), {colors::ink});
    gfx::fill(canvas, cap, {colors::dust[height > 0 ? 1 : 3]});
    gfx::fill(canvas, {cap.x, cap.bottom() - 1, cap.width, 1}, {colors::dust[0]});
    gfx::fill(canvas, face, {colors::steel[2]});
    gfx::fill(canvas, {face.x, face.y, 2, height}, {colors::dust[2]});
    gfx::fill(canvas, {face.right() - 3, face.y, 3, height}, {colors::steel[3]});
    for (const int band : {3, whole_height - 5}) {
        if (band < height) gfx::fill(canvas, {face.x, face.y + band, face.width, 1}, {colors::ink, 130});
    }

    constexpr int rune_middle = 12;
    constexpr int rune_radius = 5;
    const int pulse = 215 + static_cast<int>(40 * std::sin(static_cast<float>(frame.now % 62'832) / 14));
    for (int row = -rune_radius; row <= rune_radius && rune_middle + row < height; ++row) {
        const int half = (rune_radius - std::abs(row)) * 3 / rune_radius + 1;
        const int y = face.y + rune_middle + row;
        gfx::fill(canvas, {feet.x - half, y, half * 2, 1}, glow(colors::violet[2], pulse));
        if (half > 2)
            gfx::fill(canvas, {feet.x - half + 2, y, half * 2 - 4, 1}, glow(colors::violet[0], pulse));
    }
}

}  // namespace view
