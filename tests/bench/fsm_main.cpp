#include <array>
#include <cstdlib>
#include <string_view>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "tests/bench/fsm_contestants.hpp"
#include "tests/unit/heap_meter.hpp"

// fsm_bench [Google Benchmark's options]   times every contestant
// fsm_bench list                           names them
// fsm_bench count NAME                     runs one for callgrind, and prints its bytes per machine

namespace workload {
namespace {

struct Contestant {
    const char* name;
    std::unique_ptr<Crowd> (*make)();
};

constexpr std::array contestants{
    Contestant{"switch", switch_crowd},
    Contestant{"switch_no_jump_tables", tableless_switch_crowd},
    Contestant{"core", plain_core_crowd},
    Contestant{"core_timer_events", event_core_crowd},
    Contestant{"core_loaded", loaded_core_crowd},
    Contestant{"core_regions", regions_core_crowd},
    Contestant{"core_run_time", runtime_core_crowd},
    Contestant{"core_run_time_nested", nested_runtime_core_crowd},
    Contestant{"core_crowd", core_by_state},
    Contestant{"core_crowd_run_time", runtime_core_by_state},
    Contestant{"boost_msm", msm_crowd},
};

void require_checksum(const Contestant& contestant, const Crowd& crowd, std::uint64_t expected) {
    if (crowd.checksum() == expected) return;
    fmt::print(stderr, "{}: the checksum is {:x}, not {:x}\n", contestant.name, crowd.checksum(), expected);
    std::exit(EXIT_FAILURE);
}

/// fsm.sh has callgrind count inside this function alone.
[[gnu::noinline]] void counted_ticks(Crowd& crowd) {
    crowd.run(100);
    benchmark::ClobberMemory();  // Keeps the call above from becoming a jump.
}

void count(const Contestant& contestant) {
    const HeapMeter heap;
    const auto crowd = contestant.make();
    fmt::print("{}\n", heap.bytes() / agent_count - sizeof(Agent));
    crowd->run(warm_up_ticks);
    counted_ticks(*crowd);
    require_checksum(contestant, *crowd, checksum_after_300_ticks);
}

void time_ticks(benchmark::State& state, const Contestant& contestant) {
    const auto crowd = contestant.make();
    crowd->run(warm_up_ticks);
    while (state.KeepRunning()) crowd->run(1);
    require_checksum(contestant, *crowd, checksum_after_1200_ticks);
}

}  // namespace
}  // namespace workload

int main(int argc, char** argv) {
    const std::string_view command = argc > 1 ? argv[1] : "";
    for (const workload::Contestant& contestant : workload::contestants) {
        if (command == "list") fmt::print("{}\n", contestant.name);
        if (command == "count" && argc == 3 && std::string_view{argv[2]} == contestant.name) {
            workload::count(contestant);
            return EXIT_SUCCESS;
        }
        benchmark::RegisterBenchmark(contestant.name, workload::time_ticks, contestant)->Iterations(1000);
    }
    if (command == "list") return EXIT_SUCCESS;
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) return EXIT_FAILURE;
    benchmark::RunSpecifiedBenchmarks();
}
