#pragma once

#include <span>
#include <string_view>

#include "game/sim/monsters/species.hpp"

namespace sim {

/// Every kind of monster.
[[nodiscard]] std::span<const Species* const> roster();

/// Null if there is no such kind.
[[nodiscard]] const Species* find_species(std::string_view name);

}  // namespace sim
