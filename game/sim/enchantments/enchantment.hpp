#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "game/sim/enchantments/definition.hpp"

namespace sim {

/// No enchantment stacks higher, whatever a script or the tuning asks for.
inline constexpr int max_stacks = 9;

/// Names one enchantment.
struct Enchantment {
    std::uint8_t place = 0;  ///< In `all_enchantments()`.

    [[nodiscard]] std::string_view name() const;
    [[nodiscard]] Family family() const;
    [[nodiscard]] Rarity rarity() const;
    [[nodiscard]] Needs needs() const;

    void hash_into(auto& hasher) const { hasher.add(place); }
    friend constexpr bool operator==(Enchantment, Enchantment) = default;
};

[[nodiscard]] std::span<const Enchantment> all_enchantments();
/// In the same order.
[[nodiscard]] std::span<const std::string_view> enchantment_names();
[[nodiscard]] std::optional<Enchantment> find_enchantment(std::string_view name);

/// How many times the hero has taken each.
struct Enchantments {
    std::vector<int> stacks = std::vector<int>(all_enchantments().size());
    std::vector<bool> spent = std::vector<bool>(all_enchantments().size());  ///< As `HeldPower::is_spent`.

    [[nodiscard]] int& operator[](Enchantment which) { return stacks.at(which.place); }
    [[nodiscard]] int operator[](Enchantment which) const { return stacks.at(which.place); }

    friend bool operator==(const Enchantments&, const Enchantments&) = default;
};

/// Every definition, with numbers that one game's tuning can change.
class EnchantmentTuning {
public:
    explicit EnchantmentTuning(const TuningTable& top);

    [[nodiscard]] const EnchantmentDefinition& operator[](Enchantment which) const {
        return *definitions_.at(which.place);
    }

    /// As the hero holds them. They refer to this.
    [[nodiscard]] std::vector<HeldPower> as_powers(const Enchantments& taken) const;

private:
    Definitions definitions_;
};

[[nodiscard]] int stacks_of(const Hero& hero, Enchantment which);
[[nodiscard]] Enchantments enchantments_of(const Hero& hero);
/// Whether one more stack would do him any good, and not be more than `most_stacks`.
[[nodiscard]] bool is_of_use(const Hero& hero, Enchantment which, int most_stacks);
/// Gives him one more stack.
void enchant(Hero& hero, Enchantment which);

}  // namespace sim
