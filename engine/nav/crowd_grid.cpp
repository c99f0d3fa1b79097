#include "engine/nav/crowd_grid.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

namespace nav {

CrowdGrid::CrowdGrid(glm::vec2 low, glm::vec2 high)
    : origin_{low},
      last_cell_{glm::floor((high - low) / cell_size)},
      columns_{static_cast<int>(last_cell_.x) + 1},
      first_in_cell_(index_of(last_cell_) + 1, nobody) {}

void CrowdGrid::clear() {
    std::ranges::fill(first_in_cell_, nobody);
    members_.clear();
    widest_space_ = 0;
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
                if (distance_squared >= wanted * wanted || other == member) continue;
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

}  // namespace nav
