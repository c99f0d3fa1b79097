// The enchantments that work on monsters' minds. Each number is what one stack does.
#include <algorithm>

#include "game/sim/enchantments/enchantment.hpp"
#include "game/sim/hero/hero.hpp"
#include "game/sim/monsters/monster.hpp"

namespace sim {
namespace {

struct Frost : EnchantmentDefinition {
    Frost() : EnchantmentDefinition{"frost", Family::hex} {}

    int slow_percent = key(slow_percent, "slow_percent", {0, 100}, 30, "Taken off a monster's clock");
    int least_percent = key(least_percent, "least_percent", {1, 100}, 35, "Its clock never runs slower");
    int ticks = key(ticks, "ticks", any_ticks, 150, "After the last hit");

    [[nodiscard]] int pace_percent(int stacks) const {
        return std::max(least_percent, 100 - stacks * slow_percent);
    }

    [[nodiscard]] double total(const TuningKey& which, int stacks) const override {
        return which.name == "slow_percent" ? 100 - pace_percent(stacks)
                                            : EnchantmentDefinition::total(which, stacks);
    }

    void after_blow(Hero& /*hero*/, HeldPower& held, Monster& target, const Blow& blow) const override {
        if (!target.alive() || !blow.is_a_hit()) return;
        chill(target, pace_percent(held.stacks), ticks);
        show_on(target);
    }
};

struct Dread : EnchantmentDefinition {
    Dread() : EnchantmentDefinition{"dread", Family::hex} {}

    int ticks = key(ticks, "ticks", any_ticks, 110, "Monsters flee this long from swing 3");
    float radius = key(radius, "radius", any_metres, 3.2, "Within this of him");
    int damage_percent =
        key(damage_percent, "damage_percent", {0, 1000}, 100, "Added to blows on one that flees");

    /// Without this it would only scatter them, and make a fight longer.
    bool before_blow(Hero& hero, HeldPower& /*held*/, Monster& target, Blow& blow) const override {
        if (hero.scene().now() < target.poise.afraid_until)
            blow.damage += raise_of(blow.damage, damage_percent);
        return true;
    }

    void on_finisher(Hero& hero, HeldPower& held) const override {
        for (Monster* monster : hero.monsters().all()) {
            if (can_touch(*monster, hero.position, radius) && frighten(*monster, ticks * held.stacks))
                show_on(*monster);
        }
    }
};

struct Thrall : EnchantmentDefinition {
    Thrall() : EnchantmentDefinition{"thrall", Family::hex} {}

    int ticks =
        key(ticks, "ticks", {1, any_ticks.most}, 720, "A turned monster serves this long; a stack adds one");

    bool before_blow(Hero& hero, HeldPower& held, Monster& target, Blow& blow) const override {
        if (blow.source != Source::lance) return true;
        const auto thralls = std::ranges::count_if(
            hero.monsters().all(), [](const Monster* one) { return one->status.is_thrall(); });
        if (thralls >= held.stacks || !enthrall(target, ticks)) return true;
        show_on(target);
        return false;
    }
};

struct Riposte : EnchantmentDefinition {
    Riposte() : EnchantmentDefinition{"riposte", Family::hex} {}

    int stagger_ticks = key(stagger_ticks, "stagger_ticks", any_ticks, 110, "From a hit during a tell");
    int damage_percent = key(damage_percent, "damage_percent", {0, 100}, 35, "Added to that hit");

    bool before_blow(Hero& /*hero*/, HeldPower& held, Monster& target, Blow& blow) const override {
        if (!blow.is_a_hit() || !target.warning()) return true;
        blow.force = Force::overwhelming;
        blow.stagger_ticks = stagger_ticks;
        blow.damage += raise_of(blow.damage, held.stacks * damage_percent);
        show_on(target);
        return true;
    }
};

struct Tithe : EnchantmentDefinition {
    Tithe() : EnchantmentDefinition{"tithe", Family::hex, Rarity::priced} {}

    int lance_percent = key(lance_percent, "lance_percent", {0, 1000}, 150, "Added to the Lance");
    int sword_percent = key(sword_percent, "sword_percent", {0, 10}, 10, "Taken from the sword");

    bool before_blow(Hero& /*hero*/, HeldPower& held, Monster& /*target*/, Blow& blow) const override {
        if (blow.source == Source::lance) blow.damage += raise_of(blow.damage, held.stacks * lance_percent);
        if (blow.source == Source::sword) blow.damage -= raise_of(blow.damage, held.stacks * sword_percent);
        return true;
    }
};

/// One that dies of fire does not burst, or one kill would burn through a whole horde.
struct Pyre : EnchantmentDefinition {
    Pyre() : EnchantmentDefinition{"pyre", Family::hex, Rarity::rare} {}

    int damage = key(damage, "damage", any_damage, 28, "To all round a monster that he kills");
    float radius = key(radius, "radius", {0, 10}, 2.6, "Of the burst");
    int rest_ticks = key(rest_ticks, "rest_ticks", any_ticks, 0, "The least from one burst to the next");

    void on_kill(Hero& hero, HeldPower& held, Monster& target, const Blow& blow) const override {
        if (blow.source == Source::fire || hero.scene().now() < held.ready_at) return;
        held.ready_at = hero.scene().now() + rest_ticks;
        Combat& combat = hero.scene().combat();
        combat.strike({Area::circle(target.position, radius),
                       {hero.id, hero.side, Source::fire, damage * held.stacks},
                       combat.new_strike_id()});
        show_on(target);
    }
};

}  // namespace

void add_hex_family(Definitions& all) { append<Frost, Dread, Thrall, Riposte, Tithe, Pyre>(all); }

}  // namespace sim
