#pragma once

#include "game/sim/monsters/species.hpp"

namespace sim::skeleton {

/// Fights from behind a shield. Written as callbacks bound to a live machine.
extern const Species species;

}  // namespace sim::skeleton
