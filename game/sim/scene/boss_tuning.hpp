#pragma once

#include "game/sim/basics/key_list.hpp"

namespace sim {

/// What is true of every boss, and of the fixtures that answer to one.
struct BossTuning {
    int echo_percent, chill_percent, unwarded_ticks;
    struct {
        int damage, tell_ticks;
    } vent;
    struct {
        int health;
        float radius;
    } glass;

    void list_keys(KeyList& keys) {
        keys.add("boss.echo_percent", echo_percent, 1, 100);
        keys.add("boss.chill_percent", chill_percent, 0, 100);
        keys.add_ticks("boss.unwarded_ticks", unwarded_ticks);
        keys.add_damage("lair.vent_damage", vent.damage);
        keys.add_ticks("lair.vent_tell_ticks", vent.tell_ticks, 20);
        keys.add("lair.glass_health", glass.health, 1, 100);
        keys.add("lair.glass_radius", glass.radius, 0.1, 2);
    }
};

}  // namespace sim
