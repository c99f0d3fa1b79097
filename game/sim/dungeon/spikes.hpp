#pragma once

#include "game/sim/dungeon/fixture_type.hpp"

namespace sim::spikes {

/// Rises and falls on a beat. Up, it hurts all who walk; at any time, a monster thrown across it.
extern const FixtureType type;

}  // namespace sim::spikes
