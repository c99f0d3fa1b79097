#include <fsm/runtime_crowd.hpp>

#include "tests/bench/fsm_contestants.hpp"
#include "tests/bench/fsm_description.hpp"

namespace workload {

std::unique_ptr<Crowd> runtime_core_by_state() {
    using Chart = fsm::RuntimeChart<fsm::StateId, Agent, fsm::Events<Alerted>, fsm::Crowds>;
    using Minds = fsm::RuntimeCrowd<Chart>;
    return std::make_unique<ByState<Minds>>(Minds{build_chart<Chart>(false)});
}

}  // namespace workload
