#include "game/sim/hero/enchantment_effects.hpp"

#include <algorithm>

#include "game/sim/hero/hero.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/world.hpp"

namespace sim {
namespace {

const EnchantmentTuning& enchantment_tuning(const Hero& hero) { return hero.world.tuning().enchantments; }

void show_hex(const Actor& target, Enchantment enchantment) {
    target.emit({.type = EventType::hex, .amount = static_cast<int>(enchantment)});
}

int raised_by(int amount, int percent) { return amount + amount * percent / 100; }

bool is_finishing(const Hero& hero) {
    return hero.pose.step == static_cast<int>(hero.tuning.swings.size()) &&
           hero.pose.elapsed == std::max(1, hero.tuning.swings.back().windup_ticks);
}

void throw_wave(Hero& hero) {
    if (!is_finishing(hero)) return;
    const auto& tuning = enchantment_tuning(hero).crescent;
    const Blow blow{.from = hero.id,
                    .side = hero.side,
                    .source = Source::wave,
                    .damage = tuning.damage * hero.enchantments[Enchantment::crescent],
                    .direction = input::unit_vector(hero.facing)};
    hero.world.combat().launch(
        {MissileKind::wave, hero.position, tuning.speed, tuning.radius, tuning.range, blow});
    hero.emit({.type = EventType::shoot, .direction = blow.direction, .source = Source::wave});
}

void shake_ground(Hero& hero) {
    if (!is_finishing(hero)) return;
    const auto& tuning = enchantment_tuning(hero).quake;
    const Area area = Area::circle(hero.position, tuning.radius);
    const int damage = tuning.damage * hero.enchantments[Enchantment::quake];
    Combat& combat = hero.world.combat();
    combat.strike({area,
                   {hero.id, hero.side, Source::quake, damage, Force::light, tuning.knockback},
                   combat.new_attack()});
    hero.emit({.type = EventType::strike, .source = Source::quake, .area = area});
}

void spread_dread(Hero& hero) {
    if (!is_finishing(hero)) return;
    const auto& tuning = enchantment_tuning(hero).dread;
    for (Monster* monster : hero.world.monsters()) {
        if (!monster->alive() || monster->side == hero.side) continue;
        if (glm::distance(monster->position, hero.position) > tuning.radius) continue;
        if (!hero.world.terrain().in_sight(hero.position, monster->position)) continue;
        if (monster->frighten(tuning.ticks * hero.enchantments[Enchantment::dread]))
            show_hex(*monster, Enchantment::dread);
    }
}

void drop_fire(Hero& hero) {
    const auto& tuning = enchantment_tuning(hero).ember;
    Combat& combat = hero.world.combat();
    // One dash's fires are one attack, so that crossing the trail burns once.
    const auto own = [&](const Patch& patch) { return patch.strike.blow.from == hero.id && patch.age == 1; };
    const auto last = std::ranges::find_if(combat.patches(), own);
    const AttackId attack = last != combat.patches().end() ? last->strike.attack : combat.new_attack();
    const Blow blow{hero.id, hero.side, Source::fire, tuning.damage * hero.enchantments[Enchantment::ember],
                    Force::none};
    combat.lay({{Area::circle(hero.position, tuning.radius), blow, attack}, 0, tuning.ticks});
}

/// Leaps from the monster struck to its nearest neighbour, and on from there once for each further stack.
void chain_lightning(Hero& hero, Actor& struck) {
    const auto& tuning = enchantment_tuning(hero).storm;
    std::array<const Actor*, max_stacks + 1> chain{&struck};
    for (int leap = 0; leap < hero.enchantments[Enchantment::storm]; ++leap) {
        const Vec from = chain.at(leap)->position;
        const Monster* next = nullptr;
        float nearest = tuning.range;
        for (const Monster* monster : hero.world.monsters()) {
            const float distance = glm::distance(from, monster->position);
            if (distance > nearest || !monster->alive() || monster->side == hero.side) continue;
            if (std::ranges::count(chain, monster) > 0 ||
                !hero.world.terrain().in_sight(from, monster->position))
                continue;
            next = monster;
            nearest = distance;
        }
        if (next == nullptr) return;
        chain.at(leap + 1) = next;
        const Vec direction = unit_or(next->position - from, {0, 1});
        hero.emit({.type = EventType::arc, .area = {Area::Shape::lane, from, direction, nearest}});
        hero.world.combat().deal(next->id,
                                 {hero.id, hero.side, Source::lightning, tuning.damage, Force::none});
    }
}

/// With no rest between two heals, a horde would keep him alive for ever.
void drain_life(Hero& hero) {
    const auto& tuning = enchantment_tuning(hero).leech;
    if (hero.world.now() < hero.leech_ready_at) return;
    hero.leech_ready_at = hero.world.now() + tuning.rest_ticks;
    hero.heal(hero.enchantments[Enchantment::leech] * tuning.health);
}

bool enthrall(Hero& hero, Monster& monster) {
    const auto thralls = std::ranges::count_if(hero.world.monsters(), &Monster::is_thrall);
    if (thralls >= hero.enchantments[Enchantment::thrall]) return false;
    if (!monster.enthrall(enchantment_tuning(hero).thrall.ticks)) return false;
    show_hex(monster, Enchantment::thrall);
    return true;
}

}  // namespace

void bind_enchantment(Hero& hero, Enchantment enchantment) {
    if (enchantment == Enchantment::crescent) hero.bind(HeroState::attack, fsm::Slot::update, throw_wave);
    if (enchantment == Enchantment::quake) hero.bind(HeroState::attack, fsm::Slot::update, shake_ground);
    if (enchantment == Enchantment::dread) hero.bind(HeroState::attack, fsm::Slot::update, spread_dread);
    if (enchantment == Enchantment::ember) hero.bind(HeroState::dash, fsm::Slot::physics_update, drop_fire);
}

void tick_enchantments(Hero& hero) {
    if (hero.world.now() % ticks_per_second != 0) return;
    hero.gain_mana(hero.enchantments[Enchantment::wellspring] * enchantment_tuning(hero).wellspring.mana);
}

bool empower_blow(Hero& hero, Actor& target, Blow& blow) {
    if (target.role != Role::monster) return true;
    auto& monster = static_cast<Monster&>(target);
    const EnchantmentTuning& tuning = enchantment_tuning(hero);
    if (blow.source == Source::lance) return !enthrall(hero, monster);
    if (blow.source != Source::sword) return true;

    blow.damage = raised_by(blow.damage, hero.enchantments[Enchantment::keen] * tuning.keen.damage_percent);
    if (const int stacks = hero.enchantments[Enchantment::riposte]; stacks > 0 && monster.warning()) {
        blow.force = Force::overwhelming;
        blow.damage = raised_by(blow.damage, stacks * tuning.riposte.damage_percent);
        show_hex(monster, Enchantment::riposte);
    }
    return true;
}

void follow_up_blow(Hero& hero, Actor& target, const Blow& blow, bool first_of_swing) {
    if (target.role != Role::monster) return;
    auto& monster = static_cast<Monster&>(target);
    const EnchantmentTuning& tuning = enchantment_tuning(hero);
    if (first_of_swing) chain_lightning(hero, monster);

    if (!monster.alive()) {
        drain_life(hero);
    } else if (const int stacks = hero.enchantments[Enchantment::frost];
               stacks > 0 && blow.source != Source::fire) {
        monster.chill(std::max(tuning.frost.least_percent, 100 - stacks * tuning.frost.slow_percent),
                      tuning.frost.ticks);
        show_hex(monster, Enchantment::frost);
    }
}

}  // namespace sim
