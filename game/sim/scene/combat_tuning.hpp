#pragma once

#include <array>
#include <cstdint>

#include "game/sim/basics/key_list.hpp"
#include "game/sim/scene/boss_tuning.hpp"
#include "game/sim/scene/sever_tuning.hpp"

namespace sim {

struct DifficultyTuning {
    int damage_percent;
    int rest_percent;

    void list_keys(KeyList& keys) {
        keys.add("damage_percent", damage_percent, 1, 1000);
        keys.add("rest_percent", rest_percent, 0, 1000);
    }
};

enum class Difficulty : std::uint8_t { gentle, normal, fierce };

struct CombatTuning {
    int difficulty;
    std::array<DifficultyTuning, 3> difficulties;
    int most_attackers;
    float screen_across;
    float screen_up;
    float camera_catch_up;
    float monster_knockback;
    float knockback_kept;
    int light_stagger_ticks;
    int heavy_stagger_ticks;
    float flee_multiplier;
    float crash_speed;
    int crash_damage;
    float personal_space;
    int rethink_ticks;
    int omen_ticks;  ///< Its key is among the run's.
    float deflect_margin;
    int deflect_damage;
    float deflect_speed;
    float missile_radius;
    SeverTuning sever;  ///< Its keys have tables of their own.
    BossTuning boss;    ///< So do these.

    [[nodiscard]] int opening_ticks() const { return sever.opening_ticks.at(difficulty); }

    [[nodiscard]] const DifficultyTuning& chosen_difficulty() const { return difficulties.at(difficulty); }

    void list_keys(KeyList& keys) {
        keys.add("difficulty", difficulty, 0, 2);
        keys.add_table("gentle", difficulties[0]);
        keys.add_table("normal", difficulties[1]);
        keys.add_table("fierce", difficulties[2]);
        keys.add("most_attackers", most_attackers, 1, 100);
        keys.add_metres("screen_across", screen_across);
        keys.add_metres("screen_up", screen_up);
        keys.add("camera_catch_up", camera_catch_up, 0.01, 1);
        keys.add_speed("monster_knockback", monster_knockback);
        keys.add("knockback_kept", knockback_kept, 0, 0.98);
        keys.add_ticks("light_stagger_ticks", light_stagger_ticks);
        keys.add_ticks("heavy_stagger_ticks", heavy_stagger_ticks);
        keys.add("flee_multiplier", flee_multiplier, 0, 5);
        keys.add("crash_speed", crash_speed, 0.1, 100);
        keys.add_damage("crash_damage", crash_damage);
        keys.add("personal_space", personal_space, 0, 2);
        keys.add_ticks("rethink_ticks", rethink_ticks, 1);
        keys.add_metres("deflect_margin", deflect_margin);
        keys.add_damage("deflect_damage", deflect_damage);
        keys.add_speed("deflect_speed", deflect_speed);
        keys.add("missile_radius", missile_radius, 0, 2);
    }
};

}  // namespace sim
