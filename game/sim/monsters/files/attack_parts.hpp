#pragma once

#include "game/sim/monsters/monster.hpp"
#include "game/sim/scene/combat.hpp"

// Pieces that several verbs share.
namespace sim::files {

/// Where an attack that falls from afar should land: on the target, or as far toward it as `reach` allows.
/// An echo that was aimed at nobody picks the nearest foe ahead of it, even behind a wall.
[[nodiscard]] Vec landing_place(const Monster& monster, float reach);

/// As `Monster::strike`, but with a strike of the caller's making. It is shown on the warning's area.
void strike_with(Monster& monster, const AttackTuning& attack, const Strike& strike);

/// Whether it is an echo that fights for the hero.
[[nodiscard]] inline bool is_heros_echo(const Monster& monster) {
    return monster.is_ghost() && monster.side == Side::ally;
}

/// Less for the echo of a weak graft, and more for that of a strong one.
[[nodiscard]] int at_its_strength(const Monster& monster, int amount);

}  // namespace sim::files
