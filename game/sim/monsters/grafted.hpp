#pragma once

#include <array>
#include <optional>

#include "game/sim/monsters/graft.hpp"

// The parts of a monster that send red echoes. Only the monsters that need one have it.
namespace sim {

/// Makes a monster an elite: it has another kind's attack, and sends that as an echo between its own.
struct Elite {
    Move move;
    int ready_at = 0;

    /// Call in each of the monster's updates.
    void send_if_ready(Monster& monster);

    void hash_into(Hasher& hasher) const { hasher.add(move, ready_at); }
};

/// Gives a monster a copy of each of the hero's grafts.
class Mirror {
public:
    /// The copy on that trigger, unless the hero has cut it.
    [[nodiscard]] std::optional<Move> copy_on(const Monster& monster, Trigger trigger) const;
    /// Sends that copy, if it is rested and can do so fairly.
    void send(Monster& monster, Trigger trigger);
    void lose(Trigger trigger) { is_cut_.at(static_cast<std::size_t>(trigger)) = true; }

    void hash_into(Hasher& hasher) const { hasher.add(ready_at_, is_cut_); }

private:
    std::array<int, trigger_count> ready_at_{};
    std::array<bool, trigger_count> is_cut_{};
};

}  // namespace sim
