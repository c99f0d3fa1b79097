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

/// Names a `GameMode`.
enum class Mode : std::uint8_t {
    arena,     ///< An empty square.
    map,       ///< One room, from a map.
    dungeon,   ///< A whole run.
    horde,     ///< A square that fits a swarm, all of it there from the start.
    survival,  ///< Rounds in a hall with pillars, against a swarm that grows.
    puzzle,    ///< One room, in which the hero stands by.
};

class GameMode;
[[nodiscard]] const GameMode& game_mode(Mode mode);

inline constexpr int max_horde = 50'000;

/// What clearing a room gives, shown on the door that leads to it.
enum class Reward : std::uint8_t { none, blade, hex, spirit, heal, boss, elite, guardian };

/// An edit of a puzzle's charts, which whoever makes the rules reads. The rest is for a message.
struct WrittenEdit {
    std::string text;
    std::string file;
    int line = 0;

    friend bool operator==(const WrittenEdit& one, const WrittenEdit& other) {
        return one.text == other.text;
    }
};

/// All that one room passes to the next. Saves store it, scripts state it, and rewinding starts from it.
struct RoomStart {
    Mode mode = Mode::arena;
    std::string room;  ///< The id of a room of the rules, or a puzzle. In a run, empty is its first room.
    int horde_size = 0;
    std::uint64_t seed = 1;
    std::optional<std::uint64_t> random;  ///< The random stream's state. None means the seed.
    std::vector<std::string> visited;     ///< The earlier rooms, in order.
    Reward reward = Reward::none;
    std::optional<int> health;  ///< None means full.
    std::optional<int> mana;
    Enchantments enchantments;
    CarriedBlade blade;
    input::HeldKeys held;
    Tally tally;
    Numbers settings;  ///< Tuning values that the options or a script override.
    std::vector<WrittenEdit> edits;

    friend bool operator==(const RoomStart&, const RoomStart&) = default;
};

}  // namespace sim
