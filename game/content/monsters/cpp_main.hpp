#pragma once

#include <string>
#include <string_view>

#include "game/content/monsters/cpp_chart.hpp"

namespace content::monsters {

/// Whether its type needs `fsm::Durations`, so that `update` takes a step.
[[nodiscard]] bool counts_durations(const fsm::Listing& chart);

/// All of a program that comes after its chart: the end of the namespace `space`, and a `main` that walks a
/// machine through the chart by chance.
[[nodiscard]] std::string cpp_main(const fsm::Listing& chart, const CppChart& text, std::string_view space);

}  // namespace content::monsters
