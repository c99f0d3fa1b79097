#pragma once

#include <initializer_list>
#include <utility>

#include "assets/forge/common/sheet_writer.hpp"
#include "assets/forge/interface/easel.hpp"

// What the pictures of actions are made with. Each is described once, round 0 0 and within a radius of 12,
// and painted in both sizes of badge.

namespace forge {

class Sketch {
public:
    Sketch(Easel& easel, double scale) : easel_{easel}, scale_{scale} {}

    void fill(const Figure& figure, gfx::Color color) const { easel_.fill(placed(figure), color); }
    /// Raised. A small picture has no room for a sloping edge, so there it is flat and light.
    void solid(const Figure& figure, const Ramp& ramp) const;
    /// Only in the full size.
    void detail(const Figure& figure, gfx::Color color) const;

private:
    [[nodiscard]] Figure placed(const Figure& figure) const;

    Easel& easel_;
    double scale_;
};

/// Angles are in degrees, clockwise from pointing right.
[[nodiscard]] Spot polar(double radius, double degrees);
/// Part of a ring round 0 0.
[[nodiscard]] Figure arc(double radius, double from, double to, double width);
[[nodiscard]] Figure arrowhead(Spot tip, double degrees, double length);
/// Round 0 0.
[[nodiscard]] Figure star(int points, double radius, double waist);
/// It points right from 0 0, where its guard is.
[[nodiscard]] Figure sword_blade(double length, double width);
[[nodiscard]] Figure flame(Spot foot, double height);

using ActionPictures = std::initializer_list<std::pair<const char*, void (*)(const Sketch&)>>;

/// Each as a clip of that name: the full size, and then the small.
void add_action_set(SheetWriter& sheet, ActionPictures pictures);

void add_attack_pictures(SheetWriter& sheet);
void add_movement_pictures(SheetWriter& sheet);
void add_route_pictures(SheetWriter& sheet);
void add_device_pictures(SheetWriter& sheet);
void add_beast_pictures(SheetWriter& sheet);
void add_badge_rings(SheetWriter& sheet);
void add_chart_signs(SheetWriter& sheet);
void add_sense_pictures(SheetWriter& sheet);

}  // namespace forge
