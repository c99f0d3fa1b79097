#include <algorithm>
#include <cmath>
#include <random>
#include <vector>

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include "engine/nav/crowd_grid.hpp"
#include "engine/nav/pathfinder.hpp"

namespace nav {
namespace {

constexpr float yard_side = 12;

struct Obstacle {
    glm::vec2 from;
    glm::vec2 to;
    float radius = 0;

    [[nodiscard]] float distance(glm::vec2 point) const {
        const glm::vec2 line = to - from;
        const float along = from == to ? 0 : glm::dot(point - from, line) / glm::dot(line, line);
        return std::max(0.0F, glm::distance(point, from + line * std::clamp(along, 0.0F, 1.0F)) - radius);
    }
};

/// A fenced square, with thin walls and pillars strewn over it.
struct Yard {
    explicit Yard(unsigned seed) : chance{seed} {
        const glm::vec2 east{yard_side, 0};
        const glm::vec2 south{0, yard_side};
        obstacles = {{{}, east}, {{}, south}, {east, east + south}, {south, east + south}};
        for (int count = 0; count < 3; ++count) {
            const glm::vec2 pillar = anywhere();
            obstacles.push_back({pillar, pillar, 0.5F});
            obstacles.push_back({anywhere(), anywhere()});
        }
        for (const Obstacle& obstacle : obstacles)
            ways.add_obstacle(obstacle.from, obstacle.to, obstacle.radius);
    }

    glm::vec2 anywhere() {
        std::uniform_real_distribution<float> coordinate{0, yard_side};
        return {coordinate(chance), coordinate(chance)};
    }

    glm::vec2 open_place(float room) {
        glm::vec2 place = anywhere();
        while (clearance(place) < room) place = anywhere();
        return place;
    }

    [[nodiscard]] float clearance(glm::vec2 point) const {
        float least = ClearanceGrid::most_clearance;
        for (const Obstacle& obstacle : obstacles) least = std::min(least, obstacle.distance(point));
        return least;
    }

    [[nodiscard]] float least_clearance(glm::vec2 from, glm::vec2 to) const {
        const int steps = static_cast<int>(glm::distance(from, to) / 0.05F) + 1;
        float least = clearance(from);
        for (int step = 1; step <= steps; ++step)
            least = std::min(least, clearance(glm::mix(from, to, static_cast<float>(step) / steps)));
        return least;
    }

