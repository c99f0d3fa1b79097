#pragma once

#include "game/sim/monsters/species.hpp"

namespace sim::warden {

/// The boss: three nested phases of coroutines, resumed through history.
extern const Species species;

}  // namespace sim::warden
