#pragma once

#include <optional>

#include "engine/nav/pathfinder.hpp"
#include "engine/physics/world.hpp"
#include "game/sim/scene/floor_plan.hpp"

namespace sim {

namespace layer {
inline constexpr physics::Layers wall = 1U << 0U;
inline constexpr physics::Layers shore = 1U << 1U;
inline constexpr physics::Layers hero = 1U << 2U;
inline constexpr physics::Layers solid = 1U << 3U;   ///< Ordinary monsters, pots and crates.
inline constexpr physics::Layers slight = 1U << 4U;  ///< The swarm and those who fly.
inline constexpr physics::Layers ghost = 1U << 5U;   ///< Echoes and the buried, which meet no bodies.
inline constexpr physics::Layers ground = wall | shore;
}  // namespace layer

/// The room as something to bump into, see through and find a way round.
class Terrain {
public:
    explicit Terrain(const FloorPlan& plan);

    void add_wall(const physics::Outline& outline);
    void add_pillar(physics::Circle pillar);

    /// The room as it now is, with any walls that were added.
    [[nodiscard]] const FloorPlan& plan() const { return plan_; }

    [[nodiscard]] physics::World& physics() { return physics_; }
    [[nodiscard]] const physics::World& physics() const { return physics_; }

    [[nodiscard]] const nav::Pathfinder& ways(bool flying) const {
        return flying && by_air_ ? *by_air_ : on_foot_;
    }

    [[nodiscard]] std::optional<physics::RayHit> first_wall(Vec from, Vec to) const {
        return physics_.cast_ray(from, to, layer::wall);
    }
    [[nodiscard]] bool in_sight(Vec from, Vec to) const { return !first_wall(from, to); }

    /// How far a ray goes before it meets something on those layers, up to `most`.
    [[nodiscard]] float free_length(Vec from, Vec direction, float most,
                                    physics::Layers layers = layer::wall) const;

private:
    void build_wall(const physics::Outline& outline);

    FloorPlan plan_;
    physics::World physics_;
    nav::Pathfinder on_foot_;
    std::optional<nav::Pathfinder> by_air_;  ///< Only where there is something to fly over.
};

}  // namespace sim
