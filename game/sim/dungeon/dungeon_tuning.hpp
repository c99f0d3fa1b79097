#pragma once

#include <array>

#include "game/sim/basics/key_list.hpp"

namespace sim {

struct PropTuning {
    int health;
    float radius;
    float mass;
    float knockback_share;
    int mana;

    void list_keys(KeyList& keys) {
        keys.add("health", health, 1, 100'000);
        keys.add("radius", radius, 0.1, 2);
        keys.add("mass", mass, 0.01, 100);
        keys.add("knockback_share", knockback_share, 0, 5);
        keys.add("mana", mana, 0, 100'000);
    }
};

struct WaveTuning {
    int most, first_budget, budget_a_room, budget_a_wave, elite_budget_percent, most_monsters, stragglers;
    int health_a_room;
    float least_distance, back_distance;

    void list_keys(KeyList& keys) {
        keys.add("most", most, 1, 20);
        keys.add("first_budget", first_budget, 0, 10'000);
        keys.add("budget_a_room", budget_a_room, 0, 1000);
        keys.add("budget_a_wave", budget_a_wave, 0, 1000);
        keys.add("elite_budget_percent", elite_budget_percent, 1, 1000);
        keys.add("health_a_room", health_a_room, 0, 100);
        keys.add("most_monsters", most_monsters, 1, 40);
        keys.add("stragglers", stragglers, 0, 40);
        keys.add("least_distance", least_distance, 1, 10);
        keys.add("back_distance", back_distance, 1, 12);
    }
};

struct StalemateTuning {
    int patience_ticks, guarded_ticks, exposed_ticks, tired_ticks, hiding_ticks;

    struct {
        int damage, tell_ticks;
        float radius;
    } geyser;

    void list_keys(KeyList& keys) {
        keys.add_ticks("patience_ticks", patience_ticks, 1);
        keys.add_ticks("guarded_ticks", guarded_ticks, 1);
        keys.add_ticks("exposed_ticks", exposed_ticks, 1);
        keys.add_ticks("tired_ticks", tired_ticks);
        keys.add_ticks("hiding_ticks", hiding_ticks, 1);
        keys.add_damage("geyser_damage", geyser.damage);
        keys.add_ticks("geyser_tell_ticks", geyser.tell_ticks, 20);
        keys.add("geyser_radius", geyser.radius, 0.1, 5);
    }
};

struct DungeonTuning {
    StalemateTuning stalemate;

    struct {
        int rooms_per_floor, first_waves, shrine_room, cards, most_stacks, clear_heal;
        int prize_heal, elite_door_percent, damage_a_floor;
        std::array<int, 3> weights;  ///< Of cards, by rarity.
        int pause_ticks, card_delay_ticks, safe_ticks, leave_ticks, victory_ticks;
        float ambush_distance, arena_side;
    } run;
    WaveTuning waves;
    struct {
        int opening_ticks;
        float reach;
    } door;
    struct {
        int down_ticks, rising_ticks, up_ticks, damage, monster_damage;
        float width;
    } spikes;
    struct {
        int heal_percent;
        float radius, reach;
    } shrine;
    PropTuning pot;
    PropTuning crate;
    struct {
        float least_speed, least_knock;
        int damage;
    } ram;
    struct {
        float area_each, least_side, clearing, pillar_spacing, pillar_radius;
        int hall_holds, first_swarm, batch_ticks, first_batch, growth_ticks, most_in_a_batch;
        int countdown_ticks, round_ticks, card_ticks, join_ticks, first_others, others_a_round,
            damage_a_round;
    } horde;
    struct {
        int every_ticks, tell_ticks, pulse_ticks, damage;
        float radius;
    } horde_fire;

    void list_keys(KeyList& keys) {
        keys.add("run.rooms_per_floor", run.rooms_per_floor, 1, 12);
        keys.add("run.first_waves", run.first_waves, 1, 99);
        keys.add("run.shrine_room", run.shrine_room, 0, 12);
        keys.add("run.cards", run.cards, 1, 3);
        keys.add("run.most_stacks", run.most_stacks, 1, 9);
        keys.add_damage("run.clear_heal", run.clear_heal);
        keys.add_damage("run.prize_heal", run.prize_heal);
        keys.add("run.elite_door_percent", run.elite_door_percent, 0, 100);
        keys.add("run.damage_a_floor", run.damage_a_floor, 0, 1000);
        keys.add("run.common_weight", run.weights[0], 1, 100);
        keys.add("run.priced_weight", run.weights[1], 1, 100);
        keys.add("run.rare_weight", run.weights[2], 1, 100);
        keys.add_table("waves", waves);
        keys.add_ticks("run.pause_ticks", run.pause_ticks);
        keys.add_ticks("run.deaf_ticks", run.card_delay_ticks);
        keys.add_ticks("run.safe_ticks", run.safe_ticks);
        keys.add_ticks("run.leave_ticks", run.leave_ticks, 1);
        keys.add_ticks("run.victory_ticks", run.victory_ticks);
        keys.add_metres("run.ambush_distance", run.ambush_distance);
        keys.add("run.arena_side", run.arena_side, 4, 500);
        keys.add_ticks("door.opening_ticks", door.opening_ticks, 1);
        keys.add_metres("door.reach", door.reach);
        keys.add_ticks("spikes.down_ticks", spikes.down_ticks, 1);
        keys.add_ticks("spikes.rising_ticks", spikes.rising_ticks, 20);
        keys.add_ticks("spikes.up_ticks", spikes.up_ticks, 1);
        keys.add_damage("spikes.damage", spikes.damage);
        keys.add_damage("spikes.monster_damage", spikes.monster_damage);
        keys.add("spikes.width", spikes.width, 0.1, 10);
        keys.add("shrine.heal_percent", shrine.heal_percent, 0, 100);
        keys.add("shrine.radius", shrine.radius, 0.1, 2);
        keys.add_metres("shrine.reach", shrine.reach);
        keys.add_table("pot", pot);
        keys.add_table("crate", crate);
        keys.add("ram.least_speed", ram.least_speed, 0.1, 100);
        keys.add("ram.least_knock", ram.least_knock, 0, 20);
        keys.add_damage("ram.damage", ram.damage);
        keys.add_table("stalemate", stalemate);

        keys.add("horde.area_each", horde.area_each, 0.25, 4);
        keys.add("horde.least_side", horde.least_side, 4, 100);
        keys.add("horde.clearing", horde.clearing, 0, 10);
        keys.add("horde.pillar_spacing", horde.pillar_spacing, 4, 500);
        keys.add("horde.pillar_radius", horde.pillar_radius, 0.1, 1);
        keys.add("horde.hall_holds", horde.hall_holds, 0, 10'000);
        keys.add("horde.first_swarm", horde.first_swarm, 0, 10'000);
        keys.add_ticks("horde.batch_ticks", horde.batch_ticks, 1);
        keys.add("horde.first_batch", horde.first_batch, 0, 1000);
        keys.add_ticks("horde.growth_ticks", horde.growth_ticks, 1);
        keys.add("horde.most_in_a_batch", horde.most_in_a_batch, 0, 1000);
        keys.add_ticks("horde.countdown_ticks", horde.countdown_ticks);
        keys.add_ticks("horde.round_ticks", horde.round_ticks, 1);
        keys.add_ticks("horde.card_ticks", horde.card_ticks, 60);
        keys.add_ticks("horde.join_ticks", horde.join_ticks, 1);
        keys.add("horde.first_others", horde.first_others, 0, 100);
        keys.add("horde.others_a_round", horde.others_a_round, 0, 100);
        keys.add("horde.damage_a_round", horde.damage_a_round, 0, 1000);
        keys.add_ticks("horde.fire.every_ticks", horde_fire.every_ticks, 10);
        keys.add_ticks("horde.fire.tell_ticks", horde_fire.tell_ticks, 20);
        keys.add_ticks("horde.fire.pulse_ticks", horde_fire.pulse_ticks, 1);
        keys.add_damage("horde.fire.damage", horde_fire.damage);
        keys.add("horde.fire.radius", horde_fire.radius, 0.1, 5);
    }
};

}  // namespace sim
