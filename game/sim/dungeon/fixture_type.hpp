#pragma once

#include "game/sim/driven.hpp"
#include "game/sim/dungeon/fixtures.hpp"

namespace sim {

/// A kind of fixture: its chart, and how to add one to a room, not yet started.
struct FixtureType {
    const fsm::Listing* chart;
    Fixture& (*add_to)(World&, const FixturePlan&);
};

template <const auto& Chart>
constexpr FixtureType fixture_type_of() {
    return {&fsm::listing<Chart>,
            [](World& world, const FixturePlan& plan) -> Fixture& { return world.add<Driven<Chart>>(plan); }};
}

}  // namespace sim
