#pragma once

#include "game/sim/monsters/species.hpp"

namespace sim::toad {

/// Waddles up and lashes out with its tongue.
extern const Species species;

}  // namespace sim::toad