    std::mt19937 chance;
    std::vector<Obstacle> obstacles;
    Pathfinder ways{{}, glm::vec2{yard_side}};
};

/// A plain breadth-first search, four ways, over the nodes with room to stand. -1 where it never gets.
std::vector<int> steps_from(const ClearanceGrid& grid, int goal, float radius) {
    std::vector<int> steps(grid.node_count(), -1);
    std::vector queue{goal};
    steps[goal] = 0;
    for (std::size_t head = 0; head < queue.size(); ++head) {
        for (const int offset : {-1, 1, -grid.columns(), grid.columns()}) {
            const int next = queue[head] + offset;
            if (steps[next] >= 0 || grid.clearance(next) < radius) continue;
            steps[next] = steps[queue[head]] + 1;
            queue.push_back(next);
        }
    }
    return steps;
}

TEST(ClearanceGrid, AClearLineCrossesNoObstacle) {
    int clear_lines = 0;
    for (unsigned seed = 0; seed < 20; ++seed) {
        Yard yard{seed};
        for (int trial = 0; trial < 30; ++trial) {
            const glm::vec2 from = yard.open_place(0.4F);
            const glm::vec2 to = yard.open_place(0.4F);
            if (!yard.ways.grid().is_clear(from, to, 0.4F)) continue;
            ASSERT_GT(yard.least_clearance(from, to), 0.1F) << seed;
            ++clear_lines;
        }
    }
    EXPECT_GT(clear_lines, 50);
}

/// An obstacle with a radius below zero changes no node. But it leaves `plain` no open box, so that grid
/// reads its nodes all along every line.
TEST(ClearanceGrid, CrossingOpenGroundUnreadChangesNoAnswer) {
    constexpr float side = 60;
    std::mt19937 chance{1};
    const auto anywhere = [&] {
        std::uniform_real_distribution<float> coordinate{0, side};
        return glm::vec2{coordinate(chance), coordinate(chance)};
    };
    int blocked = 0;
    for (int room = 0; room < 30; ++room) {
        ClearanceGrid quick{{}, glm::vec2{side}};
        for (int count = 0; count < 3; ++count) {
            const glm::vec2 place = anywhere();
            quick.add_obstacle(place, glm::mix(place, anywhere(), 0.2F), static_cast<float>(count) / 2);
        }
        ClearanceGrid plain = quick;
        plain.add_obstacle({}, glm::vec2{side}, -ClearanceGrid::most_clearance);
        for (int trial = 0; trial < 2'000; ++trial) {
            const glm::vec2 from = anywhere();
            const glm::vec2 to = trial % 10 == 0 ? glm::vec2{from.x, anywhere().y} : anywhere();
            ASSERT_EQ(quick.clearance_at(from), plain.clearance_at(from));
            ASSERT_EQ(quick.is_clear(from, to, 0.4F), plain.is_clear(from, to, 0.4F));
            blocked += quick.is_clear(from, to, 0.4F) ? 0 : 1;
        }
    }
    EXPECT_GT(blocked, 3'000);
}

TEST(FlowField, FindsEveryWayThatAPlainSearchDoesAndLittleLonger) {
    constexpr float radius = 0.4F;
    for (unsigned seed = 0; seed < 10; ++seed) {
        Yard yard{seed};
        const ClearanceGrid& grid = yard.ways.grid();
        const int goal = grid.node_near(yard.open_place(1));
        const std::vector<int> steps = steps_from(grid, goal, radius);
        FlowField field;
        field.aim(grid, goal, radius);
        for (int start = 0; start < std::ssize(steps); ++start) {
            if (steps[start] < 0) continue;
            int taken = 0;
            for (int node = start; node != goal; ++taken) {
                ASSERT_TRUE(field.next_node(node)) << seed;
                node = *field.next_node(node);
                // It pays up to three fifths more to keep off the walls.
                ASSERT_LE(taken * 10, steps[start] * 16) << seed;
            }
        }
    }
}

TEST(FlowField, AnswersDoNotDependOnWhatWasAskedBefore) {
    Yard yard{1};
    const ClearanceGrid& grid = yard.ways.grid();
    FlowField used;
    for (int aim = 0; aim < 20; ++aim) {
        const int goal = grid.node_near(yard.open_place(1));
        used.aim(grid, goal, 0.4F);
        for (int trial = 0; trial < 1 + aim % 5; ++trial) {
            const int node = grid.node_near(yard.anywhere());
            FlowField fresh;
            fresh.aim(grid, goal, 0.4F);
            ASSERT_EQ(used.next_node(node), fresh.next_node(node));
        }
    }
}

TEST(Pathfinder, FollowingWaypointsArrivesWithoutTouchingAnObstacle) {
    int arrivals = 0;
    for (unsigned seed = 0; seed < 60; ++seed) {
        Yard yard{seed};
        const float radius = seed % 2 == 0 ? 0.35F : 0.7F;
        const glm::vec2 goal = yard.open_place(radius);
        glm::vec2 place = yard.open_place(radius);
        if (!yard.ways.waypoint(place, goal, radius)) continue;
        for (int step = 0; glm::distance(place, goal) > 0.1F; ++step) {
            const std::optional<glm::vec2> waypoint = yard.ways.waypoint(place, goal, radius);
            ASSERT_TRUE(waypoint) << seed;
            ASSERT_LT(step, 1500) << seed;
            place += glm::normalize(*waypoint - place) * 0.05F;
            ASSERT_GT(yard.clearance(place), 0.1F) << seed;
        }
        ++arrivals;
    }
    EXPECT_GT(arrivals, 30);
}

TEST(Pathfinder, AGapLetsThroughOnlyThoseWhoFit) {
    Pathfinder ways{{0, 0}, {10, 10}};
    ways.add_obstacle({5, -1}, {5, 4.4F});
    ways.add_obstacle({5, 5.6F}, {5, 11});
    EXPECT_FALSE(ways.path({2, 2}, {8, 2}, 0.4F).empty());
    EXPECT_TRUE(ways.path({2, 2}, {8, 2}, 0.7F).empty());
    ways.add_obstacle({5, 4}, {5, 6});
    EXPECT_FALSE(ways.waypoint({2, 2}, {8, 2}, 0.4F));
}

TEST(Pathfinder, WithShortSightABodyGoesStraightAndTurnsInTime) {
    constexpr float sight = 5;
    const Obstacle pillar{{20, 5}, {20, 5}, 1};
    Pathfinder ways{{0, 0}, {40, 10}, sight};
    ways.add_obstacle(pillar.from, pillar.to, pillar.radius);
    const glm::vec2 goal{38, 5};
    glm::vec2 place{2, 5};
    for (int step = 0; glm::distance(place, goal) > 0.1F; ++step) {
        const glm::vec2 waypoint = ways.waypoint(place, goal, 0.4F).value();
        ASSERT_TRUE(waypoint == goal || pillar.distance(place) < sight + 1);
        place += glm::normalize(waypoint - place) * 0.05F;
        ASSERT_GT(pillar.distance(place), 0.3F);
        ASSERT_LT(step, 800);
    }
}

TEST(CrowdGrid, APileSpreadsOutAndNobodyExceedsFullSpeed) {
    constexpr float space = 0.4F;
    std::vector<glm::vec2> places(10, {5, 5});
    for (std::size_t member = 0; member < places.size(); member += 3) places[member].y += 0.01F;
    CrowdGrid crowd{{0, 0}, {10, 10}};
    for (int tick = 0; tick < 300; ++tick) {
        crowd.clear();
        for (const glm::vec2 place : places) crowd.add(place, space);
        for (int member = 0; member < std::ssize(places); ++member) {
            ASSERT_LE(glm::length(crowd.steer(member, {0, 1})), 1.001F);
            places[member] += crowd.steer(member, {}) * 0.05F;
        }
    }
    for (std::size_t one = 0; one < places.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other)
            EXPECT_GT(glm::distance(places[one], places[other]), space * 1.9F);
    }
}

}  // namespace
}  // namespace nav
