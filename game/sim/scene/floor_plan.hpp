#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "engine/physics/outline.hpp"
#include "game/sim/basics/geometry.hpp"

namespace sim {

/// What lies beyond a shore.
enum class Deep : std::uint8_t { water, lava, pit };

/// A named point or path, which monsters can go to or patrol.
struct Mark {
    std::string name;
    std::vector<Vec> points;  ///< At least one.
    bool is_closed = false;

    void hash_into(auto& hasher) const { hasher.add(name, points, is_closed); }
};

/// The shape of a room.
struct FloorPlan {
    physics::Box bounds;
    std::vector<physics::Outline> walls;   ///< One of them is the hollow that the room lies in.
    std::vector<physics::Outline> shores;  ///< Round all that is deep, which stops only those who walk.
    std::vector<physics::Outline> lava;    ///< The parts within the shores that are not water.
    std::vector<physics::Outline> pits;
    std::vector<physics::Circle> pillars;
    std::vector<Mark> marks;
    Vec hero{};                                            ///< Where he starts.
    float sight = std::numeric_limits<float>::infinity();  ///< How far ahead a walker looks for obstacles.

    /// Whether the point is outside the room, or in a wall or a pillar.
    [[nodiscard]] bool is_solid(Vec point) const;
    [[nodiscard]] bool is_flooded(Vec point) const { return physics::winding_number(shores, point) > 0; }
    /// Null if none has that name.
    [[nodiscard]] const Mark* find_mark(std::string_view name) const;
    /// Of a point that is flooded.
    [[nodiscard]] Deep deep_at(Vec point) const;
};

}  // namespace sim
