#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "engine/nav/clearance_grid.hpp"

namespace nav {

/// The shortest ways to one goal, from everywhere, for bodies of one size. It spreads from the goal only as
/// far as it has been asked about, and its answers do not depend on what was asked before.
class FlowField {
public:
    /// Aims at nothing, and makes room so that no later `aim` on this grid allocates.
    void reset(const ClearanceGrid& grid);

    /// The grid must outlive the field, or its next `aim`.
    void aim(const ClearanceGrid& grid, int goal_node, float radius);

    [[nodiscard]] bool is_aimed(const ClearanceGrid& grid, int goal_node, float radius) const {
        return grid_ == &grid && goal_ == goal_node && radius_ == radius;
    }

    /// The next node on the way, which for the goal is itself. None if no way leads there.
    [[nodiscard]] std::optional<int> next_node(int node);

private:
    void settle_nearest();

    static constexpr int unsettled = -1;

    struct Node {
        int cost = INT32_MAX;
        int next = unsettled;
        bool settled = false;
    };

    const ClearanceGrid* grid_ = nullptr;
    int goal_ = 0;
    float radius_ = 0;
    std::vector<Node> nodes_;
    std::vector<std::pair<int, int>> frontier_;  ///< A heap of cost and node.
};

}  // namespace nav
