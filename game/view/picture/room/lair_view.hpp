#pragma once

#include <vector>

#include "engine/gfx/lighting.hpp"
#include "game/sim/dungeon/fixtures.hpp"
#include "game/sim/world/world.hpp"
#include "game/view/picture/art.hpp"
#include "game/view/picture/canvas.hpp"

namespace view {

/// The vents of a boss's room: the cracks that open as its phases begin, and their fire.
class Vents {
public:
    /// Call after each tick.
    void follow(const sim::World& world);

    void draw_cracks(const Frame& frame, const sim::World& world) const;
    void draw_flames(const Frame& frame, float flashes) const;
    void add_lights(const Frame& frame, const sim::World& world, float flashes,
                    std::vector<gfx::Light>& lights) const;

    /// The share of them that is open, from 0 to 1.
    [[nodiscard]] float heat(const sim::World& world) const;

private:
    struct Flare {
        sim::Area area;
        int began_at;
    };

    /// From 0, sealed, to 1.
    [[nodiscard]] float openness(const sim::World& world, const sim::FixturePlan& vent) const;

    int phase_began_at_ = -1000;
    std::vector<Flare> flares_;
};

/// It shows the hero until it wakes, and then the room's boss.
void draw_glass(const Frame& frame, const Art& art, const sim::Fixture& glass);

}  // namespace view
