#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "game/sim/monsters/roster.hpp"

namespace sim {

/// The name of an attack: the kind and the state that it comes from. It must not outlive the roster.
struct Move {
    const Species* species = nullptr;
    int state = 0;

    /// Such as "brute/slam".
    [[nodiscard]] std::string_view name() const { return species->move_names.at(state); }
    [[nodiscard]] std::string_view state_name() const { return species->chart->state(state).name; }

    void hash_into(auto& hasher) const { hasher.add(name()); }
    friend bool operator==(Move, Move) = default;
};

[[nodiscard]] std::vector<Move> all_moves(const Roster& roster);
[[nodiscard]] std::vector<std::string_view> move_names(const Roster& roster);
[[nodiscard]] std::optional<Move> find_move(const Roster& roster, std::string_view name);

}  // namespace sim
