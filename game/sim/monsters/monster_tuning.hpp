#pragma once

#include "game/sim/basics/key_list.hpp"

namespace sim {

/// No warning is shorter: it is what a player needs to see one and get away.
inline constexpr int least_tell_ticks = 20;

/// What every kind of monster has. A kind derives from it to add its own.
struct MonsterTuning {
    virtual ~MonsterTuning() = default;

    int health{};
    float radius{};
    float mass{};
    float speed{};
    float turn_degrees{};
    float notice_range{};
    float give_up_range{};
    int steadiness{};
    int stagger_rest_ticks{};
    float knockback_share{};
    int death_ticks{};
    bool flies{};
    bool swarms{};
    bool boss{};
    // Only a file has keys for these.
    int bite_percent{};  ///< Of its full health, which a cut takes.
    bool mirrors_grafts{};

    virtual void list_keys(KeyList& keys) {
        keys.add("health", health, 1, 100'000);
        keys.add("radius", radius, 0.1, 2);
        keys.add("mass", mass, 0.01, 100);
        keys.add("speed", speed, 0, 20);
        keys.add("turn_degrees", turn_degrees, 0, 180);
        keys.add_metres("notice_range", notice_range);
        keys.add_metres("give_up_range", give_up_range);
        keys.add("steadiness", steadiness, 0, 3);
        keys.add_ticks("stagger_rest_ticks", stagger_rest_ticks);
        keys.add("knockback_share", knockback_share, 0, 2);
        keys.add_ticks("death_ticks", death_ticks, 20);
        keys.add_flag("flies", flies);
        keys.add_flag("swarms", swarms);
        keys.add_flag("boss", boss);
    }
};

struct AttackTuning {
    float range{};
    float reach{};
    float spread{};
    int damage{};
    int tell_ticks{};
    int recover_ticks{};
    int rest_ticks{};

    void list_keys(KeyList& keys) {
        keys.add_metres("range", range);
        keys.add_metres("reach", reach);
        keys.add("spread", spread, 0, 360);
        keys.add_damage("damage", damage);
        keys.add_ticks("tell_ticks", tell_ticks, least_tell_ticks);
        keys.add_ticks("recover_ticks", recover_ticks, 1);
        keys.add_ticks("rest_ticks", rest_ticks);
    }
};

/// An attack that travels: a charge or a shot.
struct FlightTuning {
    AttackTuning attack;
    float speed{};

    void list_keys(KeyList& keys) {
        attack.list_keys(keys);
        keys.add("speed", speed, 1, 100);
    }
};

}  // namespace sim
