#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "game/sim/scene/event.hpp"
#include "game/sim/world/world.hpp"

namespace test {

/// Watches one room for anything that the rules say can never happen.
class Invariants {
public:
    /// Call after each tick. Gives what has gone wrong, if anything has.
    [[nodiscard]] std::optional<std::string> check(const sim::World& world);

private:
    [[nodiscard]] std::optional<std::string> check_event(const sim::World& world, const sim::Event& event);

    std::set<std::uint32_t> dead_;          ///< Before this tick, by serial.
    std::map<std::uint32_t, int> told_at_;  ///< When each monster's last tell began.
};

}  // namespace test
