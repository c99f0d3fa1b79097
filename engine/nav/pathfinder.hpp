#pragma once

#include <array>
#include <optional>
#include <vector>

#include "engine/nav/clearance_grid.hpp"
#include "engine/nav/flow_field.hpp"

namespace nav {

/// Finds ways round obstacles. All who are the same size and want the same place share one flow field.
class Pathfinder {
public:
    /// A body heads straight for its goal while the next `sight` metres are clear. Limit that only where
    /// walking straight cannot lead into a dead end.
    Pathfinder(glm::vec2 low, glm::vec2 high, float sight = unlimited_sight)
        : grid_{low, high}, sight_{sight} {
        reset_fields();
    }
    Pathfinder(const Pathfinder&) = delete;
    Pathfinder& operator=(const Pathfinder&) = delete;

    void add_obstacle(glm::vec2 from, glm::vec2 to, float radius = 0);

    [[nodiscard]] const ClearanceGrid& grid() const { return grid_; }

    /// The place to head for now: the goal itself if the way is straight. None if no way leads there.
    [[nodiscard]] std::optional<glm::vec2> waypoint(glm::vec2 from, glm::vec2 goal, float radius) const;

    /// Whether a body at `from` can get to `place`, and has room there. Asking about many places costs one
    /// search.
    [[nodiscard]] bool can_stand_at(glm::vec2 from, glm::vec2 place, float radius) const;

    /// The whole way, from `from` to `goal`. Empty if there is none.
    [[nodiscard]] std::vector<glm::vec2> path(glm::vec2 from, glm::vec2 goal, float radius) const;

private:
    void reset_fields();
    [[nodiscard]] FlowField& field_to(glm::vec2 goal, float radius) const;

    ClearanceGrid grid_;
    float sight_;
    /// A cache, the last used first. What it holds changes no answer.
    mutable std::array<FlowField, 6> fields_;
};

}  // namespace nav
