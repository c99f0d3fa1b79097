// The enchantments that change how cuts, echoes and grafts work. Each number is what one stack does.
#include <algorithm>

#include "game/sim/enchantments/enchantment.hpp"
#include "game/sim/hero/hero.hpp"
#include "game/sim/monsters/monster.hpp"

namespace sim {
namespace {

struct Reap : EnchantmentDefinition {
    Reap() : EnchantmentDefinition{"reap", Family::blade, Rarity::common, Needs::a_cut} {}

    int damage = setting(damage, "damage", 35, any_damage, "To the monster that he cuts");

    void on_sever(Hero& hero, HeldPower& held, Monster& target, Move /*move*/) const override {
        hero.scene().combat().deal(target.id,
                                   {hero.id, hero.side, Source::plain, damage * held.stacks, Force::none});
    }
};

struct Backlash : EnchantmentDefinition {
    Backlash() : EnchantmentDefinition{"backlash", Family::blade, Rarity::rare, Needs::a_cut} {}

    int percent =
        setting(percent, "percent", 100, {0, 200}, "Of an echo's strength, for the one that a cut sends");

    void on_sever(Hero& hero, HeldPower& held, Monster& target, Move move) const override {
        const Vec toward = unit_or(target.position - hero.position, input::unit_vector(hero.facing));
        hero.monsters().send_echo(
            {move, hero.id, toward, target.is_ghost() ? ActorId{} : target.id, held.stacks * percent});
    }
};

struct Shock : EnchantmentDefinition {
    Shock() : EnchantmentDefinition{"shock", Family::hex, Rarity::common, Needs::a_cut} {}

    int ticks =
        setting(ticks, "ticks", 60, {0, 600}, "A cut staggers the other monsters this long. Not a boss");
    float radius = setting(radius, "radius", 5, any_metres, "Within this of him");

    void on_sever(Hero& hero, HeldPower& held, Monster& target, Move /*move*/) const override {
        for (Monster* monster : hero.monsters().all()) {
            // One that is open is left for this same press to cut.
            if (monster == &target || !monster->alive() || monster->side == hero.side ||
                monster->basics.boss || (monster->is_open() && monster->threatens(hero.position)))
                continue;
            if (glm::distance(monster->position, hero.position) > radius) continue;
            if (!hero.scene().terrain().in_sight(hero.position, monster->position)) continue;
            monster->stagger(hero.scene().stop_left() + ticks * held.stacks);
            show_on(*monster);
        }
    }
};

struct Chorus : EnchantmentDefinition {
    Chorus() : EnchantmentDefinition{"chorus", Family::hex, Rarity::rare, Needs::a_cut} {}

    int percent =
        setting(percent, "percent", 70, {0, 200}, "Of an echo's strength, for its twin; a stack adds one");

    void add_to(HeroStats& stats, int stacks) const override {
        stats.echo_twins += stacks;
        stats.twin_percent = percent;
    }
};

/// It rests, since a room can hold any number of attacks to cut.
struct Suture : EnchantmentDefinition {
    Suture() : EnchantmentDefinition{"suture", Family::spirit, Rarity::common, Needs::a_cut} {}

    int health = setting(health, "health", 1, any_damage, "For a cut");
    int rest_ticks =
        setting(rest_ticks, "rest_ticks", 120, any_ticks, "The least from one such heal to the next");

    void on_sever(Hero& hero, HeldPower& held, Monster& /*target*/, Move /*move*/) const override {
        if (hero.scene().now() < held.ready_at) return;
        held.ready_at = hero.scene().now() + rest_ticks;
        hero.heal(held.stacks * health);
    }
};

struct Memory : EnchantmentDefinition {
    Memory() : EnchantmentDefinition{"memory", Family::spirit, Rarity::common, Needs::a_cut} {}

    int uses = setting(uses, "uses", 2, {0, 9}, "Added to those of the move in the blade");

    void add_to(HeroStats& stats, int stacks) const override { stats.blade_uses += stacks * uses; }
};

struct Roots : EnchantmentDefinition {
    Roots() : EnchantmentDefinition{"roots", Family::spirit, Rarity::rare, Needs::a_graft} {}

    int damage_percent =
        setting(damage_percent, "damage_percent", 60, {0, 100}, "Added to his grafts' echoes");
    int rest_percent =
        setting(rest_percent, "rest_percent", 25, {0, 30}, "Taken off their rest, up to nine tenths");

    void add_to(HeroStats& stats, int stacks) const override {
        constexpr int least_rest_percent = 10;
        stats.graft_percent += stacks * damage_percent;
        stats.graft_rest_percent =
            std::max(least_rest_percent, stats.graft_rest_percent - stacks * rest_percent);
    }
};

}  // namespace

void add_cards_of_the_cut(Definitions& all) {
    append<Reap, Backlash, Shock, Chorus, Suture, Memory, Roots>(all);
}

}  // namespace sim
