// The enchantments of the blade. Each number is what one stack does.
#include <algorithm>
#include <array>

#include "game/sim/enchantments/enchantment.hpp"
#include "game/sim/hero/hero.hpp"
#include "game/sim/monsters/damage.hpp"
#include "game/sim/scene/event.hpp"

namespace sim {
namespace {

struct Keen : EnchantmentDefinition {
    Keen() : EnchantmentDefinition{"keen", Family::blade} {}

    int damage_percent =
        key(damage_percent, "damage_percent", {0, 200}, 40, "Added to the sword and to echoes");

    bool before_blow(Hero& /*hero*/, HeldPower& held, Monster& /*target*/, Blow& blow) const override {
        if (blow.source == Source::sword || blow.echo_depth > 0)
            blow.damage += raise_of(blow.damage, held.stacks * damage_percent);
        return true;
    }
};

struct Crescent : EnchantmentDefinition {
    Crescent() : EnchantmentDefinition{"crescent", Family::blade} {}

    int damage = key(damage, "damage", any_damage, 14, "Of the wave that swing 3 throws");
    float speed = key(speed, "speed", any_speed, 13, "Of the wave");
    float range = key(range, "range", any_metres, 8, "Of the wave");
    float radius = key(radius, "radius", {0, 5}, 0.7, "Half its width");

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

    int damage = key(damage, "damage", any_damage, 16, "To all round him, on swing 3");
    float radius = key(radius, "radius", {0, 10}, 2.4, "Of the shock");
    float knockback = key(knockback, "knockback", any_speed, 13, "How fast they start to slide");

    void on_finisher(Hero& hero, HeldPower& held) const override {
        const Area area = Area::circle(hero.position, radius);
        const Blow blow{hero.id, hero.side, Source::quake, damage * held.stacks, Force::light, knockback};
        Combat& combat = hero.scene().combat();
        combat.strike({area, blow, combat.new_strike_id()});
        hero.emit(event::Strike{area, blow.source, blow.damage});
    }
};

/// Leaps from the monster struck to its nearest neighbour, and on from there once for each further stack.
struct Storm : EnchantmentDefinition {
    Storm() : EnchantmentDefinition{"storm", Family::blade} {}

    int damage = key(damage, "damage", any_damage, 8, "Of each leap; a stack adds a leap");
    float range = key(range, "range", any_metres, 4, "Of a leap");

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

    int health = key(health, "health", any_damage, 2, "For a kill");
    int rest_ticks =
        key(rest_ticks, "rest_ticks", any_ticks, 120, "The least from one such heal to the next");

    void on_kill(Hero& hero, HeldPower& held, Monster& /*victim*/, const Blow& /*blow*/) const override {
        if (hero.scene().now() < held.ready_at) return;
        held.ready_at = hero.scene().now() + rest_ticks;
        hero.heal(held.stacks * health);
    }
};

struct Glass : EnchantmentDefinition {
    Glass() : EnchantmentDefinition{"glass", Family::blade, Rarity::priced} {}

    int damage_percent = key(damage_percent, "damage_percent", {0, 200}, 35, "Added to all his blows");
    int health = key(health, "health", any_damage, 15, "Taken from his full health");

    void add_to(HeroStats& stats, int stacks) const override { stats.max_health -= stacks * health; }

    bool before_blow(Hero& /*hero*/, HeldPower& held, Monster& /*target*/, Blow& blow) const override {
        blow.damage += raise_of(blow.damage, held.stacks * damage_percent);
        return true;
    }
};

struct Verdict : EnchantmentDefinition {
    Verdict() : EnchantmentDefinition{"verdict", Family::blade, Rarity::rare} { stacks_up = false; }

    int percent =
        key(percent, "percent", {0, 100}, 40, "A blow or a cut that leaves less health than this kills");
    int boss_percent = key(boss_percent, "boss_percent", {0, 100}, 10, "The same for a boss");

    [[nodiscard]] double total(const TuningKey& which, int /*stacks*/) const override {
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
