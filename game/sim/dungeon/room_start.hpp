#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/input/held_keys.hpp"
#include "game/sim/dungeon/carried_blade.hpp"
#include "game/sim/dungeon/room_plan.hpp"
#include "game/sim/enchantments/enchantment.hpp"

namespace sim {

enum class Mode : std::uint8_t {
    arena,     ///< An empty square.
    map,       ///< One room, from a map.
    dungeon,   ///< A whole run.
    horde,     ///< A square sized for a swarm that is all there from the start.
    survival,  ///< Rounds in a hall with pillars, against a swarm that grows.
};

inline constexpr int max_horde = 50'000;

/// What clearing a room gives, shown on the door that leads to it.
enum class Reward : std::uint8_t { none, blade, hex, spirit, heal, boss, elite, guardian };

/// Everything that crosses a door. Saves store it, scripts state it, and rewinding starts from it.
struct RoomStart {
    Mode mode = Mode::arena;
    std::string room;  ///< The id of a room of the rules. In a run, empty is its first room.
    int horde_size = 0;
    std::uint64_t seed = 1;
    std::optional<std::uint64_t> random;  ///< The stream's state; at first, the seed.
    std::vector<std::string> visited;     ///< The rooms behind, in order.
    Reward reward = Reward::none;
    std::optional<int> health;  ///< At first, full.
    std::optional<int> mana;
    Enchantments enchantments;
    CarriedBlade blade;
    input::HeldKeys held;
    Tally tally;
    Numbers settings;  ///< Tuning values that the options or a script override.

    [[nodiscard]] bool is_horde() const { return mode == Mode::horde || mode == Mode::survival; }

    friend bool operator==(const RoomStart&, const RoomStart&) = default;
};

}  // namespace sim
