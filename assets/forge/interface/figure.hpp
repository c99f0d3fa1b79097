#pragma once

#include <functional>
#include <vector>

#include <glm/vec2.hpp>

namespace forge {

using Spot = glm::dvec2;

/// A flat shape, as the answer to "is this spot inside?". Units are pixels, with y pointing down.
struct Figure {
    std::function<bool(Spot)> holds;

    [[nodiscard]] Figure moved(Spot by) const;
    [[nodiscard]] Figure scaled(double factor) const;
    /// Clockwise.
    [[nodiscard]] Figure turned(double degrees, Spot centre = {}) const;
    /// This and its reflection in the upright line through `x`.
    [[nodiscard]] Figure mirrored(double x) const;
    /// This and its copies, evenly spaced round a centre.
    [[nodiscard]] Figure repeated(int count, Spot centre) const;
};

[[nodiscard]] Figure operator|(const Figure& first, const Figure& second);
[[nodiscard]] Figure operator&(const Figure& first, const Figure& second);
[[nodiscard]] Figure operator-(const Figure& first, const Figure& second);

[[nodiscard]] Figure oval(Spot centre, Spot radii);
[[nodiscard]] Figure disc(Spot centre, double radius);
[[nodiscard]] Figure block(Spot top_left, Spot bottom_right);
[[nodiscard]] Figure polygon(std::vector<Spot> corners);
/// A line through the points, with round ends.
[[nodiscard]] Figure stroke(std::vector<Spot> points, double width);

}  // namespace forge
