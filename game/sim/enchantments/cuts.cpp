// The enchantments that change how cuts, trades, echoes and grafts work. Each number is what one stack does.
#include <algorithm>

#include "game/sim/enchantments/enchantment.hpp"
#include "game/sim/hero/hero.hpp"
#include "game/sim/monsters/monster.hpp"

namespace sim {
namespace {

void send_echo_at(Hero& hero, const Actor& foe, Move move, int strength_percent) {
    const Vec toward = unit_or(foe.position - hero.position, input::unit_vector(hero.facing));
    hero.monsters().send_echo({move, hero.id, toward, foe.id, strength_percent});
}

struct Reap : EnchantmentDefinition {
    Reap() : EnchantmentDefinition{"reap", Family::blade, Rarity::common, Needs::a_cut} {}

    int damage = key(damage, "damage", any_damage, 12, "To the monster that he cuts");
    int given_percent =
        key(given_percent, "given_percent", {0, 200}, 50, "Added to a given attack's blows on monsters");

    void add_to(HeroStats& stats, int stacks) const override {
        stats.given_percent += stacks * given_percent;
    }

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
        send_echo_at(hero, sender != nullptr ? *sender : target, move, held.stacks * percent);
    }
};

struct Shock : EnchantmentDefinition {
    Shock() : EnchantmentDefinition{"shock", Family::hex, Rarity::common, Needs::a_trade} {}

    int ticks =
        key(ticks, "ticks", {0, 600}, 60, "A trade freezes the other monsters this much longer. Not a boss");
    float radius = key(radius, "radius", any_metres, 7, "Within this of him");

    void on_trade(Hero& hero, HeldPower& held, Monster& target, Move /*gave*/) const override {
        const int now = hero.scene().now();
        for (Monster* monster : hero.monsters().all()) {
            const int frozen_ticks = monster->poise.staggered_until - now;
            if (monster == &target || monster->basics.boss || frozen_ticks <= 0 ||
                !can_touch(*monster, hero.position, radius))
                continue;
            stagger(*monster, frozen_ticks + ticks * held.stacks);
            show_on(*monster);
        }
    }
};

struct Chorus : EnchantmentDefinition {
    Chorus() : EnchantmentDefinition{"chorus", Family::hex, Rarity::rare, Needs::a_cut} {}

    int percent = key(percent, "percent", {0, 200}, 100,
                      "Of an echo's strength, for the one more that a throw or a trade sends");

    void add_to(HeroStats& stats, int stacks) const override { stats.twin_percent = stacks * percent; }

    void on_trade(Hero& hero, HeldPower& held, Monster& target, Move gave) const override {
        send_echo_at(hero, target, gave, held.stacks * percent);
    }
};

/// It rests, since a swarm has no end of bodies to hit.
struct Suture : EnchantmentDefinition {
    Suture() : EnchantmentDefinition{"suture", Family::spirit, Rarity::common, Needs::a_trade} {}

    int health = key(health, "health", any_damage, 3, "When a given attack hits a monster");
    int rest_ticks =
        key(rest_ticks, "rest_ticks", any_ticks, 120, "The least from one such heal to the next");

    void finish_blow(Hero& hero, HeldPower& held, Monster& target, Blow& blow) const override {
        if (!blow.is_given || target.side != Side::enemy || target.summoner ||
            hero.scene().now() < held.ready_at)
            return;
        held.ready_at = hero.scene().now() + rest_ticks;
        hero.heal(held.stacks * health);
    }
};

struct Memory : EnchantmentDefinition {
    Memory() : EnchantmentDefinition{"memory", Family::spirit, Rarity::common, Needs::a_cut} {}

    int uses = key(uses, "uses", {0, 9}, 1, "Added to the throws of the move in the blade");
    int percent =
        key(percent, "percent", {0, 100}, 30, "Taken off a given attack's blow on him; 1 is always left");

    [[nodiscard]] double total(const TuningKey& which, int stacks) const override {
        const double sum = EnchantmentDefinition::total(which, stacks);
        return which.name == "percent" ? std::min(sum, 100.0) : sum;
    }

    void add_to(HeroStats& stats, int stacks) const override { stats.blade_uses += stacks * uses; }

    void before_hurt(Hero& /*hero*/, HeldPower& held, Blow& blow) const override {
        if (blow.is_given && blow.damage > 0)
            blow.damage = std::max(1, blow.damage - raise_of(blow.damage, held.stacks * percent));
    }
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
