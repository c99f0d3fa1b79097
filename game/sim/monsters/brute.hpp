#pragma once

#include "game/sim/monsters/species.hpp"

namespace sim::brute {

/// Slams the floor or charges, and is stunned if it meets a wall.
extern const Species species;

}  // namespace sim::brute
