#pragma once

#include "game/sim/world/tuning.hpp"

namespace sim {

/// Each key must exist, and each value be within its range.
inline void set_numbers(Tuning& tuning, const Numbers& numbers) {
    for (const auto& [key, value] : numbers) tuning.set(key, value);
}

}  // namespace sim
