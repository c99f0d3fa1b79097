#pragma once

#include "game/sim/monsters/species.hpp"

namespace sim::slime {

/// Creeps up and slams on a steady beat. Written as functions and rows.
extern const Species species;

}  // namespace sim::slime
