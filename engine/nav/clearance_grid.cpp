#include "engine/nav/clearance_grid.hpp"

#include <algorithm>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace nav {

ClearanceGrid::ClearanceGrid(glm::vec2 low, glm::vec2 high)
    : origin_{(glm::floor(low / spacing) - 1.0F) * spacing},
      size_{glm::ivec2{glm::ceil((high - origin_) / spacing)} + 3},
      clearance_(static_cast<std::size_t>(size_.x) * size_.y) {
    for (int y = 1; y + 1 < size_.y; ++y)
        std::fill_n(&clearance_[y * size_.x + 1], size_.x - 2, most_clearance);
}

void ClearanceGrid::add_obstacle(glm::vec2 from, glm::vec2 to, float radius) {
    const glm::ivec2 first{grid_place(glm::min(from, to) - radius - most_clearance)};
    const glm::ivec2 last = glm::ivec2{grid_place(glm::max(from, to) + radius + most_clearance)} + 1;
    const glm::vec2 line = to - from;
    const float length_squared = std::max(glm::dot(line, line), 1e-9F);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const glm::vec2 offset = origin_ + glm::vec2{x, y} * spacing - from;
            const float along = std::clamp(glm::dot(offset, line) / length_squared, 0.0F, 1.0F);
            float& clearance = clearance_[y * size_.x + x];
            clearance = std::clamp(glm::length(offset - line * along) - radius, 0.0F, clearance);
        }
    }
}

float ClearanceGrid::clearance_at(glm::vec2 point) const {
    const glm::vec2 place = grid_place(point);
    const glm::ivec2 cell{place};
    const glm::vec2 part = place - glm::vec2{cell};
    const float* above = &clearance_[cell.y * size_.x + cell.x];
    const float* below = above + size_.x;
    return glm::mix(glm::mix(above[0], above[1], part.x), glm::mix(below[0], below[1], part.x), part.y);
}

bool ClearanceGrid::is_clear(glm::vec2 from, glm::vec2 to, float radius) const {
    // Interpolation never reads more than this on an obstacle itself, so a thin wall cannot be stepped over.
    const float needed = std::max(radius, spacing * 0.6F);
    constexpr float least_stride = 0.1F;
    const float length = glm::distance(from, to);
    // Both ends are let off: whoever stands there may be leaning on a wall.
    for (float travelled = least_stride * 2; travelled < length - needed;) {
        const float spare = clearance_at(glm::mix(from, to, travelled / length)) - needed;
        if (spare < 0) return false;
        travelled += std::max(spare, least_stride);
    }
    return true;
}

glm::vec2 ClearanceGrid::position(int node) const {
    const int row = node / size_.x;
    return origin_ + glm::vec2{node % size_.x, row} * spacing;
}

int ClearanceGrid::node_near(glm::vec2 point) const {
    const glm::ivec2 cell{grid_place(point)};
    const int first = cell.y * size_.x + cell.x;
    return std::ranges::max({first, first + 1, first + size_.x, first + size_.x + 1}, {},
                            [&](int node) { return clearance_[node]; });
}

glm::vec2 ClearanceGrid::grid_place(glm::vec2 point) const {
    return glm::clamp((point - origin_) / spacing, glm::vec2{1}, glm::vec2{size_ - 3});
}

}  // namespace nav
