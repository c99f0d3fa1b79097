// The enchantments of the blade. Each number is what one stack does.
#include <algorithm>
#include <array>

#include "game/sim/enchantments/enchantment.hpp"
#include "game/sim/hero/hero.hpp"
#include "game/sim/monsters/damage.hpp"

namespace sim {
namespace {

struct Keen : EnchantmentDefinition {
    Keen() : EnchantmentDefinition{"keen", Family::blade} {}

    int damage_percent =
        setting(damage_percent, "damage_percent", 30, {0, 200}, "Added to the sword and to echoes");

    bool before_blow(Hero& /*hero*/, HeldPower& held, Monster& /*target*/, Blow& blow) const override {
        if (blow.source == Source::sword || blow.echo_depth > 0)
            blow.damage += raise_of(blow.damage, held.stacks * damage_percent);
        return true;
    }
};

struct Crescent : EnchantmentDefinition {
    Crescent() : EnchantmentDefinition{"crescent", Family::blade} {}

    int damage = setting(damage, "damage", 14, any_damage, "Of the wave that swing 3 throws");
    float speed = setting(speed, "speed", 13, any_speed, "Of the wave");
    float range = setting(range, "range", 8, any_metres, "Of the wave");
    float radius = setting(radius, "radius", 0.7, {0, 5}, "Half its width");

    void on_finisher(Hero& hero, HeldPower& held) const override {
        const Blow blow{.from = hero.id,
                        .side = hero.side,
                        .source = Source::wave,
                        .damage = damage * held.stacks,
                        .direction = input::unit_vector(hero.facing)};
        hero.scene().combat().launch({MissileKind::wave, hero.position, speed, radius, range, blow});
        hero.emit(event::Shoot{blow.direction});
    }
};

struct Quake : EnchantmentDefinition {
    Quake() : EnchantmentDefinition{"quake", Family::blade} {}

    int damage = setting(damage, "damage", 16, any_damage, "To all round him, on swing 3");
    float radius = setting(radius, "radius", 2.4, {0, 10}, "Of the shock");
    float knockback = setting(knockback, "knockback", 13, any_speed, "How fast they start to slide");

    void on_finisher(Hero& hero, HeldPower& held) const override {
        const Area area = Area::circle(hero.position, radius);
        const Blow blow{hero.id, hero.side, Source::quake, damage * held.stacks, Force::light, knockback};
        Combat& combat = hero.scene().combat();
        combat.strike({area, blow, combat.new_attack()});
        hero.emit(event::Strike{area, blow.source, blow.damage});
    }
};

/// Leaps from the monster struck to its nearest neighbour, and on from there once for each further stack.
struct Storm : EnchantmentDefinition {
    Storm() : EnchantmentDefinition{"storm", Family::blade} {}

    int damage = setting(damage, "damage", 8, any_damage, "Of each leap; a stack adds a leap");
    float range = setting(range, "range", 4, any_metres, "Of a leap");

    void after_first_cut(Hero& hero, HeldPower& held, Monster& target) const override {
        std::array<const Monster*, max_stacks + 1> chain{&target};
        for (int leap = 0; leap < held.stacks; ++leap) {
            const Vec from = chain.at(leap)->position;
            const Monster* next = nullptr;
            float nearest = range;
            for (const Monster* monster : hero.monsters().all()) {
                if (std::ranges::count(chain, monster) > 0 || !can_touch(*monster, from, nearest)) continue;
                next = monster;
                nearest = glm::distance(from, monster->position);
            }
            if (next == nullptr) return;

            chain.at(leap + 1) = next;
            hero.emit(event::Arc{{Area::Shape::lane, from, unit_or(next->position - from, {0, 1}), nearest}});
            hero.scene().combat().deal(next->id,
                                       {hero.id, hero.side, Source::lightning, damage, Force::none});
        }
    }
};

/// With no rest between two heals, a horde would keep him alive for ever.
struct Leech : EnchantmentDefinition {
    Leech() : EnchantmentDefinition{"leech", Family::blade} {}

    int health = setting(health, "health", 1, any_damage, "For a kill");
    int rest_ticks =
        setting(rest_ticks, "rest_ticks", 120, any_ticks, "The least from one such heal to the next");

    void on_kill(Hero& hero, HeldPower& held, Monster& /*victim*/, const Blow& /*blow*/) const override {
        if (hero.scene().now() < held.ready_at) return;
        held.ready_at = hero.scene().now() + rest_ticks;
        hero.heal(held.stacks * health);
    }
};

struct Glass : EnchantmentDefinition {
    Glass() : EnchantmentDefinition{"glass", Family::blade, Rarity::priced} {}

    int damage_percent = setting(damage_percent, "damage_percent", 35, {0, 200}, "Added to all his blows");
    int health = setting(health, "health", 15, any_damage, "Taken from his full health");

    void add_to(HeroStats& stats, int stacks) const override { stats.max_health -= stacks * health; }

    bool before_blow(Hero& /*hero*/, HeldPower& held, Monster& /*target*/, Blow& blow) const override {
        blow.damage += raise_of(blow.damage, held.stacks * damage_percent);
        return true;
    }
};

struct Verdict : EnchantmentDefinition {
    Verdict() : EnchantmentDefinition{"verdict", Family::blade, Rarity::rare} { stacks_up = false; }

    int percent =
        setting(percent, "percent", 40, {0, 100}, "A blow or a cut that leaves less health than this kills");
    int boss_percent = setting(boss_percent, "boss_percent", 10, {0, 100}, "The same for a boss");

    [[nodiscard]] double total(const Setting& which, int /*stacks*/) const override {
        return EnchantmentDefinition::total(which, 1);
    }

    void finish_blow(Hero& /*hero*/, HeldPower& /*held*/, Monster& target, Blow& blow) const override {
        const std::int64_t left = target.health - blow.damage;
        const std::int64_t mark =
            std::int64_t{target.max_health} * (target.basics.boss ? boss_percent : percent);
        if (left <= 0 || left * 100 >= mark || least_health(target) > 0) return;
        blow.damage = target.health;
        show_on(target);
    }
};

}  // namespace

void add_blade_family(Definitions& all) { append<Keen, Crescent, Quake, Storm, Leech, Glass, Verdict>(all); }

}  // namespace sim
