#pragma once

#include <vector>

#include "game/sim/dungeon/waves.hpp"

namespace sim {

/// Finds each of a wave a place at its post: on floor that the hero can walk to, and clear of him, of traps
/// and of everyone else. One that fits nowhere is left out.
[[nodiscard]] std::vector<Spawn> place_wave(const Room& room, const Wave& wave, Random& random);

}  // namespace sim
