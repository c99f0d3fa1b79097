#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "game/sim/monsters/graft.hpp"

namespace sim {

inline constexpr int max_blade_uses = 9;

/// All that the hero has cut out of monsters, and what he has made of it.
struct Blade {
    std::optional<Move> stolen;  ///< The last that he cut, until its uses are spent.
    int uses = 0;
    Grafts grafts;
    std::vector<Move> ever_cut;     ///< In this run, once each.
    std::vector<Move> ever_traded;  ///< In this run: the states that he has traded with, by their own moves.
    std::vector<Move> cut_here;     ///< In this room, once each.

    [[nodiscard]] std::optional<Graft>& operator[](Trigger trigger) {
        return grafts.at(static_cast<std::size_t>(trigger));
    }
    [[nodiscard]] const std::optional<Graft>& operator[](Trigger trigger) const {
        return grafts.at(static_cast<std::size_t>(trigger));
    }

    [[nodiscard]] int graft_count() const {
        return static_cast<int>(
            std::ranges::count_if(grafts, [](const auto& graft) { return graft.has_value(); }));
    }
    [[nodiscard]] bool has_grafts() const { return graft_count() > 0; }

    void hash_into(Hasher& hasher) const {
        hasher.add(stolen, uses, grafts, ever_cut, ever_traded, cut_here);
    }
};

}  // namespace sim
