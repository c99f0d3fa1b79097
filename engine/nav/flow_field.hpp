#pragma once

#include <array>
#include <cstdint>
#include <optional>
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
    /// Spreads from all nodes whose cost is `cost_`, and goes on to the next cost.
    void spread();
    void spread_from(int node);

    /// The cheapest way found from a node: its cost times 8, plus the number of its first step. So of two
    /// ways the lesser is the better, in whichever order they are found.
    using Way = int;
    static constexpr Way no_way = INT32_MAX;
    static constexpr unsigned lists = 16;

    const ClearanceGrid* grid_ = nullptr;
    int goal_ = 0;
    float radius_ = 0;
    std::array<int, 8> steps_{};  ///< What each adds to a node's number. The diagonals come first.
    std::vector<Way> ways_;
    int first_reached_ = 0;  ///< Only the nodes from here to `last_reached_` need clearing for a new goal.
    int last_reached_ = -1;

    /// The nodes to spread from, by their cost modulo `lists`. No step costs as much as that.
    std::vector<std::vector<int>> frontier_ = std::vector<std::vector<int>>(lists);
    std::size_t frontier_size_ = 0;
    int cost_ = 0;  ///< Ways that cost no more than this are final.
};

}  // namespace nav
