// The enchantments that change how cuts, echoes and grafts work. Each number is what one stack does.
#include <algorithm>

#include "game/sim/enchantments/enchantment.hpp"
#include "game/sim/hero/hero.hpp"
#include "game/sim/monsters/monster.hpp"

namespace sim {
namespace {

struct Reap : EnchantmentDefinition {
    Reap() : EnchantmentDefinition{"reap", Family::blade, Rarity::common, Needs::a_cut} {}

    int damage = key(damage, "damage", any_damage, 35, "To the monster that he cuts");

    void on_sever(Hero& hero, HeldPower& held, Fighter& target, Move /*move*/) const override {
        // An echo has no health, so its sender takes the damage. A looking glass has broken already.
        if (target.role == Role::echo && static_cast<const Echo&>(target).order.fixture) return;
        hero.scene().combat().deal(target.owner(),
                                   {hero.id, hero.side, Source::plain, damage * held.stacks, Force::none});
    }
};

struct Backlash : EnchantmentDefinition {
    Backlash() : EnchantmentDefinition{"backlash", Family::blade, Rarity::rare, Needs::a_cut} {}

    int percent =
        key(percent, "percent", {0, 200}, 100, "Of an echo's strength, for the one that a cut sends");

    void on_sever(Hero& hero, HeldPower& held, Fighter& target, Move move) const override {
        const Actor* sender = hero.scene().find(target.owner());
        const Actor& foe = sender != nullptr ? *sender : target;
        const Vec toward = unit_or(foe.position - hero.position, input::unit_vector(hero.facing));
        hero.monsters().send_echo({move, hero.id, toward, foe.id, held.stacks * percent});
    }
};

struct Shock : EnchantmentDefinition {
    Shock() : EnchantmentDefinition{"shock", Family::hex, Rarity::common, Needs::a_cut} {}

    int ticks = key(ticks, "ticks", {0, 600}, 60, "A cut staggers the other monsters this long. Not a boss");
    float radius = key(radius, "radius", any_metres, 5, "Within this of him");

    void on_sever(Hero& hero, HeldPower& held, Fighter& target, Move /*move*/) const override {
        for (Monster* monster : hero.monsters().all()) {
            if (monster == &target || monster->basics.boss || !can_touch(*monster, hero.position, radius))
                continue;
            // One that is open is left for this same press to cut.
            if (monster->is_open() && monster->threatens(hero.position)) continue;
            stagger(*monster, hero.scene().stop_left() + ticks * held.stacks);
            show_on(*monster);
        }
    }
};

struct Chorus : EnchantmentDefinition {
    Chorus() : EnchantmentDefinition{"chorus", Family::hex, Rarity::rare, Needs::a_cut} {}

    int percent =
        key(percent, "percent", {0, 200}, 70, "Of an echo's strength, for its twin; a stack adds one");

    void add_to(HeroStats& stats, int stacks) const override { stats.twin_percent = stacks * percent; }
};

/// It rests, since a room can hold any number of attacks to cut.
struct Suture : EnchantmentDefinition {
    Suture() : EnchantmentDefinition{"suture", Family::spirit, Rarity::common, Needs::a_cut} {}

    int health = key(health, "health", any_damage, 1, "For a cut");
    int rest_ticks =
        key(rest_ticks, "rest_ticks", any_ticks, 120, "The least from one such heal to the next");

    void on_sever(Hero& hero, HeldPower& held, Fighter& /*target*/, Move /*move*/) const override {
        if (hero.scene().now() < held.ready_at) return;
        held.ready_at = hero.scene().now() + rest_ticks;
        hero.heal(held.stacks * health);
    }
};

struct Memory : EnchantmentDefinition {
    Memory() : EnchantmentDefinition{"memory", Family::spirit, Rarity::common, Needs::a_cut} {}

    int uses = key(uses, "uses", {0, 9}, 2, "Added to those of the move in the blade");

    void add_to(HeroStats& stats, int stacks) const override { stats.blade_uses += stacks * uses; }
};

struct Roots : EnchantmentDefinition {
    Roots() : EnchantmentDefinition{"roots", Family::spirit, Rarity::rare, Needs::a_graft} {}

    int damage_percent = key(damage_percent, "damage_percent", {0, 100}, 60, "Added to his grafts' echoes");
    int rest_percent =
        key(rest_percent, "rest_percent", {0, 30}, 25, "Taken off their rest, up to nine tenths");

    [[nodiscard]] int rest_saved(int stacks) const { return std::min(90, stacks * rest_percent); }

    [[nodiscard]] double total(const TuningKey& which, int stacks) const override {
        return which.name == "rest_percent" ? rest_saved(stacks)
                                            : EnchantmentDefinition::total(which, stacks);
    }

    void add_to(HeroStats& stats, int stacks) const override {
        stats.graft_percent += stacks * damage_percent;
        stats.graft_rest_percent -= rest_saved(stacks);
    }
};

}  // namespace

void add_cards_of_the_cut(Definitions& all) {
    append<Reap, Backlash, Shock, Chorus, Suture, Memory, Roots>(all);
}

}  // namespace sim
