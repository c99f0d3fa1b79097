#pragma once

#include <functional>

#include "assets/forge/common/palette.hpp"
#include "assets/forge/interface/figure.hpp"
#include "engine/gfx/image.hpp"

namespace forge {

/// Paints figures as pixel art: no anti-aliasing, and light from the top left.
class Easel {
public:
    Easel(int width, int height) : image_{width, height} {}

    void fill(const Figure& figure, gfx::Color color);
    void fill(const Figure& figure, const std::function<gfx::Color(gfx::Point)>& color_at);

    /// A raised part with a sloping edge, parted by a dark line from whatever it covers.
    void emboss(const Figure& figure, const Ramp& ramp, double bevel = 1.5);

    /// Colours the pixels that touch the figure from outside, where something is painted already.
    void part_from_ground(const Figure& figure, gfx::Color color);

    /// Colours the empty pixels that touch painted ones.
    void outline(gfx::Color color = palette::ink);

    [[nodiscard]] gfx::Image& image() { return image_; }

private:
    gfx::Image image_;
};

/// How a pixel of a figure slopes, if it is within `bevel` of the edge: from 1, facing the light, to -1.
/// A pixel farther in gives 0.
[[nodiscard]] double slope_to_light(const Figure& figure, gfx::Point pixel, double bevel);

struct SwordShape {
    Spot guard;      ///< Where the blade begins.
    double degrees;  ///< Clockwise from pointing right.
    double length;   ///< Of the blade.
    double width = 4.3;
};

void paint_sword(Easel& easel, const SwordShape& sword, const Ramp& metal = palette::steel);

}  // namespace forge
