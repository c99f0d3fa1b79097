#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "game/sim/basics/tuning_table.hpp"
#include "game/sim/dungeon/dungeon_tuning.hpp"
#include "game/sim/enchantments/enchantment.hpp"
#include "game/sim/hero/hero_tuning.hpp"
#include "game/sim/monsters/roster.hpp"
#include "game/sim/scene/combat_tuning.hpp"

namespace sim {

/// The tunable numbers of the rules, in the structs that their owners read.
class Tuning {
    // These come first, since each struct below adds its keys to them as it is built.
    std::vector<TuningKey> keys_;
    TuningTable top_{keys_};
    std::vector<const TuningKey*> by_name_;

public:
    /// The roster must outlive it.
    explicit Tuning(const Roster& roster);
    Tuning(const Tuning&) = delete;  // The keys point into it.
    Tuning& operator=(const Tuning&) = delete;

    HeroTuning hero{top_.table("hero")};
    EnchantmentTuning enchantments{top_};
    DungeonTuning dungeon{top_};
    std::shared_ptr<struct CombatTables> combat_tables;  ///< Read them through `combat`.
    CombatTuning combat;
    RosterTuning monsters;

    [[nodiscard]] std::span<const TuningKey> keys() const { return keys_; }

    /// Those of one table, such as `archer`.
    [[nodiscard]] std::span<const TuningKey* const> keys_of(std::string_view table) const;

    /// Null if there is no such key.
    [[nodiscard]] const TuningKey* find(std::string_view name) const;

    /// The key must exist, and the value be within its range.
    void set(std::string_view name, double value);
    void set(const Numbers& numbers) {
        for (const auto& [key, value] : numbers) set(key, value);
    }
};

}  // namespace sim
