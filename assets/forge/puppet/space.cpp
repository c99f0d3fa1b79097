#include "assets/forge/puppet/space.hpp"

#include <algorithm>
#include <cmath>

#include <glm/trigonometric.hpp>

namespace forge {
namespace {

/// Normalises, with an arbitrary answer for a vector of no length.
Vec unit_or_x(Vec vector) {
    const float length = glm::length(vector);
    return length < 1e-5F ? Vec{1, 0, 0} : vector / length;
}

Place turned_between(Place place, int from_axis, int to_axis, float degrees) {
    const Vec from = place.axes[from_axis];
    const Vec to = place.axes[to_axis];
    place.axes[from_axis] = from * cosine(degrees) + to * sine(degrees);
    place.axes[to_axis] = to * cosine(degrees) - from * sine(degrees);
    return place;
}

}  // namespace

float sine(float degrees) { return std::sin(glm::radians(degrees)); }
float cosine(float degrees) { return std::cos(glm::radians(degrees)); }
float bearing(Vec point) { return glm::degrees(std::atan2(point.y, point.x)); }
float from_axis(Vec point) { return std::sqrt(point.x * point.x + point.y * point.y); }

bool stripe(float position, float period, float width) {
    return position - std::floor(position / period) * period < width;
}

Place Place::pitched(float degrees) const { return turned_between(*this, 1, 2, degrees); }
Place Place::rolled(float degrees) const { return turned_between(*this, 2, 0, degrees); }
Place Place::yawed(float degrees) const { return turned_between(*this, 0, 1, degrees); }

Place aimed(Vec origin, Vec direction, Vec front) {
    const Vec z = unit_or_x(direction);
    const Vec x = unit_or_x(glm::cross(front, z));
    return {origin, {x, glm::cross(z, x), z}};
}

Vec joint(Vec root, Vec end, float bone_length, Vec bend) {
    const Vec along = unit_or_x(end - root);
    const float half = glm::distance(root, end) / 2;
    const float rise = std::sqrt(std::max(bone_length * bone_length - half * half, 0.0F));
    return (root + end) / 2.0F + unit_or_x(bend - along * glm::dot(bend, along)) * rise;
}

}  // namespace forge
