#include "engine/nav/flow_field.hpp"

#include <algorithm>
#include <numbers>

namespace nav {
namespace {

constexpr int step_count = 8;
constexpr int straight_cost = 5;
constexpr int diagonal_cost = 7;
constexpr int scrape_cost = 3;  ///< Added near a wall.

}  // namespace

void FlowField::reset(const ClearanceGrid& grid) {
    grid_ = nullptr;
    ways_.reserve(grid.node_count());
    for (std::vector<int>& nodes : frontier_) nodes.reserve(static_cast<std::size_t>(grid.columns()) * 4);
}

void FlowField::aim(const ClearanceGrid& grid, int goal_node, float radius) {
    std::fill(ways_.begin() + first_reached_, ways_.begin() + (last_reached_ + 1), no_way);
    ways_.resize(grid.node_count(), no_way);
    for (std::vector<int>& nodes : frontier_) nodes.clear();

    const int row = grid.columns();
    steps_ = {-row - 1, -row + 1, row - 1, row + 1, -row, -1, 1, row};
    grid_ = &grid;
    goal_ = first_reached_ = last_reached_ = goal_node;
    radius_ = radius;
    ways_[goal_] = cost_ = 0;
    frontier_.front().push_back(goal_);
    frontier_size_ = 1;
}

std::optional<int> FlowField::next_node(int node) {
    while (ways_[node] / step_count > cost_ && frontier_size_ > 0) spread();
    if (ways_[node] == no_way) return std::nullopt;
    return node == goal_ ? node : node + steps_[ways_[node] % step_count];
}

void FlowField::spread() {
    std::vector<int>& nodes = frontier_[cost_ % lists];
    for (const int node : nodes) {
        if (ways_[node] / step_count == cost_) spread_from(node);  // Otherwise a cheaper way was found since.
    }
    frontier_size_ -= nodes.size();
    nodes.clear();
    ++cost_;
}

void FlowField::spread_from(int node) {
    const float here = grid_->clearance(node);
    // A place too tight to stand in is used only to get away from a goal that is close to a wall.
    if (here < radius_ && node != goal_ && grid_->clearance(node + steps_[ways_[node] % step_count]) >= here)
        return;

    first_reached_ = std::min(first_reached_, node + steps_[0]);
    last_reached_ = std::max(last_reached_, node - steps_[0]);
    for (int step = 0; step < step_count; ++step) {
        const bool diagonal = step < 4;
        const int neighbour = node - steps_[step];
        const Way known = ways_[neighbour];
        Way way = (cost_ + (diagonal ? diagonal_cost : straight_cost)) * step_count + step;
        if (way >= known) continue;

        const float there = grid_->clearance(neighbour);
        // If the two nodes' clear discs overlap, nothing lies between them.
        const float gap = ClearanceGrid::spacing * (diagonal ? std::numbers::sqrt2_v<float> : 1);
        if (there <= 0 || here + there <= gap) continue;
        if (there < radius_ + ClearanceGrid::spacing / 2) way += scrape_cost * step_count;

        ways_[neighbour] = std::min(way, known);
        if (way / step_count >= known / step_count) continue;
        frontier_[way / step_count % lists].push_back(neighbour);
        ++frontier_size_;
    }
}

}  // namespace nav
