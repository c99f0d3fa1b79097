#include "engine/physics/outline.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include <glm/common.hpp>

namespace physics {
namespace {

/// A cell's four sides, clockwise from the top: the corner where each starts, and where it runs.
struct CellSide {
    glm::ivec2 corner;
    glm::ivec2 along;

    [[nodiscard]] glm::ivec2 outward() const { return {along.y, -along.x}; }
};

const std::array<CellSide, 4> cell_sides{
    {{{0, 0}, {1, 0}}, {{1, 0}, {0, 1}}, {{1, 1}, {-1, 0}}, {{0, 1}, {0, -1}}}};

class Tracer {
public:
    Tracer(glm::ivec2 size, const std::function<bool(glm::ivec2)>& solid)
        : size_{size}, solid_{solid}, walked_(static_cast<std::size_t>(size.x + 2) * (size.y + 2) * 4) {}

    /// Every outline runs along the top of some solid cell, so a walk starts there.
    [[nodiscard]] bool starts_outline(glm::ivec2 cell) {
        return !walked(cell, 0) && is_solid(cell) && !is_solid(cell + cell_sides.front().outward());
    }

    /// Walks with the solid on the right until the start comes round again.
    [[nodiscard]] Outline walk(glm::ivec2 cell) {
        Outline outline;
        for (int side = 0; !walked(cell, side);) {
            walked(cell, side) = true;
            const CellSide& edge = cell_sides.at(side);
            const glm::ivec2 end = cell + edge.corner + edge.along;
            if (is_solid(cell + edge.along + edge.outward())) {
                cell += edge.along + edge.outward();
                side = (side + 3) % 4;
                outline.emplace_back(end);
            } else if (is_solid(cell + edge.along)) {
                cell += edge.along;
            } else {
                side = (side + 1) % 4;
                outline.emplace_back(end);
            }
        }
        return outline;
    }

private:
    [[nodiscard]] bool is_solid(glm::ivec2 cell) const {
        return solid_(glm::clamp(cell, glm::ivec2{-1}, size_));
    }

    std::vector<bool>::reference walked(glm::ivec2 cell, int side) {
        return walked_[(static_cast<std::size_t>(cell.y + 1) * (size_.x + 2) + cell.x + 1) * 4 + side];
    }

    glm::ivec2 size_;
    const std::function<bool(glm::ivec2)>& solid_;
    std::vector<bool> walked_;
};

}  // namespace

Outline solid_box(Box box) {
    constexpr float least_thickness = 0.02F;
    const glm::vec2 padding = glm::max(least_thickness - box.size(), 0.0F) / 2.0F;
    const glm::vec2 low = box.low - padding;
    const glm::vec2 high = box.high + padding;
    return {low, {high.x, low.y}, high, {low.x, high.y}};
}

Outline hollow_box(Box box) {
    Outline outline = solid_box(box);
    std::ranges::reverse(outline);
    return outline;
}

std::vector<Outline> trace_outlines(glm::ivec2 size, const std::function<bool(glm::ivec2)>& solid) {
    Tracer tracer{size, solid};
    std::vector<Outline> outlines;
    for (int y = -1; y <= size.y; ++y) {
        for (int x = -1; x <= size.x; ++x) {
            if (tracer.starts_outline({x, y})) outlines.push_back(tracer.walk({x, y}));
        }
    }
    return outlines;
}

int winding_number(std::span<const Outline> outlines, glm::vec2 point) {
    int winding = 0;
    for (const Outline& outline : outlines) {
        glm::vec2 from = outline.back();
        for (const glm::vec2 to : outline) {
            if ((from.y <= point.y) != (to.y <= point.y)) {
                const float crossing = from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x);
                if (crossing > point.x) winding += to.y > from.y ? 1 : -1;
            }
            from = to;
        }
    }
    return winding;
}

}  // namespace physics
