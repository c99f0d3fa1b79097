#include <cmath>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "game/sim/dungeon/horde.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/monsters/roster.hpp"
#include "tests/unit/game_files.hpp"
#include "tests/unit/sim/play.hpp"

// A player may set any key to anything in its range. The game may then be absurd, but it must run.

namespace test {
namespace {

/// The game's numbers, and a small room with every fixture, a pool and a pillar. There is one for each kind
/// of monster, named for it, an empty one for the horde, and a workshop with them all.
const std::shared_ptr<const sim::Rules>& workshop_rules() {
    static const auto rules = [] {
        using enum sim::FixtureKind;
        sim::RoomPlan plan = sim::square_room(14);
        plan.shores.push_back(physics::solid_box({{-6, 4}, {-3, 6}}));
        plan.pillars.push_back({{4, 4}, 0.5F});
        plan.fixtures = {
            {door, {0, -7}}, {pot, {0, 1}}, {crate, {1, 0}}, {spikes, {-1, 0}, 90}, {shrine, {5, -5}}};
        plan.id = sim::horde_hall;
        std::vector rooms{plan, plan};
        rooms.front().id = "workshop";
        for (const auto& species : test::roster().all()) {
            const sim::Vec place = sim::rotated({0, 2}, 45.0F * static_cast<float>(rooms.size()));
            plan.id = species->name;
            plan.spawns = {{species->name, {place, input::nearest_direction(-place)}}};
            rooms.push_back(plan);
            rooms.front().spawns.push_back(plan.spawns.front());
        }
        return test::rules_with(rooms);
    }();
    return rules;
}

/// A short fight among all kinds under these settings, which are put back before it ends.
void brawl(const sim::Numbers& settings, std::uint64_t seed,
           sim::RoomStart start = {sim::Mode::map, "workshop"}) {
    constexpr int ticks = 420;
    start.seed = seed;
    std::ranges::fill(start.enchantments.stacks, seed % 3 == 0 ? sim::max_stacks : 1);
    sim::Random chance{seed};
    graft_at_random(start.blade, chance);
    start.settings = settings;
    start.settings.insert({{"hero.health", 100'000}, {"warden.wake_ticks", 0}, {"warden.summon_ticks", 10}});
    headless::Session session{workshop_rules(), start};
    headless::Bot bot{headless::BotStyle::random, seed};
    for (int tick = 0; tick < ticks; ++tick) {
        for (const sim::Monster* monster : session.world().monsters()) {
            // So that the Warden goes through his phases.
            if (tick % (ticks / 3) == 60 && monster->kind() == "warden")
                session.apply(headless::Hurt{monster->name, monster->max_health * 7 / 20});
        }
        if (tick == ticks - 60) {
            for (const auto& [key, value] : settings)
                session.apply(headless::Set{key, dungeon_rules()->numbers.at(key)});
        }
        play_tick(session, bot);
    }
    for (const sim::Actor* actor : session.world().actors())
        ASSERT_TRUE(std::isfinite(actor->position.x + actor->position.y)) << actor->name;
}

TEST(Extremes, EachKeyAtItsLeastAndItsMost) {
    const sim::Tuning tuning{test::roster()};
    std::uint64_t seed = 0;
    for (const sim::TuningKey& key : tuning.keys()) {
        for (const double value : {key.least, key.most}) {
            SCOPED_TRACE(fmt::format("{} = {}", key.name, value));
            const std::string table = key.name.substr(0, key.name.find('.'));
            if (test::roster().find(table) != nullptr) {
                brawl({{key.name, value}}, ++seed, {sim::Mode::map, table});
            } else if (table == "horde") {
                // The larger swarm does not fit the hall, and gets a room made for it.
                for (const int size : {10, 101}) {
                    sim::Numbers settings{{key.name, value}};
                    settings.emplace("horde.hall_holds", 100);
                    brawl(settings, ++seed, {.mode = sim::Mode::survival, .horde_size = size});
                }
            } else {
                brawl({{key.name, value}}, ++seed);
            }
        }
    }
}

TEST(Extremes, ManyKeysAtOnce) {
    const sim::Tuning tuning{test::roster()};
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
        SCOPED_TRACE(seed);
        sim::Random chance{seed};
        sim::Numbers settings;
        const int rarity = 1 + chance.below(8);
        for (const sim::TuningKey& key : tuning.keys()) {
            if (chance.below(rarity) == 0) settings[key.name] = chance.below(2) == 0 ? key.least : key.most;
        }
        brawl(settings, seed);
    }
}

TEST(Extremes, ATurnOfAnySizeKeepsAVectorsLength) {
    for (int degrees = -3600; degrees <= 3600; degrees += 7)
        ASSERT_NEAR(glm::length(sim::rotated({1, 0}, static_cast<float>(degrees))), 1, 1e-4) << degrees;
}

}  // namespace
}  // namespace test
