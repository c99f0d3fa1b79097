#pragma once

#include <functional>
#include <span>
#include <vector>

#include <glm/vec2.hpp>

namespace physics {

/// A closed run of corners. With y pointing down, it goes clockwise round what is solid.
using Outline = std::vector<glm::vec2>;

struct Box {
    glm::vec2 low{};
    glm::vec2 high{};

    [[nodiscard]] glm::vec2 size() const { return high - low; }
    [[nodiscard]] glm::vec2 centre() const { return (low + high) / 2.0F; }
    [[nodiscard]] bool contains(glm::vec2 point) const {
        return point.x >= low.x && point.y >= low.y && point.x <= high.x && point.y <= high.y;
    }
};

struct Circle {
    glm::vec2 centre{};
    float radius = 0;
};

/// A solid box. One too thin for Box2D to tell its corners apart is made just thick enough.
[[nodiscard]] Outline solid_box(Box box);

/// A box that is open inside and solid all round.
[[nodiscard]] Outline hollow_box(Box box);

/// The borders between the solid and open cells of a grid, in cells, with straight runs joined so that
/// nothing catches on a seam. `solid` is also asked about the ring of cells round the grid, which must all
/// agree.
[[nodiscard]] std::vector<Outline> trace_outlines(glm::ivec2 size,
                                                  const std::function<bool(glm::ivec2)>& solid);

/// How many solids the point is in, less how many hollows.
[[nodiscard]] int winding_number(std::span<const Outline> outlines, glm::vec2 point);

}  // namespace physics
