#pragma once

#include "game/sim/dungeon/fixture_type.hpp"

namespace sim::shrine {

/// Heals the hero, once.
extern const FixtureType type;

}  // namespace sim::shrine
