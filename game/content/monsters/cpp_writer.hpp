#pragma once

#include <string>

#include "game/sim/monsters/species.hpp"

namespace content::monsters {

/// The chart of a kind that is a file, as C++ on the core. Its actions and conditions are only declared.
[[nodiscard]] std::string cpp_text(const sim::Species& kind);

}  // namespace content::monsters
