#include "assets/forge/interface/easel.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include <glm/geometric.hpp>

namespace forge {
namespace {

constexpr std::array<gfx::Point, 4> four_ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

Spot centre_of(gfx::Point pixel) { return Spot{pixel} + 0.5; }

}  // namespace

void Easel::fill(const Figure& figure, gfx::Color color) {
    fill(figure, [color](gfx::Point) { return color; });
}

void Easel::fill(const Figure& figure, const std::function<gfx::Color(gfx::Point)>& color_at) {
    for (int y = 0; y < image_.height(); ++y) {
        for (int x = 0; x < image_.width(); ++x) {
            if (figure.holds(centre_of({x, y}))) image_.at(x, y) = color_at({x, y});
        }
    }
}

void Easel::emboss(const Figure& figure, const Ramp& ramp, double bevel) {
    part_from_ground(figure, ramp[tone::line]);
    fill(figure, [&](gfx::Point pixel) {
        const double slope = slope_to_light(figure, pixel, bevel);
        return ramp[slope > 0.25 ? tone::light : slope < -0.35 ? tone::shadow : tone::base];
    });
}

void Easel::part_from_ground(const Figure& figure, gfx::Color color) {
    const Figure beside{[&](Spot spot) {
        return image_.at(static_cast<int>(spot.x), static_cast<int>(spot.y)).a != 0 &&
               std::ranges::any_of(four_ways, [&](gfx::Point way) { return figure.holds(spot + Spot{way}); });
    }};
    fill(beside - figure, color);
}

void Easel::outline(gfx::Color color) {
    const gfx::Image before = image_;
    const Figure painted{[&](Spot spot) {
        const gfx::Point pixel = glm::floor(spot);
        return before.bounds().contains(pixel) && before.at(pixel.x, pixel.y).a != 0;
    }};
    for (const gfx::Point way : four_ways) fill(painted.moved(way) - painted, color);
}

double slope_to_light(const Figure& figure, gfx::Point pixel, double bevel) {
    constexpr int directions = 24;
    constexpr Spot light{-0.6, -0.8};
    for (int halves = 2; halves <= 2 * bevel; ++halves) {
        Spot outward{};
        for (int index = 0; index < directions; ++index) {
            const double angle = 2 * std::numbers::pi * index / directions;
            const Spot way{std::cos(angle), std::sin(angle)};
            if (!figure.holds(centre_of(pixel) + way * (halves / 2.0 - 0.05))) outward += way;
        }
        if (glm::length(outward) > 0.1) return glm::dot(glm::normalize(outward), light);
    }
    return 0;
}

void paint_sword(Easel& easel, const SwordShape& sword, const Ramp& metal) {
    const auto placed = [&](const Figure& part) { return part.turned(sword.degrees).moved(sword.guard); };
    const auto of_hilt = [&](const Figure& part) { return placed(part.scaled(sword.width / 4.3)); };
    const double half = sword.width / 2;
    const double shoulder = sword.length - 1.8 * half;
    const Figure blade =
        polygon({{0, -half}, {shoulder, -half}, {sword.length, 0}, {shoulder, half}, {0, half}});
    const Figure grip = of_hilt(block({-4.5, -1.1}, {0, 1.1}));
    const Figure fittings = of_hilt(stroke({{-0.3, -3.8}, {-0.3, 3.8}}, 2.3) | disc({-5, 0}, 1.7));

    easel.part_from_ground(placed(blade) | grip | fittings, palette::ink);
    easel.fill(placed(blade), metal[tone::base]);
    easel.fill(placed(blade & block({0, -half}, {sword.length, 0.2})), metal[tone::light]);
    easel.fill(placed(blade - blade.moved({0, sword.width / 4.3})), metal[tone::glint]);
    easel.fill(grip, palette::leather[tone::base]);
    easel.fill(fittings, [&](gfx::Point pixel) {
        return palette::gold[slope_to_light(fittings, pixel, half / 2) < -0.2 ? tone::base : tone::light];
    });
}

}  // namespace forge
