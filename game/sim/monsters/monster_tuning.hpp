#pragma once

#include <cstdint>

#include "game/sim/basics/key_list.hpp"

namespace sim {

struct Attack;

/// A place among the numbers of a monster file.
enum class NumberId : std::uint16_t {};

/// No warning is shorter. A player needs this long to see one and get away.
inline constexpr int least_tell_ticks = 20;

/// The numbers that every kind of monster has.
struct BasicTuning {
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

    void list_basic_keys(KeyList& keys) {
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

/// A kind derives from this to add its own numbers and its attacks.
struct MonsterTuning : BasicTuning {
    virtual ~MonsterTuning() = default;

    /// The kind's own attack in that state, which must be tagged `tell`.
    [[nodiscard]] virtual Attack attack_in(int state) const = 0;
    /// Only a file has such numbers.
    [[nodiscard]] virtual float number(NumberId /*id*/) const { return 0; }
    virtual void list_keys(KeyList& keys) = 0;
};

}  // namespace sim
