#pragma once

#include <array>
#include <cstdint>

#include "game/sim/basics/tuning_table.hpp"

namespace sim {

struct SeverTuning;
struct TradeTuning;
struct EchoTuning;
struct GraftTuning;
struct EliteTuning;
struct BossTuning;

struct DifficultyTuning : TuningTable {
    int damage_percent = key(damage_percent, "damage_percent", {1, 1000});
    int rest_percent = key(rest_percent, "rest_percent", {0, 1000});
};

enum class Difficulty : std::uint8_t { gentle, normal, fierce };

struct CombatTuning : TuningTable {
    // These are tables of their own. Few files need them, so only those files include their headers.
    const SeverTuning& sever;
    const TradeTuning& trade;
    const EchoTuning& echo;
    const GraftTuning& graft;
    const EliteTuning& elite;
    const BossTuning& boss;
    const int& omen_ticks;  ///< Its key is among the run's.

    std::array<DifficultyTuning, 3> difficulties{{{table("gentle")}, {table("normal")}, {table("fierce")}}};
    int difficulty = key(difficulty, "difficulty", {0, 2});
    int most_attackers = key(most_attackers, "most_attackers", {1, 100});
    float screen_across = key(screen_across, "screen_across", any_metres);
    float screen_up = key(screen_up, "screen_up", any_metres);
    int unseen_ticks = key(unseen_ticks, "unseen_ticks", some_ticks);
    float camera_catch_up = key(camera_catch_up, "camera_catch_up", {0.01, 1});
    float monster_knockback = key(monster_knockback, "monster_knockback", any_speed);
    float knockback_kept = key(knockback_kept, "knockback_kept", {0, 0.98});
    int light_stagger_ticks = key(light_stagger_ticks, "light_stagger_ticks", any_ticks);
    int heavy_stagger_ticks = key(heavy_stagger_ticks, "heavy_stagger_ticks", any_ticks);
    float flee_multiplier = key(flee_multiplier, "flee_multiplier", {0, 5});
    float crash_speed = key(crash_speed, "crash_speed", {0.1, 100});
    int crash_damage = key(crash_damage, "crash_damage", any_damage);
    float personal_space = key(personal_space, "personal_space", {0, 2});
    int rethink_ticks = key(rethink_ticks, "rethink_ticks", some_ticks);
    float deflect_margin = key(deflect_margin, "deflect_margin", any_metres);
    int deflect_damage = key(deflect_damage, "deflect_damage", any_damage);
    float deflect_speed = key(deflect_speed, "deflect_speed", any_speed);
    float missile_radius = key(missile_radius, "missile_radius", {0, 2});

    [[nodiscard]] const DifficultyTuning& chosen_difficulty() const { return difficulties.at(difficulty); }
    /// For how long before its blow an attack can be cut, at the chosen difficulty.
    [[nodiscard]] int opening_ticks() const;
};

}  // namespace sim
