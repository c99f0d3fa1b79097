#pragma once

#include <vector>

#include <fsm/listing.hpp>

#include "game/sim/actor.hpp"
#include "game/sim/dungeon/route.hpp"

namespace sim {

/// Something of the room's own, which runs a machine but takes no side.
class Fixture : public Actor {
public:
    Fixture(World& its_world, const FixturePlan& its_plan)
        : Actor{its_world, Role::fixture, {its_plan.position, Direction::s, Side::neutral}}, plan{its_plan} {}

    FixturePlan plan;
    Exit exit;  ///< Of a door.

    void hash_into(Hasher& hasher) const override {
        Actor::hash_into(hasher);
        hasher.add(exit);
    }
};

/// Puts the plan's doors, pots, crates, spikes and shrines in the room.
void add_fixtures(World& world);

[[nodiscard]] std::vector<const fsm::Listing*> fixture_listings();

}  // namespace sim
