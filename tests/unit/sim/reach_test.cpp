#include <algorithm>
#include <cstdlib>
#include <unordered_set>
#include <utility>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "game/sim/dungeon/horde.hpp"
#include "game/sim/hero/hero.hpp"
#include "game/sim/monsters/roster.hpp"
#include "game/sim/monsters/senses.hpp"
#include "tests/unit/game_files.hpp"
#include "tests/unit/sim/play.hpp"

// The search for a spot where the hero could stand for ever, unhurt by a monster that is after him. The
// geysers that would drive him out are turned off, so that the game's own rooms never need them.
namespace test {
namespace {

using sim::Vec;

/// The whole search is long, so only CI asks for it. Otherwise one spot in eight is tried.
std::size_t usual_stride() { return std::getenv("TELLBLADE_EVERY_SPOT") != nullptr ? 1 : 8; }

float distance_to_outline(const physics::Outline& outline, Vec place) {
    float nearest = glm::distance(outline.back(), place);
    Vec from = outline.back();
    for (const Vec to : outline) {
        const Vec side = to - from;
        const float along = std::clamp(glm::dot(place - from, side) / glm::dot(side, side), 0.0F, 1.0F);
        nearest = std::min(nearest, glm::distance(from + side * along, place));
        from = to;
    }
    return nearest;
}

/// Exact, so that the search does not depend on the grid that the monsters use.
float clearance(const sim::RoomPlan& room, Vec place) {
    const auto shrine_radius = static_cast<float>(shipped_rules()->numbers.at("shrine.radius"));
    float nearest = room.bounds.size().x;
    for (const auto* outlines : {&room.walls, &room.shores}) {
        for (const physics::Outline& outline : *outlines)
            nearest = std::min(nearest, distance_to_outline(outline, place));
    }
    for (const physics::Circle& pillar : room.pillars)
        nearest = std::min(nearest, glm::distance(pillar.centre, place) - pillar.radius);
    for (const sim::FixturePlan& fixture : room.fixtures) {
        if (fixture.kind == sim::FixtureKind::shrine)
            nearest = std::min(nearest, glm::distance(fixture.position, place) - shrine_radius);
    }
    return nearest;
}

/// Places against every wall, shore and pillar that the hero can walk to, with the far end of each nook.
std::vector<Vec> hiding_spots(const sim::RoomPlan& room) {
    constexpr float step = 1.0F / 16;
    constexpr float apart = 0.7F;
    constexpr int cells_a_row = 1 << 14;
    const auto radius = static_cast<float>(shipped_rules()->numbers.at("hero.radius"));

    struct Reached {
        glm::ivec2 cell;
        float least_spare = 0;  ///< The gap between the hero and the nearest obstacle is at least this.
    };
    std::vector<Reached> reached{{glm::ivec2{room.hero / step}}};
    std::unordered_set<int> seen;
    std::vector<Vec> edge;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (int neighbour = 0; neighbour < 9; ++neighbour) {
            const glm::ivec2 cell = reached[next].cell + glm::ivec2{neighbour % 3, neighbour / 3} - 1;
            if (!seen.insert(cell.y * cells_a_row + cell.x).second) continue;
            // Measuring is slow, and far from everything there is no need: one step changes little.
            float spare = reached[next].least_spare - 1.5F * step;
            if (spare < step) spare = clearance(room, Vec{cell} * step) - radius;
            if (spare >= 0) reached.push_back({cell, spare});
            if (spare >= 0 && spare < step) edge.push_back(Vec{cell} * step);
        }
    }
    std::vector<Vec> spots;
    std::ranges::reverse(edge);
    for (const Vec place : edge) {
        if (std::ranges::none_of(spots, [&](Vec spot) { return glm::distance(spot, place) < apart; }))
            spots.push_back(place);
    }
    return spots;
}

struct Hunter {
    std::string kind;
    int health_percent = 100;
};

/// Whether the hunter, coming from the room's entrance, hurts a hero who stands still at the spot.
bool gets_him(const Hunter& hunter, sim::RoomPlan room, Vec spot) {
    const Vec entrance = std::exchange(room.hero, spot);
    // The slowest walks a metre a second, and the first room is long.
    const int patience_ticks = std::max(3000, static_cast<int>(glm::distance(entrance, spot) * 90));
    room.spawns.clear();
    room.pens.clear();
    room.role = sim::RoomRole::none;
    std::erase_if(room.fixtures,
                  [](const sim::FixturePlan& fixture) { return fixture.kind == sim::FixtureKind::spikes; });
    sim::Simulation simulation{
        rules_with({room}, *shipped_rules()),
        {.mode = room.id == sim::horde_hall && hunter.kind == "mite" ? sim::Mode::survival : sim::Mode::map,
         .room = room.id,
         .settings = {{hunter.kind + ".give_up_range", 100},
                      {"warden.minions", 0},
                      {"horde.hall_holds", 0},
                      {"stalemate.geyser_damage", 0}}}};

    sim::World& world = simulation.world();
    sim::Monster& monster = world.spawn({hunter.kind, {entrance}});
    monster.health = monster.max_health * hunter.health_percent / 100;
    sim::alert(monster, world.hero());
    while (world.now() < patience_ticks && world.tally().damage_taken == 0) simulation.tick({});
    return world.tally().damage_taken > 0;
}

/// Each spot that is safe from one of the hunters, as text.
std::string safe_spots(const sim::RoomPlan& room, const std::vector<Hunter>& hunters,
                       std::size_t stride = usual_stride()) {
    std::string found;
    const std::vector<Vec> spots = hiding_spots(room);
    EXPECT_GT(spots.size(), 20) << room.id;
    for (std::size_t index = 0; index < spots.size(); index += stride) {
        for (const Hunter& hunter : hunters) {
            if (!gets_him(hunter, room, spots[index]))
                found += fmt::format("{} at {}% misses {} {}\n", hunter.kind, hunter.health_percent,
                                     spots[index].x, spots[index].y);
        }
    }
    return found;
}

/// Every kind that chases. A sentinel keeps to its line.
class Reach : public testing::TestWithParam<const char*> {};

TEST_P(Reach, NoSpotInAnyRoomIsSafe) {
    for (const sim::RoomPlan& room : shipped_rules()->rooms)
        EXPECT_EQ(safe_spots(room, {{GetParam()}}), "") << room.id;
}

INSTANTIATE_TEST_SUITE_P(From, Reach,
                         testing::Values("slime", "skeleton", "archer", "bat", "brute", "bomber", "burrower",
                                         "mender", "mite"),
                         [](const auto& test) { return test.param; });

TEST(ReachOf, TheWardenInEachPhase) {
    EXPECT_EQ(safe_spots(*shipped_rules()->find_room("warden.tmx"),
                         {{"warden", 100}, {"warden", 60}, {"warden", 30}}),
              "");
}

TEST(ReachOf, TheHorde) {
    const auto rules = content::load_rules(shipped_assets(), {.mode = sim::Mode::survival});
    EXPECT_EQ(safe_spots(*rules->find_room(sim::horde_hall), {{"mite"}}), "");
}

TEST(ReachOf, TheSearchFindsANookThatOnlyTheHeroFitsInto) {
    sim::RoomPlan room = sim::square_room(12);
    room.id = "nook";
    room.walls.push_back(physics::solid_box({{1, 5}, {6, 5.25F}}));
    EXPECT_NE(safe_spots(room, {{"skeleton"}}, 1), "");
}

}  // namespace
}  // namespace test
