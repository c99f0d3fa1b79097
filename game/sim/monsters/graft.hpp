#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include <fsm/names.hpp>

#include "game/sim/basics/hasher.hpp"
#include "game/sim/monsters/move.hpp"

namespace sim {

/// A place in the hero's own chart that a move can be bound to.
enum class Trigger : std::uint8_t { finisher, dash, lance, sever, kill, hurt };

inline constexpr std::size_t trigger_count = fsm::names<Trigger>.size();
inline constexpr int max_graft_stacks = 9;

struct Graft {
    Move move;
    int stacks = 1;
    int ready_at = 0;  ///< On the room's clock.

    void hash_into(Hasher& hasher) const { hasher.add(move, stacks, ready_at); }
};

/// By trigger.
using Grafts = std::array<std::optional<Graft>, trigger_count>;

}  // namespace sim
