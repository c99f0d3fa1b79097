#pragma once

#include <memory>

#include "tests/bench/fsm_workload.hpp"

// Each library, and each kind of chart, is compiled in a source file of its own, so that none sways how
// another is inlined.

namespace workload {

std::unique_ptr<Crowd> switch_crowd();
std::unique_ptr<Crowd> tableless_switch_crowd();
std::unique_ptr<Crowd> plain_core_crowd();
std::unique_ptr<Crowd> event_core_crowd();
std::unique_ptr<Crowd> loaded_core_crowd();
std::unique_ptr<Crowd> regions_core_crowd();
std::unique_ptr<Crowd> runtime_core_crowd();
std::unique_ptr<Crowd> nested_runtime_core_crowd();
std::unique_ptr<Crowd> core_by_state();
std::unique_ptr<Crowd> runtime_core_by_state();
std::unique_ptr<Crowd> msm_crowd();

}  // namespace workload
