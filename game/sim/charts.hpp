#pragma once

#include <vector>

#include <fsm/listing.hpp>

namespace sim {

/// Every chart that the simulation runs.
[[nodiscard]] std::vector<const fsm::Listing*> all_charts();

}  // namespace sim
