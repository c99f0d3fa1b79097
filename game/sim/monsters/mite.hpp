#pragma once

#include "game/sim/monsters/species.hpp"

namespace sim::mite {

/// The horde: quick, frail, and there by the thousand.
extern const Species species;

}  // namespace sim::mite
