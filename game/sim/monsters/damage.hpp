#pragma once

#include "game/sim/monsters/monster.hpp"

// What a blow does to a monster. The steps of `Monster::suffer` are listed in damage.cpp.
namespace sim {

/// No blow takes it below this, because a phase of its fight is still to come. Otherwise 0.
[[nodiscard]] int least_health(const Monster& monster);
/// Whether its state or its guards have put it in a ward, which only a cut gets through.
[[nodiscard]] bool has_ward(const Monster& monster);
/// Whether it has a ward, or must begin its next phase before it loses more health.
[[nodiscard]] bool is_warded(const Monster& monster);
[[nodiscard]] bool wards_off(const Monster& monster, const Blow& blow);

/// What a given attack of that damage takes from it.
[[nodiscard]] int damage_of_given(const Monster& victim, int damage);
/// It loses the share of its health that a cut takes.
void take_bite(Monster& monster);

}  // namespace sim
