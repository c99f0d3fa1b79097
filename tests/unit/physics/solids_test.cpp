#include <algorithm>
#include <cmath>
#include <random>
#include <vector>

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include "engine/physics/world.hpp"

namespace physics {
namespace {

constexpr Layers walls = 1;
constexpr Layers movers = 2;
constexpr Filter meets_all{movers, walls | movers};
constexpr float step_seconds = 1.0F / 60;

/// A grid of random cells, solid all round.
class Cave {
public:
    static constexpr int side = 10;

    explicit Cave(unsigned seed) {
        std::mt19937 chance{seed};
        for (int cell = 0; cell < side * side; ++cell) cells_.push_back(chance() % 10 < 3);
        outlines = trace_outlines({side, side}, [this](glm::ivec2 cell) { return is_solid(cell); });
        for (const Outline& outline : outlines) world.add_solid(outline, walls);
        for (int cell = 0; cell < side * side; ++cell) {
            if (!cells_[cell]) open_places.push_back(glm::vec2{glm::ivec2{cell % side, cell / side}} + 0.5F);
        }
        std::ranges::shuffle(open_places, chance);
    }

    [[nodiscard]] bool is_solid(glm::ivec2 cell) const {
        return cell.x < 0 || cell.y < 0 || cell.x >= side || cell.y >= side || cells_[cell.y * side + cell.x];
    }
    [[nodiscard]] bool buries(glm::vec2 point) const { return is_solid(glm::ivec2{glm::floor(point)}); }

    std::vector<Outline> outlines;
    std::vector<glm::vec2> open_places;
    World world;

private:
    std::vector<bool> cells_;
};

glm::vec2 random_way(std::mt19937& chance) {
    const float angle = std::uniform_real_distribution<float>{0, 6.283F}(chance);
    return {std::cos(angle), std::sin(angle)};
}

TEST(Outlines, EncloseExactlyTheSolidCellsAndTurnAtEveryCorner) {
    for (unsigned seed = 0; seed < 50; ++seed) {
        const Cave cave{seed};
        for (int cell = 0; cell < Cave::side * Cave::side; ++cell) {
            const glm::ivec2 at{cell % Cave::side, cell / Cave::side};
            ASSERT_EQ(winding_number(cave.outlines, glm::vec2{at} + 0.5F), cave.is_solid(at) ? 0 : -1)
                << seed;
        }
        for (const Outline& outline : cave.outlines) {
            for (std::size_t corner = 0; corner < outline.size(); ++corner) {
                const glm::vec2 at = outline[(corner + 1) % outline.size()];
                ASSERT_EQ(glm::dot(at - outline[corner], outline[(corner + 2) % outline.size()] - at), 0)
                    << seed;
            }
        }
    }
}

TEST(Rays, StopAtTheFirstSolidWithANormalThatFacesThem) {
    std::mt19937 chance{1};
    for (unsigned seed = 0; seed < 10; ++seed) {
        const Cave cave{seed};
        for (const glm::vec2 from : cave.open_places) {
            const glm::vec2 way = random_way(chance);
            const std::optional<RayHit> hit = cave.world.cast_ray(from, from + way * 20.0F, walls);
            ASSERT_TRUE(hit);
            ASSERT_LT(glm::dot(hit->normal, way), 0);
            ASSERT_TRUE(cave.buries(hit->point - hit->normal * 0.001F));
            for (int part = 0; part < 50; ++part)
                ASSERT_FALSE(cave.buries(glm::mix(from, hit->point, static_cast<float>(part) / 50)));
            ASSERT_FALSE(cave.world.cast_ray(from, from + way * 20.0F, movers));
            ASSERT_FALSE(cave.world.cast_ray(from, from, walls));
        }
    }
}

TEST(Bodies, NeverEnterASolidHoweverFastOrHardShoved) {
    std::mt19937 chance{1};
    for (unsigned seed = 0; seed < 10; ++seed) {
        Cave cave{seed};
        std::vector<Body> bodies;
        for (int number = 0; number < 16; ++number) {
            const float mass = number % 2 == 0 ? 1 : 30;
            bodies.push_back(cave.world.add_body({{cave.open_places[number], 0.35F}, mass, meets_all}));
        }
        std::vector<glm::vec2> wishes(bodies.size());
        for (int tick = 0; tick < 300; ++tick) {
            wishes[chance() % wishes.size()] = random_way(chance) * (chance() % 3 == 0 ? 50.0F : 13.0F);
            for (std::size_t number = 0; number < bodies.size(); ++number)
                bodies[number].set_velocity(wishes[number]);
            cave.world.step(step_seconds);
            for (const Body& body : bodies) ASSERT_FALSE(cave.buries(body.position())) << seed << ' ' << tick;
        }
    }
}

TEST(Bodies, RunIntoAWallOnlyHeadOnAndOnlyIfTheyMeetItsLayer) {
    World world;
    world.add_solid(solid_box({{1, -50}, {1, 50}}), walls);
    Body solid = world.add_body({{{0, 0}, 0.5F}, 1, meets_all});
    Body ghost = world.add_body({{{0, 9}, 0.5F}, 1, meets_all});
    ghost.set_filter({movers, 0});
    for (int tick = 0; tick < 60; ++tick) {
        for (Body* body : {&solid, &ghost}) body->set_velocity({3, 0});
        world.step(step_seconds);
    }
    EXPECT_TRUE(solid.ran_into(walls, {1, 0}));
    EXPECT_FALSE(solid.ran_into(walls, {0, 1}));
    EXPECT_FALSE(solid.ran_into(movers, {1, 0}));
    EXPECT_NEAR(ghost.position().x, 3, 0.001);
}

TEST(Bodies, MoveTheSameWithAndWithoutAShape) {
    World world;
    Body solid = world.add_body({{{0, 0}, 0.5F}, 1, {movers, walls}});
    Body changing = world.add_body({{{0, 0}, 0.5F}, 1, {movers, 0}});
    std::mt19937 chance{1};
    for (int tick = 0; tick < 200; ++tick) {
        const Body passer_by = world.add_body({{{9, 9}, 0.5F}, 1, {movers, 0}});
        const glm::vec2 velocity = random_way(chance) * (tick % 50 == 0 ? 300.0F : 5.0F);
        if (tick % 2 == 0) {
            for (Body* body : {&solid, &changing}) body->set_velocity(velocity);
        }
        changing.set_filter({movers, chance() % 2 == 0 ? walls : Layers{0}});
        for (Body* body : {&solid, &changing}) body->set_velocity(body->velocity());
        world.step(step_seconds);
        ASSERT_EQ(changing.position(), solid.position()) << tick;
        ASSERT_EQ(passer_by.position(), glm::vec2(9, 9));
    }
}

}  // namespace
}  // namespace physics
