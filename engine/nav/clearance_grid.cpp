#include "engine/nav/clearance_grid.hpp"

#include <algorithm>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace nav {

ClearanceGrid::ClearanceGrid(glm::vec2 low, glm::vec2 high)
    : origin_{(glm::floor(low / spacing) - 1.0F) * spacing},
      size_{glm::ivec2{glm::ceil((high - origin_) / spacing)} + 3},
      clearance_(static_cast<std::size_t>(size_.x) * size_.y),
      open_{low, high} {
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

    // Keep the largest part of the open box that lies to one side of the obstacle.
    const float margin = radius + most_clearance + 2 * spacing;
    const glm::vec2 before = glm::min(glm::min(from, to) - margin, open_.high);
    const glm::vec2 after = glm::max(glm::max(from, to) + margin, open_.low);
    const auto area = [](const Box& box) {
        return std::max(box.high.x - box.low.x, 0.0F) * std::max(box.high.y - box.low.y, 0.0F);
    };
    open_ =
        std::ranges::max({Box{open_.low, {before.x, open_.high.y}}, Box{open_.low, {open_.high.x, before.y}},
                          Box{{after.x, open_.low.y}, open_.high}, Box{{open_.low.x, after.y}, open_.high}},
                         {}, area);
}

float ClearanceGrid::interpolated(glm::vec2 point) const {
    const glm::vec2 place = grid_place(point);
    const glm::ivec2 cell{place};
    const glm::vec2 part = place - glm::vec2{cell};
    const float* above = &clearance_[cell.y * size_.x + cell.x];
    const float* below = above + size_.x;
    return glm::mix(glm::mix(above[0], above[1], part.x), glm::mix(below[0], below[1], part.x), part.y);
}

bool ClearanceGrid::is_clear(glm::vec2 from, glm::vec2 to, float radius, float sight) const {
    if (open_.contains(from) && open_.contains(to) && radius <= most_clearance) return true;

    // Interpolation never reads more than this on an obstacle itself, so a thin wall cannot be stepped over.
    const float needed = std::max(radius, spacing * 0.6F);
    constexpr float least_stride = 0.1F;
    const float length = glm::distance(from, to);
    // The two ends are not tested, because a body there may be touching a wall.
    const float end = std::min(length - needed, sight);
    for (float travelled = least_stride * 2; travelled < end;) {
        const glm::vec2 point = glm::mix(from, to, travelled / length);
        const float spare = clearance_at(point) - needed;
        if (spare < 0) return false;
        const float stride = std::max(spare, least_stride);
        travelled += stride;
        if (!open_.contains(point)) continue;

        const glm::vec2 far_corner{to.x > from.x ? open_.high.x : open_.low.x,
                                   to.y > from.y ? open_.high.y : open_.low.y};
        const glm::vec2 to_edges = glm::abs((far_corner - from) / (to - from)) * length;
        const float open_until = std::min(to_edges.x, to_edges.y);
        if (open_until >= end) return true;
        // Whole strides, so that the points tested after the box do not depend on its size.
        while (travelled < open_until) travelled += stride;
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
    return glm::clamp((point - origin_) / spacing, glm::vec2{1}, last_place_);
}

}  // namespace nav
