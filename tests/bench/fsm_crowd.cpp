#include <fsm/crowd.hpp>

#include "tests/bench/fsm_chart.hpp"
#include "tests/bench/fsm_contestants.hpp"

namespace workload {

std::unique_ptr<Crowd> core_by_state() {
    using Minds = fsm::Crowd<chart_with<fsm::Events<Alerted>>>;
    return std::make_unique<ByState<Minds>>(Minds{});
}

}  // namespace workload
