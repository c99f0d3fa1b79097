#pragma once

#include "game/sim/dungeon/fixture_type.hpp"

namespace sim::door {

/// Opens when the room is cleared, and takes the hero on when he walks into it.
extern const FixtureType type;

}  // namespace sim::door
