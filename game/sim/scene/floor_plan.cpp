#include "game/sim/scene/floor_plan.hpp"

#include <algorithm>

namespace sim {

bool FloorPlan::is_solid(Vec point) const {
    const auto holds_point = [&](physics::Circle pillar) {
        return glm::distance(pillar.centre, point) < pillar.radius;
    };
    return physics::winding_number(walls, point) >= 0 || std::ranges::any_of(pillars, holds_point);
}

const Mark* FloorPlan::find_mark(std::string_view name) const {
    const auto found = std::ranges::find(marks, name, &Mark::name);
    return found == marks.end() || name.empty() ? nullptr : &*found;
}

Deep FloorPlan::deep_at(Vec point) const {
    if (physics::winding_number(pits, point) > 0) return Deep::pit;
    return physics::winding_number(lava, point) > 0 ? Deep::lava : Deep::water;
}

}  // namespace sim
