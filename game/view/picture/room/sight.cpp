#include <cmath>

#include <glm/gtc/constants.hpp>

#include "game/sim/monsters/monster.hpp"
#include "game/view/picture/room/shapes.hpp"

namespace view {
namespace {

/// Dots on arcs round the monster, which end where a wall hides the floor.
void draw_cone(const Frame& frame, const sim::Monster& monster) {
    constexpr float dot_gap = 0.25F;
    constexpr float degrees_between_rays = 4;
    const float half = monster.basics.sight_degrees / 2;
    const int rays_a_side = static_cast<int>(half / degrees_between_rays);
    const gfx::Point feet = frame.feet(monster);
    // In a puzzle it looks only between its turns.
    const sim::Vec ahead =
        monster.species.look.is_in_a_puzzle
            ? sim::rotated({1, 0},
                           std::round(std::atan2(monster.aim.y, monster.aim.x) / glm::half_pi<float>()) * 90)
            : monster.aim;
    for (int ray = -rays_a_side; ray <= rays_a_side; ++ray) {
        const sim::Vec way = sim::rotated(ahead, half * share_of(ray, std::max(1, rays_a_side)));
        const float length =
            monster.scene().terrain().free_length(monster.position, way, monster.basics.notice_range);
        const bool is_an_edge = std::abs(ray) == rays_a_side;
        for (int dot = 2; static_cast<float>(dot) * dot_gap < length; ++dot) {
            if (!is_an_edge && dot % 2 == 1) continue;
            const gfx::Point at = feet + snapped(way * static_cast<float>(dot) * dot_gap * pixels_per_metre);
            const gfx::Rect spot{at.x - 1, at.y - 1, 2, 2};
            gfx::fill(frame.canvas, spot.grown(1), unlit(colors::ink, is_an_edge ? 130 : 70));
            gfx::fill(frame.canvas, spot, unlit(colors::sand[0], is_an_edge ? 230 : 140));
        }
    }
}

}  // namespace

void draw_cones_of_sight(const Frame& frame, const sim::World& world) {
    if (world.mode().has_swarm()) return;
    for (const sim::Monster* monster : world.monsters()) {
        const int reach = static_cast<int>(monster->basics.notice_range * pixels_per_metre);
        if (monster->basics.sight_degrees < 360 && monster->species.look.shows_sight && monster->alive() &&
            Frame::shows(frame.feet(*monster), reach))
            draw_cone(frame, *monster);
    }
}

}  // namespace view
