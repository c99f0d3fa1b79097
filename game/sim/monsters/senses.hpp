#pragma once

#include "game/sim/monsters/monster.hpp"

// What a monster knows of the room.
namespace sim {

/// Whether an attack of that range would be fair to the hero now: he can see it, and few others attack him.
[[nodiscard]] bool has_a_turn(const Monster& monster, float range);

/// For an attack that needs no line of sight.
[[nodiscard]] inline bool may_attack_over_walls(const Monster& monster, float range) {
    return monster.target_within(range) && monster.rest_ticks <= 0 && has_a_turn(monster, range);
}

[[nodiscard]] inline bool may_attack(const Monster& monster, float range) {
    return may_attack_over_walls(monster, range) && monster.sees_target();
}

/// Whether it sees its target, and its body could go straight there.
[[nodiscard]] bool has_clear_run(const Monster& monster);
/// The direction nearest to `wanted` that does not lead straight into a wall.
[[nodiscard]] Vec open_direction(const Monster& monster, Vec wanted);

[[nodiscard]] inline bool is_foe(const Monster& monster, const Actor& other) {
    if (!other.alive() || other.side == monster.side || other.side == Side::neutral) return false;
    if (other.role != Role::monster) return other.role != Role::echo;
    return !other.is_untouchable() && !static_cast<const Monster&>(other).has_tag(Tag::asleep);
}

/// Keeps its target up to date. Call it in each update.
void perceive(Monster& monster);
/// It turns at once to the nearest foe that it would chase, even one that it cannot see.
void find_another_target(Monster& monster);
/// Gives it a target that it has not seen, if it has none and that is a foe.
void alert(Monster& monster, const Actor& other);

/// True once in so many ticks, and at a different one for each monster, which spreads their work evenly.
[[nodiscard]] inline bool is_due(const Monster& monster, int period) {
    return (monster.scene().ticks_played() + monster.id.serial) % period == 0;
}

}  // namespace sim
