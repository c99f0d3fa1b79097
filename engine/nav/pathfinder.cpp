#include "engine/nav/pathfinder.hpp"

#include <algorithm>

namespace nav {

void Pathfinder::add_obstacle(glm::vec2 from, glm::vec2 to, float radius) {
    grid_.add_obstacle(from, to, radius);
    reset_fields();
}

void Pathfinder::reset_fields() {
    for (FlowField& field : fields_) field.reset(grid_);
}

std::optional<glm::vec2> Pathfinder::waypoint(glm::vec2 from, glm::vec2 goal, float radius) const {
    if (grid_.is_clear(from, goal, radius, sight_)) return goal;

    FlowField& field = field_to(goal, radius);
    std::optional<int> node = field.next_node(grid_.node_near(from));
    if (!node) return std::nullopt;
    // Looking a few nodes ahead smooths the grid's corners away.
    constexpr int look_ahead = 4;
    for (int step = 0; step < look_ahead; ++step) {
        const int next = *field.next_node(*node);
        if (next == *node) return goal;
        if (!grid_.is_clear(from, grid_.position(next), radius)) break;
        node = next;
    }
    return grid_.position(*node);
}

bool Pathfinder::can_stand_at(glm::vec2 from, glm::vec2 place, float radius) const {
    return grid_.clearance_at(place) >= radius &&
           field_to(from, radius).next_node(grid_.node_near(place)).has_value();
}

std::vector<glm::vec2> Pathfinder::path(glm::vec2 from, glm::vec2 goal, float radius) const {
    std::vector<glm::vec2> points{from};
    FlowField& field = field_to(goal, radius);
    for (int node = grid_.node_near(from); !grid_.is_clear(points.back(), goal, radius);) {
        const std::optional<int> next = field.next_node(node);
        if (!next) return {};
        if (*next == node) break;
        node = *next;
        points.push_back(grid_.position(node));
    }
    points.push_back(goal);
    return points;
}

FlowField& Pathfinder::field_to(glm::vec2 goal, float radius) const {
    const int node = grid_.node_near(goal);
    const auto found = std::find_if(fields_.begin(), fields_.end() - 1, [&](const FlowField& field) {
        return field.is_aimed(grid_, node, radius);
    });
    std::rotate(fields_.begin(), found, found + 1);
    if (!fields_.front().is_aimed(grid_, node, radius)) fields_.front().aim(grid_, node, radius);
    return fields_.front();
}

}  // namespace nav
