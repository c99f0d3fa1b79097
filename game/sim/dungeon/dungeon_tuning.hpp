#pragma once

#include "game/sim/basics/tuning_table.hpp"

namespace sim {

struct PropTuning : TuningTable {
    int health = key(health, "health", any_health);
    float radius = key(radius, "radius", {0.1, 2});
    float mass = key(mass, "mass", {0.01, 100});
    float knockback_share = key(knockback_share, "knockback_share", {0, 5});
    int mana = key(mana, "mana", {0, 100'000});
};

struct WaveTuning : TuningTable {
    int most = key(most, "most", {1, 20});
    int first_budget = key(first_budget, "first_budget", {0, 10'000});
    int budget_a_room = key(budget_a_room, "budget_a_room", {0, 1000});
    int budget_a_wave = key(budget_a_wave, "budget_a_wave", {0, 1000});
    int elite_budget_percent = key(elite_budget_percent, "elite_budget_percent", {1, 1000});
    int first_health_percent = key(first_health_percent, "first_health_percent", {1, 1000});
    int health_a_room = key(health_a_room, "health_a_room", {0, 100});
    int most_monsters = key(most_monsters, "most_monsters", {1, 40});
    int stragglers = key(stragglers, "stragglers", {0, 40});
    float least_distance = key(least_distance, "least_distance", {1, 10});
    float back_distance = key(back_distance, "back_distance", {1, 12});
};

struct StalemateTuning : TuningTable {
    int patience_ticks = key(patience_ticks, "patience_ticks", some_ticks);
    int guarded_ticks = key(guarded_ticks, "guarded_ticks", some_ticks);
    int exposed_ticks = key(exposed_ticks, "exposed_ticks", some_ticks);
    int tired_ticks = key(tired_ticks, "tired_ticks", any_ticks);
    int hiding_ticks = key(hiding_ticks, "hiding_ticks", some_ticks);
    int geyser_damage = key(geyser_damage, "geyser_damage", any_damage);
    int geyser_tell_ticks = key(geyser_tell_ticks, "geyser_tell_ticks", fair_ticks);
    float geyser_radius = key(geyser_radius, "geyser_radius", {0.1, 5});
};

/// Of the fixtures that fight for a boss, and of its foresight.
struct LairTuning : TuningTable {
    int vent_damage = key(vent_damage, "vent_damage", any_damage);
    int vent_tell_ticks = key(vent_tell_ticks, "vent_tell_ticks", fair_ticks);
    int glass_health = key(glass_health, "glass_health", {1, 100});
    float glass_radius = key(glass_radius, "glass_radius", {0.1, 2});
    int foresight_damage = key(foresight_damage, "foresight_damage", any_damage);
    int foresight_tell_ticks = key(foresight_tell_ticks, "foresight_tell_ticks", fair_ticks);
    int foresight_rest_ticks = key(foresight_rest_ticks, "foresight_rest_ticks", some_ticks);
    float foresight_radius = key(foresight_radius, "foresight_radius", {0.1, 5});
};

struct DungeonTuning : TuningTable {
    struct : TuningTable {
        int rooms_per_floor = key(rooms_per_floor, "rooms_per_floor", {1, 12});
        int first_waves = key(first_waves, "first_waves", {1, 99});
        int shrine_room = key(shrine_room, "shrine_room", {0, 12});
        int cards = key(cards, "cards", {1, 3});
        int most_stacks = key(most_stacks, "most_stacks", {1, 9});
        int clear_heal = key(clear_heal, "clear_heal", any_damage);
        int trade_kill_heal = key(trade_kill_heal, "trade_kill_heal", any_damage);
        int prize_heal = key(prize_heal, "prize_heal", any_damage);
        int elite_door_percent = key(elite_door_percent, "elite_door_percent", {0, 100});
        int damage_a_floor = key(damage_a_floor, "damage_a_floor", {0, 1000});
        int given_damage_percent = key(given_damage_percent, "given_damage_percent", {1, 1000});
        int common_weight = key(common_weight, "common_weight", {1, 100});
        int priced_weight = key(priced_weight, "priced_weight", {1, 100});
        int rare_weight = key(rare_weight, "rare_weight", {1, 100});
        int pause_ticks = key(pause_ticks, "pause_ticks", any_ticks);
        int card_delay_ticks = key(card_delay_ticks, "deaf_ticks", any_ticks);
        int safe_ticks = key(safe_ticks, "safe_ticks", any_ticks);
        int leave_ticks = key(leave_ticks, "leave_ticks", some_ticks);
        int victory_ticks = key(victory_ticks, "victory_ticks", any_ticks);
        int omen_ticks = key(omen_ticks, "omen_ticks", some_ticks);
        float ambush_distance = key(ambush_distance, "ambush_distance", any_metres);
        float arena_side = key(arena_side, "arena_side", {4, 500});
    } run{table("run")};

    struct : TuningTable {
        int opening_ticks = key(opening_ticks, "opening_ticks", some_ticks);
        float reach = key(reach, "reach", any_metres);
    } door{table("door")};

    struct : TuningTable {
        int pause_ticks = key(pause_ticks, "pause_ticks", some_ticks);
        int watch_ticks = key(watch_ticks, "watch_ticks", some_ticks);
        int retries = key(retries, "retries", {0, 99});
        int heal_below_percent = key(heal_below_percent, "heal_below_percent", {0, 100});
    } lesson{table("lesson")};

    struct : TuningTable {
        int down_ticks = key(down_ticks, "down_ticks", some_ticks);
        int rising_ticks = key(rising_ticks, "rising_ticks", fair_ticks);
        int up_ticks = key(up_ticks, "up_ticks", some_ticks);
        int damage = key(damage, "damage", any_damage);
        int monster_damage = key(monster_damage, "monster_damage", any_damage);
        float width = key(width, "width", {0.1, 10});
    } spikes{table("spikes")};

    struct : TuningTable {
        int heal_percent = key(heal_percent, "heal_percent", {0, 100});
        float radius = key(radius, "radius", {0.1, 2});
        float reach = key(reach, "reach", any_metres);
    } shrine{table("shrine")};

    struct : TuningTable {
        float least_speed = key(least_speed, "least_speed", {0.1, 100});
        float least_knock = key(least_knock, "least_knock", {0, 20});
        int damage = key(damage, "damage", any_damage);
    } ram{table("ram")};

    struct : TuningTable {
        float area_each = key(area_each, "area_each", {0.25, 4});
        float least_side = key(least_side, "least_side", {4, 100});
        float clearing = key(clearing, "clearing", {0, 10});
        float pillar_spacing = key(pillar_spacing, "pillar_spacing", {4, 500});
        float pillar_radius = key(pillar_radius, "pillar_radius", {0.1, 1});
        int hall_holds = key(hall_holds, "hall_holds", {0, 10'000});
        int first_swarm = key(first_swarm, "first_swarm", {0, 10'000});
        int batch_ticks = key(batch_ticks, "batch_ticks", some_ticks);
        int first_batch = key(first_batch, "first_batch", {0, 1000});
        int growth_ticks = key(growth_ticks, "growth_ticks", some_ticks);
        int most_in_a_batch = key(most_in_a_batch, "most_in_a_batch", {0, 1000});
        int countdown_ticks = key(countdown_ticks, "countdown_ticks", any_ticks);
        int round_ticks = key(round_ticks, "round_ticks", some_ticks);
        int card_ticks = key(card_ticks, "card_ticks", {60, any_ticks.most});
        int join_ticks = key(join_ticks, "join_ticks", some_ticks);
        int first_others = key(first_others, "first_others", {0, 100});
        int others_a_round = key(others_a_round, "others_a_round", {0, 100});
        int damage_a_round = key(damage_a_round, "damage_a_round", {0, 1000});
    } horde{table("horde")};

    struct : TuningTable {
        int every_ticks = key(every_ticks, "every_ticks", {10, any_ticks.most});
        int tell_ticks = key(tell_ticks, "tell_ticks", fair_ticks);
        int pulse_ticks = key(pulse_ticks, "pulse_ticks", some_ticks);
        int damage = key(damage, "damage", any_damage);
        float radius = key(radius, "radius", {0.1, 5});
    } horde_fire{table("horde.fire")};

    LairTuning lair{table("lair")};
    WaveTuning waves{table("waves")};
    PropTuning pot{table("pot")};
    PropTuning crate{table("crate")};
    StalemateTuning stalemate{table("stalemate")};
};

}  // namespace sim
