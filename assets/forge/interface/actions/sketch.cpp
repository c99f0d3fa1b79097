#include "assets/forge/interface/actions/sketch.hpp"

#include <cmath>
#include <numbers>
#include <vector>

#include "assets/forge/interface/pieces.hpp"

namespace forge {

Figure Sketch::placed(const Figure& figure) const {
    return figure.scaled(scale_).moved(Spot{easel_.image().size()} / 2.0);
}

void Sketch::solid(const Figure& figure, const Ramp& ramp) const {
    if (scale_ >= 1) return easel_.emboss(placed(figure), ramp, 1);
    fill(figure, ramp[ramp[tone::light] == palette::white ? tone::base : tone::light]);
}

void Sketch::detail(const Figure& figure, gfx::Color color) const {
    if (scale_ >= 1) fill(figure, color);
}

Spot polar(double radius, double degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    return Spot{std::cos(angle), std::sin(angle)} * radius;
}

Figure arc(double radius, double from, double to, double width) {
    constexpr int pieces = 16;
    std::vector<Spot> points;
    for (int piece = 0; piece <= pieces; ++piece)
        points.push_back(polar(radius, from + (to - from) * piece / pieces));
    return stroke(points, width);
}

Figure arrowhead(Spot tip, double degrees, double length) {
    return polygon({{0.5, 0}, {-length, -length * 0.75}, {-length, length * 0.75}})
        .turned(degrees)
        .moved(tip);
}

Figure star(int points, double radius, double waist) {
    std::vector<Spot> corners;
    corners.reserve(points * 2);
    for (int corner = 0; corner < points * 2; ++corner)
        corners.push_back(polar(corner % 2 == 0 ? radius : waist, corner * 180.0 / points - 90));
    return polygon(corners);
}

Figure sword_blade(double length, double width) {
    const double half = width / 2;
    return polygon({{0, -half}, {length - width, -half}, {length, 0}, {length - width, half}, {0, half}});
}

Figure flame(Spot foot, double height) {
    const Figure tongues =
        polygon({{-0.33, -0.33}, {-0.3, -0.72}, {-0.14, -0.56}, {0.04, -1.05}, {0.3, -0.6}, {0.33, -0.33}});
    return (disc({0, -0.33}, 0.33) | tongues).scaled(height).moved(foot);
}

void add_action_set(SheetWriter& sheet, ActionPictures pictures) {
    constexpr int side = 26;
    for (const auto& [name, paint] : pictures) {
        sheet.begin_clip(name);
        for (const double scale : {1.0, 0.66}) {
            Easel easel{side, side};
            paint(Sketch{easel, scale});
            easel.fill(block({0, 0}, Spot{side}) - disc(Spot{side / 2.0}, 12.4 * scale), gfx::Color{});
            sheet.add_frame({easel.image(), gfx::Point{side / 2}});
        }
    }
}

void add_actions(SheetWriter& sheet) {
    add_badge_rings(sheet);
    add_attack_pictures(sheet);
    add_movement_pictures(sheet);
    add_route_pictures(sheet);
    add_device_pictures(sheet);
    add_chart_signs(sheet);
    add_beast_pictures(sheet);
    add_sense_pictures(sheet);
}

}  // namespace forge
