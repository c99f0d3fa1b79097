#include "game/sim/scene/actor_list.hpp"

#include <algorithm>

#include <glm/common.hpp>

#include "game/sim/scene/actor.hpp"

namespace sim {

std::vector<int> ActorList::indices_near(Vec place, float reach) const {
    constexpr float cell_metres = 4;
    const auto cell_of = [](Vec point) { return glm::ivec2{glm::floor(point / cell_metres)}; };
    if (by_cell_.empty()) {
        for (const Actor* actor : all_) {
            const glm::ivec2 cell = cell_of(actor->position);
            by_cell_.push_back({cell.y, cell.x, static_cast<int>(by_cell_.size())});
            widest_radius_ = std::max(widest_radius_, actor->radius);
        }
        std::ranges::sort(by_cell_);
    }

    const glm::ivec2 low = cell_of(place - (reach + widest_radius_));
    const glm::ivec2 high = cell_of(place + (reach + widest_radius_));
    std::vector<int> found;
    for (int row = low.y; row <= high.y; ++row) {
        auto entry = std::ranges::lower_bound(by_cell_, Entry{row, low.x, 0});
        for (; entry != by_cell_.end() && entry->row == row && entry->column <= high.x; ++entry)
            found.push_back(entry->index);
    }
    std::ranges::sort(found);
    return found;
}

}  // namespace sim
