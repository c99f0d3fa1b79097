#pragma once

#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/sim/combat/combat_tuning.hpp"
#include "game/sim/dungeon/dungeon_tuning.hpp"
#include "game/sim/hero/enchantments.hpp"
#include "game/sim/hero/hero_tuning.hpp"
#include "game/sim/key_list.hpp"
#include "game/sim/monsters/species.hpp"

namespace sim {

/// Tuning values by key. A flag is 0 or 1.
using Numbers = std::map<std::string, double, std::less<>>;

/// Every number of the rules, in the structs that their owners read. All are 0 until they are set.
class Tuning {
public:
    Tuning();
    Tuning(const Tuning&) = delete;  // The keys point into it.
    Tuning& operator=(const Tuning&) = delete;

    HeroTuning hero{};
    EnchantmentTuning enchantments{};
    CombatTuning combat{};
    DungeonTuning dungeon{};

    [[nodiscard]] const MonsterTuning& of(const Species& species) const;

    [[nodiscard]] std::span<const TuningKey> keys() const { return keys_; }

    /// Null if there is no such key.
    [[nodiscard]] const TuningKey* find(std::string_view name) const;

    /// The key must exist, and the value be within its range.
    void set(std::string_view name, double value);

private:
    std::vector<std::unique_ptr<MonsterTuning>> monsters_;  ///< In the roster's order.
    std::vector<TuningKey> keys_;
};

}  // namespace sim
