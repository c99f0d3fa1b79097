#include <memory>

#include "tests/bench/fsm_contestants.hpp"
#include "tests/bench/fsm_description.hpp"

namespace workload {
namespace {

using Chart = fsm::RuntimeChart<fsm::StateId, Agent, fsm::Events<Alerted>>;

template <bool InAParent>
class SharedChartMachine : public fsm::RuntimeMachine<Chart> {
public:
    SharedChartMachine() : RuntimeMachine{shared_chart()} {}

private:
    static const std::shared_ptr<const Chart>& shared_chart() {
        static const auto chart = build_chart<Chart>(InAParent);
        return chart;
    }
};

}  // namespace

std::unique_ptr<Crowd> runtime_core_crowd() { return std::make_unique<CrowdOf<SharedChartMachine<false>>>(); }
std::unique_ptr<Crowd> nested_runtime_core_crowd() {
    return std::make_unique<CrowdOf<SharedChartMachine<true>>>();
}

}  // namespace workload
