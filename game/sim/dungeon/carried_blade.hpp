#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "game/sim/monsters/blade.hpp"

namespace sim {

/// The hero's blade as it crosses a door: by name, so that it needs no roster to be stored.
struct CarriedBlade {
    struct Counted {
        std::string move;  ///< Empty for none.
        int count = 0;     ///< Uses, or stacks.

        friend bool operator==(const Counted&, const Counted&) = default;
    };

    Counted stolen;
    std::array<Counted, trigger_count> grafts;
    std::vector<std::string> ever_cut;
    std::vector<std::string> ever_traded;

    /// Those that he can use: his grafts', and the stolen one.
    [[nodiscard]] std::vector<std::string_view> usable_moves() const;

    friend bool operator==(const CarriedBlade&, const CarriedBlade&) = default;
};

[[nodiscard]] CarriedBlade carried(const Blade& blade);
/// Moves that the roster lacks are left out.
[[nodiscard]] Blade blade_from(const CarriedBlade& named, const Roster& roster);

}  // namespace sim
