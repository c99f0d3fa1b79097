#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include <fsm/names.hpp>

#include "game/sim/key_list.hpp"

namespace sim {

/// In three families, of the blade, of hexes and of the spirit; a door shows which it offers.
enum class Enchantment : std::uint8_t {
    keen,
    crescent,
    quake,
    storm,
    leech,
    frost,
    dread,
    thrall,
    riposte,
    ember,
    ricochet,
    vigor,
    aegis,
    wellspring,
};

inline constexpr auto all_enchantments = [] {
    std::array<Enchantment, fsm::names<Enchantment>.size()> all{};
    for (std::size_t number = 0; number < all.size(); ++number)
        all[number] = static_cast<Enchantment>(number);
    return all;
}();

/// No enchantment stacks higher, whatever a script or the tuning asks for.
inline constexpr int max_stacks = 9;

/// How many times the hero has taken each.
struct Enchantments {
    std::array<int, all_enchantments.size()> stacks{};

    [[nodiscard]] int& operator[](Enchantment which) { return stacks[static_cast<std::size_t>(which)]; }
    [[nodiscard]] int operator[](Enchantment which) const { return stacks[static_cast<std::size_t>(which)]; }
    friend bool operator==(const Enchantments&, const Enchantments&) = default;
};

/// What one stack of each does.
struct EnchantmentTuning {
    struct {
        int damage_percent;
    } keen;
    struct {
        int damage;
        float speed, range, radius;
    } crescent;
    struct {
        int damage;
        float radius, knockback;
    } quake;
    struct {
        int damage;
        float range;
    } storm;
    struct {
        int health, rest_ticks;
    } leech;
    struct {
        int slow_percent, least_percent, ticks;
    } frost;
    struct {
        int ticks;
        float radius;
    } dread;
    struct {
        int ticks;
    } thrall;
    struct {
        int stagger_ticks, damage_percent;
    } riposte;
    struct {
        int damage, ticks;
        float radius;
    } ember;
    struct {
        int bounces;
        float bend_degrees;
    } ricochet;
    struct {
        int health;
    } vigor;
    struct {
        int wards;
    } aegis;
    struct {
        int mana;
    } wellspring;

    void list_keys(KeyList& keys) {
        keys.add("keen.damage_percent", keen.damage_percent, 0, 200);
        keys.add_damage("crescent.damage", crescent.damage);
        keys.add_speed("crescent.speed", crescent.speed);
        keys.add_metres("crescent.range", crescent.range);
        keys.add("crescent.radius", crescent.radius, 0, 5);
        keys.add_damage("quake.damage", quake.damage);
        keys.add("quake.radius", quake.radius, 0, 10);
        keys.add_speed("quake.knockback", quake.knockback);
        keys.add_damage("storm.damage", storm.damage);
        keys.add_metres("storm.range", storm.range);
        keys.add_damage("leech.health", leech.health);
        keys.add_ticks("leech.rest_ticks", leech.rest_ticks);
        keys.add("frost.slow_percent", frost.slow_percent, 0, 100);
        keys.add("frost.least_percent", frost.least_percent, 1, 100);
        keys.add_ticks("frost.ticks", frost.ticks);
        keys.add_ticks("dread.ticks", dread.ticks);
        keys.add_metres("dread.radius", dread.radius);
        keys.add_ticks("thrall.ticks", thrall.ticks, 1);
        keys.add_ticks("riposte.stagger_ticks", riposte.stagger_ticks);
        keys.add("riposte.damage_percent", riposte.damage_percent, 0, 100);
        keys.add_damage("ember.damage", ember.damage);
        keys.add_ticks("ember.ticks", ember.ticks);
        keys.add("ember.radius", ember.radius, 0, 5);
        keys.add("ricochet.bounces", ricochet.bounces, 0, 10);
        keys.add("ricochet.bend_degrees", ricochet.bend_degrees, 0, 180);
        keys.add_damage("vigor.health", vigor.health);
        keys.add("aegis.wards", aegis.wards, 0, 10);
        keys.add("wellspring.mana", wellspring.mana, 0, 1000);
    }
};

}  // namespace sim
