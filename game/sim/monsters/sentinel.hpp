#pragma once

#include "game/sim/monsters/species.hpp"

namespace sim::sentinel {

/// Marches in a line and fights what it meets, on either side. Written as state objects.
extern const Species species;

}  // namespace sim::sentinel
