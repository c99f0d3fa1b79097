#pragma once

#include "game/sim/combat/blow.hpp"
#include "game/sim/hero/enchantments.hpp"

// The places where enchantments reach into the rules. None of them knows one kind of monster from another.

namespace sim {

class Actor;
class Hero;

/// Adds to the hero's states whatever this enchantment does in them. Call it for the first stack only.
void bind_enchantment(Hero& hero, Enchantment enchantment);

void tick_enchantments(Hero& hero);

/// Changes a blow of the hero's before it lands. False if it has done its work and is not to land at all.
[[nodiscard]] bool empower_blow(Hero& hero, Actor& target, Blow& blow);

/// What follows when a blow of his has hurt.
void follow_up_blow(Hero& hero, Actor& target, const Blow& blow, bool first_of_swing);

}  // namespace sim
