#pragma once

#include <array>

#include "game/sim/basics/tuning_table.hpp"

namespace sim {

struct SwingTuning : TuningTable {
    int windup_ticks = key(windup_ticks, "windup_ticks", any_ticks);
    int cutting_ticks = key(cutting_ticks, "cutting_ticks", some_ticks);
    int recover_ticks = key(recover_ticks, "recover_ticks", any_ticks);
    int damage = key(damage, "damage", any_damage);
    float knockback = key(knockback, "knockback", any_speed);
    int freeze_ticks = key(freeze_ticks, "freeze_ticks", any_ticks);

    [[nodiscard]] int ticks() const { return windup_ticks + cutting_ticks + recover_ticks; }
};

struct LanceTuning : TuningTable {
    int ticks = key(ticks, "ticks", some_ticks);
    int buffer_ticks = key(buffer_ticks, "buffer_ticks", any_ticks);
    int cost = key(cost, "cost", {0, 100'000});
    int damage = key(damage, "damage", any_damage);
    float range = key(range, "range", any_metres);
    float bend_degrees = key(bend_degrees, "bend_degrees", {0, 180});
    float knockback = key(knockback, "knockback", any_speed);
};

struct HeroTuning : TuningTable {
    int health = key(health, "health", any_health);
    float radius = key(radius, "radius", {0.1, 2});
    float mass = key(mass, "mass", {0.01, 100});
    float speed = key(speed, "speed", any_speed);
    int diagonal_grace_ticks = key(diagonal_grace_ticks, "diagonal_grace_ticks", any_ticks);

    int double_tap_ticks =
        key(double_tap_ticks, "double_tap_ticks", {.least = 6, .most = 45, .zero_is_off = true});
    int diagonal_tap_ticks = key(diagonal_tap_ticks, "diagonal_tap_ticks", any_ticks);
    int mash_rest_ticks = key(mash_rest_ticks, "mash_rest_ticks", any_ticks);
    float dash_multiplier = key(dash_multiplier, "dash_multiplier", {1, 20});
    int dash_ticks = key(dash_ticks, "dash_ticks", some_ticks);
    int dash_cooldown_ticks = key(dash_cooldown_ticks, "dash_cooldown_ticks", any_ticks);
    int dash_buffer_ticks = key(dash_buffer_ticks, "dash_buffer_ticks", any_ticks);
    int dash_ghost_ticks = key(dash_ghost_ticks, "dash_ghost_ticks", any_ticks);

    std::array<SwingTuning, 3> swings{{{table("swing1")}, {table("swing2")}, {table("swing3")}}};
    bool hold_to_attack = key(hold_to_attack, "hold_to_attack");
    int combo_ticks = key(combo_ticks, "combo_ticks", some_ticks);
    float swing_speed_share = key(swing_speed_share, "swing_speed_share", {0, 1});
    float reach = key(reach, "reach", {0, 10});
    float arc_degrees = key(arc_degrees, "arc_degrees", {1, 360});

    int mana = key(mana, "mana", {1, 100'000});
    int mana_per_hit = key(mana_per_hit, "mana_per_hit", {0, 100'000});
    LanceTuning lance{table("lance")};

    int hit_ticks = key(hit_ticks, "hit_ticks", some_ticks);
    int safe_ticks = key(safe_ticks, "safe_ticks", any_ticks);
    int death_ticks = key(death_ticks, "death_ticks", some_ticks);
};

}  // namespace sim
