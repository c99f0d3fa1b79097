#pragma once

#include "game/sim/dungeon/fixture_type.hpp"

namespace sim::props {

/// Breaks at a blow.
extern const FixtureType pot_type;

/// Slides when it is hit, and hurts the monsters that it runs into.
extern const FixtureType crate_type;

}  // namespace sim::props
