#pragma once

#include <cstdint>

#include "game/sim/basics/tuning_table.hpp"

namespace sim {

struct Attack;

/// A place among the numbers of a monster file.
enum class NumberId : std::uint16_t {};

/// The numbers that every kind of monster has.
struct BasicTuning : TuningTable {
    int health = key(health, "health", any_health);
    float radius = key(radius, "radius", {0.1, 2});
    float mass = key(mass, "mass", {0.01, 100});
    float speed = key(speed, "speed", {0, 20});
    float turn_degrees = key(turn_degrees, "turn_degrees", {0, 180});
    float notice_range = key(notice_range, "notice_range", any_metres);
    float give_up_range = key(give_up_range, "give_up_range", any_metres);
    int steadiness = key(steadiness, "steadiness", {0, 3});
    int stagger_rest_ticks = key(stagger_rest_ticks, "stagger_rest_ticks", any_ticks);
    float knockback_share = key(knockback_share, "knockback_share", {0, 2});
    int death_ticks = key(death_ticks, "death_ticks", fair_ticks);
    bool flies = key(flies, "flies");
    bool swarms = key(swarms, "swarms");
    bool boss = key(boss, "boss");
    // Only a file has keys for these.
    int bite_percent = 0;  ///< Of its full health, which a cut takes.
    bool mirrors_grafts = false;
    float sight_degrees = 360;  ///< The whole angle.
};

/// A kind derives from this to add its own numbers and its attacks.
struct MonsterTuning : BasicTuning {
    explicit MonsterTuning(const TuningTable& its_table) : BasicTuning{its_table} {}
    virtual ~MonsterTuning() = default;

    /// The kind's own attack in that state, which must be tagged `tell`.
    [[nodiscard]] virtual Attack attack_in(int state) const = 0;
    /// Only a file has such numbers.
    [[nodiscard]] virtual float number(NumberId /*id*/) const { return 0; }
};

}  // namespace sim
