#include "game/sim/dungeon/fixtures.hpp"

#include <algorithm>

#include "game/sim/dungeon/lair.hpp"

namespace sim {
namespace {

/// In the order of `FixtureKind`.
constexpr std::array fixture_types{&door::type,   &props::pot_type, &props::crate_type, &spikes::type,
                                   &shrine::type, &lair::vent_type, &lair::glass_type};

}  // namespace

void add_fixtures(Encounter& encounter) {
    const std::vector<FixturePlan>& plans = encounter.room().plan().fixtures;
    const auto doors = std::ranges::count(plans, FixtureKind::door, &FixturePlan::kind);
    const Room& room = encounter.room();
    const std::vector<Exit> exits = room.mode().exits(room, static_cast<int>(doors));
    auto next_exit = exits.begin();
    for (const FixturePlan& plan : plans) {
        if (serves_a_boss(plan.kind)) continue;
        Fixture& fixture = fixture_types.at(static_cast<std::size_t>(plan.kind))->add_to(encounter, plan);
        if (plan.kind == FixtureKind::door) fixture.exit = *next_exit++;
        fixture.start();
    }
}

void add_lair_fixtures(Encounter& encounter) {
    for (const FixturePlan& plan : encounter.room().plan().fixtures) {
        if (serves_a_boss(plan.kind))
            fixture_types.at(static_cast<std::size_t>(plan.kind))->add_to(encounter, plan).start();
    }
}

std::vector<const fsm::Listing*> fixture_listings() {
    std::vector<const fsm::Listing*> listings(fixture_types.size());
    std::ranges::transform(fixture_types, listings.begin(), &FixtureType::chart);
    return listings;
}

}  // namespace sim
