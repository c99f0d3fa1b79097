#include "game/sim/scene/terrain.hpp"

#include <utility>

namespace sim {
namespace {

void obstruct(nav::Pathfinder& ways, const physics::Outline& outline) {
    Vec from = outline.back();
    for (const Vec to : outline) ways.add_obstacle(std::exchange(from, to), to);
}

}  // namespace

Terrain::Terrain(const FloorPlan& plan)
    : plan_{plan}, on_foot_{plan.bounds.low, plan.bounds.high, plan.sight} {
    if (!plan.shores.empty()) by_air_.emplace(plan.bounds.low, plan.bounds.high);
    for (const physics::Outline& wall : plan.walls) build_wall(wall);
    for (const physics::Circle pillar : plan.pillars) add_pillar(pillar);
    for (const physics::Outline& shore : plan.shores) {
        physics_.add_solid(shore, layer::shore);
        obstruct(on_foot_, shore);
    }
}

void Terrain::add_wall(const physics::Outline& outline) {
    plan_.walls.push_back(outline);
    build_wall(outline);
}

void Terrain::build_wall(const physics::Outline& outline) {
    physics_.add_solid(outline, layer::wall);
    obstruct(on_foot_, outline);
    if (by_air_) obstruct(*by_air_, outline);
}

void Terrain::add_pillar(physics::Circle pillar) {
    physics_.add_solid(pillar, layer::wall);
    on_foot_.add_obstacle(pillar.centre, pillar.centre, pillar.radius);
    if (by_air_) by_air_->add_obstacle(pillar.centre, pillar.centre, pillar.radius);
}

float Terrain::free_length(Vec from, Vec direction, float most, physics::Layers layers) const {
    const auto hit = physics_.cast_ray(from, from + direction * most, layers);
    return hit ? glm::distance(from, hit->point) : most;
}

}  // namespace sim
