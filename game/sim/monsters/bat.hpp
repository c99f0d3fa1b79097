#pragma once

#include "game/sim/monsters/species.hpp"

namespace sim::bat {

/// Circles in a flock, over water and pits, and dives.
extern const Species species;

}  // namespace sim::bat
