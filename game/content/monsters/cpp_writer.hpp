#pragma once

#include <string>

#include "game/sim/monsters/species.hpp"

namespace content::monsters {

/// The chart of a kind that is a file, as C++ on the core. Its actions and conditions are only declared.
[[nodiscard]] std::string cpp_text(const sim::Species& kind);

/// The whole chart as a program on the core, with a stub for each action and condition. It runs a machine and
/// prints its transitions. A file's stubs tell its verbs and senses, and those of its numbers that are given.
[[nodiscard]] std::string cpp_program(const sim::Species& kind, const sim::Numbers& numbers = {});

/// The same for any chart. Throws `std::invalid_argument` if it is too large to be a compiled one.
[[nodiscard]] std::string cpp_program(const fsm::Listing& chart);

}  // namespace content::monsters
