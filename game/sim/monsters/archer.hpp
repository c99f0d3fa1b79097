#pragma once

#include "game/sim/monsters/species.hpp"

namespace sim::archer {

/// Keeps its distance and shoots along a line that it shows first.
extern const Species species;

}  // namespace sim::archer
