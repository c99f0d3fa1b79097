#pragma once

#include <cstdint>
#include <set>
#include <string>

#include "game/sim/dungeon/room_start.hpp"
#include "game/sim/dungeon/rules.hpp"

// The part of the rules that a game can meet. A mod that lies outside it changes nothing in that game.

namespace sim {

using Kinds = std::set<std::string, std::less<>>;

/// The kinds in C++, those that the rooms, the waves or the mode name, and all that these summon.
[[nodiscard]] Kinds kinds_met(const Rules& rules, Mode mode);

/// Like `Rules::fingerprint`, but only of what play from that start can meet.
[[nodiscard]] std::uint64_t fingerprint_of_rules_met(const Rules& rules, const RoomStart& start);

}  // namespace sim
