#pragma once

#include <cstddef>
#include <limits>
#include <vector>

#include <glm/vec2.hpp>

namespace nav {

inline constexpr float unlimited_sight = std::numeric_limits<float>::infinity();

/// How far the nearest obstacle is, sampled at nodes half a metre apart. One grid serves bodies of any size.
class ClearanceGrid {
public:
    static constexpr float spacing = 0.5F;
    static constexpr float most_clearance = 4;

    ClearanceGrid(glm::vec2 low, glm::vec2 high);

    /// A line, thickened by `radius`. With both ends alike it is a disc.
    void add_obstacle(glm::vec2 from, glm::vec2 to, float radius = 0);

    /// Between the nodes it is interpolated.
    [[nodiscard]] float clearance_at(glm::vec2 point) const {
        return open_.contains(point) ? most_clearance : interpolated(point);
    }

    /// Whether a body can go straight there, judged by the first `sight` metres. The answer may be no for a
    /// line that only just passes.
    [[nodiscard]] bool is_clear(glm::vec2 from, glm::vec2 to, float radius,
                                float sight = unlimited_sight) const;

    // Nodes are numbered row by row. Those on the rim have no clearance, so no way leads off the grid.

    [[nodiscard]] int columns() const { return size_.x; }
    [[nodiscard]] std::size_t node_count() const { return clearance_.size(); }
    [[nodiscard]] float clearance(int node) const { return clearance_[node]; }
    [[nodiscard]] glm::vec2 position(int node) const;

    /// Of the four nodes round a point, the one with most clearance. No thin wall lies between them.
    [[nodiscard]] int node_near(glm::vec2 point) const;

private:
    struct Box {
        glm::vec2 low;
        glm::vec2 high;

        [[nodiscard]] bool contains(glm::vec2 point) const {
            return point.x > low.x && point.y > low.y && point.x < high.x && point.y < high.y;
        }
    };

    [[nodiscard]] float interpolated(glm::vec2 point) const;

    /// In nodes from the first, kept inside the rim.
    [[nodiscard]] glm::vec2 grid_place(glm::vec2 point) const;

    glm::vec2 origin_;
    glm::ivec2 size_;
    glm::vec2 last_place_{size_ - 3};
    std::vector<float> clearance_;
    Box open_;  ///< No obstacle is near this part of the grid, so a line crosses it without reading any node.
};

}  // namespace nav
