#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "game/sim/world/world.hpp"

namespace sim {

enum class Result : std::uint8_t { undecided, won, died };

/// The game, from one `RoomStart` on through as many doors as the hero takes.
class Simulation {
public:
    /// The rules must hold whatever rooms the start calls for.
    Simulation(std::shared_ptr<const Rules> rules, const RoomStart& start);

    /// If the hero has gone through a door, this tick is the first in the next room: the last `World` is
    /// gone, and `world().now()` is 1.
    void tick(const input::Input& input);

    /// Overrides a tuning value from now on. The key must exist, and the value be within its range.
    void set(std::string_view key, double value);

    [[nodiscard]] const World& world() const { return *world_; }
    [[nodiscard]] World& world() { return *world_; }
    [[nodiscard]] const std::shared_ptr<const Rules>& rules() const { return rules_; }
    [[nodiscard]] Result result() const;

private:
    std::shared_ptr<const Rules> rules_;
    Tuning tuning_;
    Numbers settings_;
    std::optional<World> world_;
};

}  // namespace sim
