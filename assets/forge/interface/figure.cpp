#include "assets/forge/interface/figure.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace forge {

Figure Figure::moved(Spot by) const {
    return {[inside = holds, by](Spot spot) { return inside(spot - by); }};
}

Figure Figure::scaled(double factor) const {
    return {[inside = holds, factor](Spot spot) { return inside(spot / factor); }};
}

Figure Figure::turned(double degrees, Spot centre) const {
    const Spot axis{std::cos(glm::radians(degrees)), std::sin(glm::radians(degrees))};
    return {[inside = holds, axis, centre](Spot spot) {
        spot -= centre;
        return inside(centre + Spot{glm::dot(spot, axis), spot.y * axis.x - spot.x * axis.y});
    }};
}

Figure Figure::mirrored(double x) const {
    return {[inside = holds, x](Spot spot) { return inside(spot) || inside({2 * x - spot.x, spot.y}); }};
}

Figure Figure::repeated(int count, Spot centre) const {
    Figure all = *this;
    for (int copy = 1; copy < count; ++copy) all = all | turned(360.0 * copy / count, centre);
    return all;
}

Figure operator|(const Figure& first, const Figure& second) {
    return {[first, second](Spot spot) { return first.holds(spot) || second.holds(spot); }};
}

Figure operator&(const Figure& first, const Figure& second) {
    return {[first, second](Spot spot) { return first.holds(spot) && second.holds(spot); }};
}

Figure operator-(const Figure& first, const Figure& second) {
    return {[first, second](Spot spot) { return first.holds(spot) && !second.holds(spot); }};
}

Figure oval(Spot centre, Spot radii) {
    return {[=](Spot spot) { return glm::length((spot - centre) / radii) <= 1; }};
}

Figure disc(Spot centre, double radius) { return oval(centre, Spot{radius}); }

Figure block(Spot top_left, Spot bottom_right) {
    return {[=](Spot spot) {
        return spot.x >= top_left.x && spot.y >= top_left.y && spot.x <= bottom_right.x &&
               spot.y <= bottom_right.y;
    }};
}

Figure polygon(std::vector<Spot> corners) {
    return {[corners = std::move(corners)](Spot spot) {
        bool inside = false;
        Spot from = corners.back();
        for (const Spot to : corners) {
            if ((from.y > spot.y) != (to.y > spot.y)) {
                inside ^= spot.x < from.x + (spot.y - from.y) * (to.x - from.x) / (to.y - from.y);
            }
            from = to;
        }
        return inside;
    }};
}

Figure stroke(std::vector<Spot> points, double width) {
    return {[points = std::move(points), width](Spot spot) {
        const auto passes_near = [&](Spot from, Spot to) {
            const Spot along = to - from;
            const double share = std::clamp(glm::dot(spot - from, along) / glm::dot(along, along), 0.0, 1.0);
            return glm::distance(spot, from + share * along) <= width / 2;
        };
        return std::ranges::adjacent_find(points, passes_near) != points.end();
    }};
}

}  // namespace forge
