#pragma once

#include <string>
#include <vector>

#include "game/sim/basics/hasher.hpp"

namespace sim::files {

class FileMonster;

/// One that was spawned by one that was spawned, and so on this many times, spawns no more.
inline constexpr int most_generations = 4;

/// What happens at once, as a row is taken or a state is entered.
struct Deeds {
    std::vector<std::string> sends;  ///< A state goes on sending them for as long as it is active.
    std::vector<int> adds;           ///< Counters, by their places in the blueprint.
    std::vector<int> resets;
    std::vector<std::string> spawns;  ///< Kinds.

    [[nodiscard]] bool empty() const { return *this == Deeds{}; }
    void hash_into(Hasher& hasher) const { hasher.add(sends, adds, resets, spawns); }
    friend bool operator==(const Deeds&, const Deeds&) = default;
};

void carry_out(FileMonster& monster, const Deeds& deeds);
void send_signals(FileMonster& monster, const Deeds& deeds);

/// Whether the room has so many monsters that no more may be summoned or spawned.
[[nodiscard]] bool room_is_full(const FileMonster& monster);

}  // namespace sim::files
