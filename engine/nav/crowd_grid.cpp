#include "engine/nav/crowd_grid.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace nav {

CrowdGrid::CrowdGrid(glm::vec2 low, glm::vec2 high)
    : origin_{low},
      size_{glm::ivec2{(high - low) / cell_size} + 1},
      first_in_cell_(static_cast<std::size_t>(size_.x) * size_.y, nobody) {}

void CrowdGrid::clear() {
    for (const Member& member : members_) first_in_cell_[index_of(cell_of(member.position))] = nobody;
    members_.clear();
    widest_space_ = 0;
}

int CrowdGrid::add(glm::vec2 position, float space) {
    const int number = static_cast<int>(members_.size());
    members_.push_back({position, space, std::exchange(first_in_cell_[index_of(cell_of(position))], number)});
    widest_space_ = std::max(widest_space_, space);
    return number;
}

glm::vec2 CrowdGrid::steer(int member, glm::vec2 wish) const {
    const Member& self = members_[member];
    const glm::ivec2 first = cell_of(self.position - (self.space + widest_space_));
    const glm::ivec2 last = cell_of(self.position + (self.space + widest_space_));
    constexpr int most_per_cell = 12;  // However many are piled in one place, the work stays bounded.

    glm::vec2 push{};
    float blocked = 0;
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            int other = first_in_cell_[index_of({x, y})];
            for (int seen = 0; other != nobody && seen < most_per_cell;
                 ++seen, other = members_[other].next_in_cell) {
                const glm::vec2 offset = self.position - members_[other].position;
                const float wanted = self.space + members_[other].space;
                const float distance_squared = glm::dot(offset, offset);
                if (other == member || distance_squared >= wanted * wanted) continue;
                const float distance = std::sqrt(distance_squared);
                const glm::vec2 away =
                    distance > 0 ? offset / distance : glm::vec2{other < member ? 1 : -1, 0};
                const float overlap = 1 - distance / wanted;
                push += away * overlap;
                blocked = std::max(blocked, -glm::dot(away, wish) * overlap);
            }
        }
    }
    if (push == glm::vec2{}) return wish;

    // Without giving way to those ahead, the weight of a crowd would squeeze its front rank into one spot.
    constexpr float give_way = 4;
    constexpr float push_strength = 1.5F;
    const glm::vec2 steered = wish * std::max(0.0F, 1 - blocked * give_way) + push * push_strength;
    return steered / std::max(1.0F, glm::length(steered));
}

glm::ivec2 CrowdGrid::cell_of(glm::vec2 point) const {
    return glm::clamp(glm::ivec2{(point - origin_) / cell_size}, glm::ivec2{0}, size_ - 1);
}

}  // namespace nav
