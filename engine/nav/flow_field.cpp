#include "engine/nav/flow_field.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <numbers>
#include <utility>

namespace nav {

void FlowField::reset(const ClearanceGrid& grid) {
    grid_ = nullptr;
    nodes_.reserve(grid.node_count());
    frontier_.reserve(static_cast<std::size_t>(grid.columns()) * 16);
}

void FlowField::aim(const ClearanceGrid& grid, int goal_node, float radius) {
    grid_ = &grid;
    goal_ = goal_node;
    radius_ = radius;
    nodes_.assign(grid.node_count(), {});
    frontier_.assign(1, {0, goal_node});
    nodes_[goal_node] = {0, goal_node};
}

std::optional<int> FlowField::next_node(int node) {
    while (!nodes_[node].settled && !frontier_.empty()) settle_nearest();
    return nodes_[node].settled ? std::optional{nodes_[node].next} : std::nullopt;
}

void FlowField::settle_nearest() {
    std::ranges::pop_heap(frontier_, std::greater{});
    const auto [cost, node] = frontier_.back();
    frontier_.pop_back();
    if (std::exchange(nodes_[node].settled, true)) return;

    const float here = grid_->clearance(node);
    // Only a goal that hugs a wall may be reached through places too tight to stand in.
    const bool leaving_goal = here < radius_ && (node == goal_ || grid_->clearance(nodes_[node].next) < here);
    if (here < radius_ && !leaving_goal) return;

    const int row = grid_->columns();
    const std::array offsets{-1, 1, -row, row, -row - 1, -row + 1, row - 1, row + 1};
    for (std::size_t index = 0; index < offsets.size(); ++index) {
        const bool diagonal = index >= 4;
        const int neighbour = node + offsets[index];
        const float there = grid_->clearance(neighbour);
        // If the two nodes' clear discs overlap, nothing lies between them.
        const float gap = ClearanceGrid::spacing * (diagonal ? std::numbers::sqrt2_v<float> : 1);
        if (there <= 0 || here + there <= gap) continue;

        const int scrape = there < radius_ + ClearanceGrid::spacing / 2 ? 6 : 0;
        const int total = cost + (diagonal ? 14 : 10) + scrape;
        if (total >= nodes_[neighbour].cost) continue;
        nodes_[neighbour] = {total, node};
        frontier_.emplace_back(total, neighbour);
        std::ranges::push_heap(frontier_, std::greater{});
    }
}

}  // namespace nav
