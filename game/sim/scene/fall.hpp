#pragma once

#include <optional>

#include "game/sim/basics/hasher.hpp"
#include "game/sim/scene/floor_plan.hpp"

namespace sim {

/// A body on its way into water, lava or a pit. It is already lost: this only says where it goes.
struct Fall {
    static constexpr int flight_ticks = 7;  ///< From the bank to the surface.

    Deep into{};
    Vec from{};
    Vec to{};
    int ticks = 0;  ///< Since it left the bank.

    [[nodiscard]] Vec place() const;
    void hash_into(Hasher& hasher) const { hasher.add(into, from, to, ticks); }
};

/// Where a body that goes that way over a shore comes down. There is no fall if nothing ahead is wide enough
/// to take it.
[[nodiscard]] std::optional<Fall> fall_ahead(const FloorPlan& plan, physics::Circle body, Vec direction);

/// The same for one that drops out of the air. There is no fall if it is over the floor.
[[nodiscard]] std::optional<Fall> fall_below(const FloorPlan& plan, physics::Circle body);

}  // namespace sim
