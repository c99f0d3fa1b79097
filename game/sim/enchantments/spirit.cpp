// The enchantments of the hero's own body and Lance. Each number is what one stack does.
#include <algorithm>

#include "game/sim/enchantments/enchantment.hpp"
#include "game/sim/hero/hero.hpp"

namespace sim {
namespace {

struct Ember : EnchantmentDefinition {
    Ember() : EnchantmentDefinition{"ember", Family::spirit} {}

    int damage = key(damage, "damage", any_damage, 10, "To whoever touches the trail of a dash, once");
    int ticks = key(ticks, "ticks", any_ticks, 130, "It burns this long");
    float radius = key(radius, "radius", {0, 5}, 0.55, "Of each fire");

    void on_dash(Hero& hero, HeldPower& held) const override {
        Combat& combat = hero.scene().combat();
        // One dash's fires are one attack, so that crossing the trail burns once.
        const auto own = [&](const Patch& patch) {
            return patch.strike.blow.from == hero.id && patch.age == 1;
        };
        const auto last = std::ranges::find_if(combat.patches(), own);
        const StrikeId attack = last != combat.patches().end() ? last->strike.id : combat.new_strike_id();

        const Blow blow{hero.id, hero.side, Source::fire, damage * held.stacks, Force::none};
        combat.lay({{Area::circle(hero.position, radius), blow, attack}, 0, ticks});
    }
};

struct Ricochet : EnchantmentDefinition {
    Ricochet() : EnchantmentDefinition{"ricochet", Family::spirit} {}

    int bounces = key(bounces, "bounces", {0, 10}, 2, "Of the Lance, off walls and enemies");
    float bend_degrees =
        key(bend_degrees, "bend_degrees", {0, 180}, 70, "The most that it turns after a bounce");

    void add_to(HeroStats& stats, int stacks) const override {
        stats.lance_bounces += stacks * bounces;
        stats.bounce_bend_degrees = bend_degrees;
    }
};

struct Vigor : EnchantmentDefinition {
    Vigor() : EnchantmentDefinition{"vigor", Family::spirit, Rarity::priced} {}

    int health = key(health, "health", any_damage, 30, "Added to his health");
    int room_heal = key(room_heal, "room_heal", any_damage, 5, "Taken from what clearing a room heals");

    void add_to(HeroStats& stats, int stacks) const override {
        stats.max_health += stacks * health;
        stats.lost_room_heal += stacks * room_heal;
    }
};

struct Aegis : EnchantmentDefinition {
    Aegis() : EnchantmentDefinition{"aegis", Family::spirit} {}

    int wards = key(wards, "wards", {0, 10}, 1, "Blows softened in each room");
    int damage = key(damage, "damage", any_damage, 10, "The most that a ward takes off a blow");

    void on_stack(Hero& hero) const override { hero.blows_to_soften += wards; }

    void before_hurt(Hero& hero, HeldPower& /*held*/, Blow& blow) const override {
        if (hero.blows_to_soften == 0) return;
        --hero.blows_to_soften;
        blow.damage = std::max(0, blow.damage - damage);
        show_on(hero);
    }
};

struct Wellspring : EnchantmentDefinition {
    Wellspring() : EnchantmentDefinition{"wellspring", Family::spirit} {}

    int mana = key(mana, "mana", {0, 1000}, 6, "Regained each second");

    void on_tick(Hero& hero, HeldPower& held) const override {
        if (hero.scene().ticks_played() % ticks_per_second == 0) hero.gain_mana(held.stacks * mana);
    }
};

struct Bulwark : EnchantmentDefinition {
    Bulwark() : EnchantmentDefinition{"bulwark", Family::spirit, Rarity::priced} {}

    int percent = key(percent, "percent", {0, 100}, 12, "Taken off each blow; 1 is always left");
    int dash_ticks = key(dash_ticks, "dash_ticks", {0, 600}, 6, "Added to the rest between two dashes");

    [[nodiscard]] double total(const TuningKey& which, int stacks) const override {
        const double sum = EnchantmentDefinition::total(which, stacks);
        return which.name == "percent" ? std::min(sum, 100.0) : sum;
    }

    void add_to(HeroStats& stats, int stacks) const override { stats.dash_rest_ticks += stacks * dash_ticks; }

    void before_hurt(Hero& /*hero*/, HeldPower& held, Blow& blow) const override {
        if (blow.damage > 0)
            blow.damage = std::max(1, blow.damage - raise_of(blow.damage, held.stacks * percent));
    }
};

struct Phoenix : EnchantmentDefinition {
    Phoenix() : EnchantmentDefinition{"phoenix", Family::spirit, Rarity::rare} { stacks_up = false; }

    int health = key(health, "health", {1, any_damage.most}, 10,
                     "He has this much after a blow that would have killed him");
    int safe_ticks = key(safe_ticks, "safe_ticks", any_ticks, 120, "Nothing hurts him for this long");

    [[nodiscard]] double total(const TuningKey& which, int /*stacks*/) const override {
        return EnchantmentDefinition::total(which, 1);
    }

    void before_hurt(Hero& hero, HeldPower& held, Blow& blow) const override {
        if (blow.damage < hero.health) return;
        --held.stacks;
        held.is_spent = true;
        blow.damage = std::max(0, hero.health - health);
        hero.heal(health - hero.health);
        hero.protected_until = hero.scene().now() + safe_ticks;
        show_on(hero);
    }
};

}  // namespace

void add_spirit_family(Definitions& all) {
    append<Ember, Ricochet, Vigor, Aegis, Wellspring, Bulwark, Phoenix>(all);
}

}  // namespace sim
