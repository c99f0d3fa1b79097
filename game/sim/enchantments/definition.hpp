#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "game/sim/basics/tuning_table.hpp"
#include "game/sim/hero/power.hpp"
#include "game/sim/scene/actor.hpp"
#include "game/sim/scene/event.hpp"

namespace sim {

/// A door shows which family it offers.
enum class Family : std::uint8_t { blade, hex, spirit };

/// A priced one takes something for what it gives. Rare ones are the prize for elites and guardians.
enum class Rarity : std::uint8_t { common, priced, rare };

/// What the hero must have done before a card is of any use to him.
enum class Needs : std::uint8_t { nothing, a_cut, a_trade, a_graft };

/// All that there is to an enchantment's rules: its name, its family, its numbers and its hooks. To add one,
/// write it in its family's file, or in cuts.cpp if it changes cuts or echoes, and name it in the list at the
/// end of that file.
class EnchantmentDefinition : public Power, protected TuningTable {
public:
    EnchantmentDefinition(std::string_view its_name, Family its_family, Rarity its_rarity = Rarity::common,
                          Needs its_needs = Needs::nothing)
        : TuningTable{settings_}, name{its_name}, family{its_family}, rarity{its_rarity}, needs{its_needs} {}
    EnchantmentDefinition(const EnchantmentDefinition&) = delete;  // The settings point into it.
    EnchantmentDefinition& operator=(const EnchantmentDefinition&) = delete;

    std::string_view name;
    Family family;
    Rarity rarity;
    Needs needs;
    bool stacks_up = true;  ///< Whether it is offered to a hero who has it.

    /// Its keys, without its name before them.
    [[nodiscard]] const std::vector<TuningKey>& settings() const { return settings_; }

    /// What a card should say that a setting comes to with that many stacks, where that is not its value
    /// times the stacks.
    [[nodiscard]] virtual double total(const TuningKey& setting, int stacks) const {
        return setting.value() * stacks;
    }

protected:
    /// That percentage of the damage, held where no sum of such raises can overflow.
    [[nodiscard]] static int raise_of(int damage, int percent) {
        constexpr std::int64_t most = 100'000'000;
        return static_cast<int>(std::min(std::int64_t{damage} * percent / 100, most));
    }

    /// Whether it is a foe of his that something which spreads that far from that place can touch.
    [[nodiscard]] static bool can_touch(const Monster& monster, Vec from, float range);

    /// Lets the picture and the sound know that it has taken effect there.
    void show_on(Actor& target) const { target.emit(event::Hex{name}); }

private:
    std::vector<TuningKey> settings_;
};

using Definitions = std::vector<std::unique_ptr<EnchantmentDefinition>>;

template <class... Definition>
void append(Definitions& all) {
    (all.push_back(std::make_unique<Definition>()), ...);
}

// Cards are drawn by place in these lists, so a new one goes at the end of its own.
void add_blade_family(Definitions& all);
void add_hex_family(Definitions& all);
void add_spirit_family(Definitions& all);
void add_cards_of_the_cut(Definitions& all);

}  // namespace sim
