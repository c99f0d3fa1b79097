#include "game/sim/enchantments/enchantment.hpp"

#include <algorithm>

#include "game/sim/hero/hero.hpp"
#include "game/sim/scene/event.hpp"

namespace sim {
namespace {

Definitions make_definitions() {
    Definitions all;
    add_blade_family(all);
    add_hex_family(all);
    add_spirit_family(all);
    add_cards_of_the_cut(all);
    return all;
}

/// What no tuning changes.
struct Index {
    Index() {
        for (const auto& definition : definitions) {
            all.push_back({static_cast<std::uint8_t>(all.size())});
            names.push_back(definition->name);
        }
    }

    Definitions definitions = make_definitions();
    std::vector<Enchantment> all;
    std::vector<std::string_view> names;
};

const Index& enchantment_index() {
    static const Index index;
    return index;
}

}  // namespace

std::string_view Enchantment::name() const { return enchantment_index().names.at(place); }
Family Enchantment::family() const { return enchantment_index().definitions.at(place)->family; }
Rarity Enchantment::rarity() const { return enchantment_index().definitions.at(place)->rarity; }
Needs Enchantment::needs() const { return enchantment_index().definitions.at(place)->needs; }

std::span<const Enchantment> all_enchantments() { return enchantment_index().all; }
std::span<const std::string_view> enchantment_names() { return enchantment_index().names; }

std::optional<Enchantment> find_enchantment(std::string_view name) {
    const std::span<const Enchantment> all = all_enchantments();
    const auto found = std::ranges::find(all, name, &Enchantment::name);
    return found == all.end() ? std::nullopt : std::optional{*found};
}

EnchantmentTuning::EnchantmentTuning(const TuningTable& top) : definitions_{make_definitions()} {
    for (const auto& definition : definitions_) {
        const TuningTable table = top.table(definition->name);
        for (const TuningKey& own : definition->settings())
            std::visit([&](auto* value) { table.key(*value, own.name, own, own.usual, own.help); },
                       own.place);
    }
}

std::vector<HeldPower> EnchantmentTuning::as_powers(const Enchantments& taken) const {
    std::vector<HeldPower> powers;
    for (const Enchantment which : all_enchantments())
        powers.push_back(
            {.power = &(*this)[which], .stacks = taken[which], .is_spent = taken.spent.at(which.place)});
    return powers;
}

int stacks_of(const Hero& hero, Enchantment which) { return hero.powers()[which.place].stacks; }

Enchantments enchantments_of(const Hero& hero) {
    Enchantments taken;
    for (const Enchantment which : all_enchantments()) {
        taken[which] = stacks_of(hero, which);
        taken.spent.at(which.place) = hero.powers()[which.place].is_spent;
    }
    return taken;
}

bool is_of_use(const Hero& hero, Enchantment which, int most_stacks) {
    const EnchantmentDefinition& definition = *enchantment_index().definitions.at(which.place);
    if (hero.powers()[which.place].is_spent) return false;
    if (stacks_of(hero, which) >= (definition.stacks_up ? most_stacks : 1)) return false;
    if (definition.needs == Needs::a_trade) return !hero.blade.ever_traded.empty();
    if (definition.needs == Needs::a_graft) return hero.blade.has_grafts();
    return definition.needs == Needs::nothing || !hero.blade.ever_cut.empty();
}

void enchant(Hero& hero, Enchantment which) {
    hero.gain_power(which.place);
    hero.emit(event::Enchant{which.name()});
}

}  // namespace sim
