#include <algorithm>
#include <array>
#include <cstdlib>
#include <ctime>
#include <memory>

#include <fmt/format.h>

#include "tests/bench/garrison.hpp"

// Prints the time of an agent-tick with the switch, and each other contestant's ratio to it, at each size.

namespace garrison {
namespace {

constexpr std::array makers{with_a_switch, with_machines, with_a_crowd, with_runtime_machines,
                            with_a_runtime_crowd};
constexpr int warm_up_ticks = 200;
constexpr int rounds = 7;
constexpr std::size_t agent_ticks_in_a_round = 10'000'000;

/// False if the checksums differ.
bool compare(std::size_t count) {
    const int ticks = static_cast<int>(agent_ticks_in_a_round / count);
    std::array<std::unique_ptr<Garrison>, makers.size()> garrisons;
    std::array<std::array<double, rounds>, makers.size()> seconds{};
    for (std::size_t which = 0; which < makers.size(); ++which) {
        garrisons[which] = makers[which](count);
        garrisons[which]->run(warm_up_ticks);
    }
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t which = 0; which < makers.size(); ++which) {
            const std::clock_t start = std::clock();
            garrisons[which]->run(ticks);
            seconds[which][round] = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        }
    }
    for (auto& times : seconds) std::ranges::sort(times);
    const double baseline = seconds[0][rounds / 2];
    fmt::print("{:>9} {:10.2f}", count, baseline * 1e9 / agent_ticks_in_a_round);
    for (std::size_t which = 1; which < makers.size(); ++which)
        fmt::print(" {:15.2f}", seconds[which][rounds / 2] / baseline);
    fmt::print("\n");
    return std::ranges::all_of(garrisons,
                               [&](const auto& one) { return one->checksum() == garrisons[0]->checksum(); });
}

}  // namespace
}  // namespace garrison

int main() {
    fmt::print("{:>9} {:>10} {:>15} {:>15} {:>15} {:>15}\n", "soldiers", "switch ns", "machines", "crowd",
               "run-time", "run-time crowd");
    for (const std::size_t count : {10, 100, 1000, 10'000, 100'000, 1'000'000}) {
        if (garrison::compare(count)) continue;
        fmt::print(stderr, "the checksums differ\n");
        return EXIT_FAILURE;
    }
}
