#pragma once

// The trades that monsters make themselves.

namespace sim {

class Monster;

/// That state gets what the hero's blade holds, as the monster's own attack, and the blade gets the state's.
/// Nothing happens if the blade is empty.
void trade_with_blade(Monster& monster, int state);
/// Two of its minions, of different kinds and chosen by chance, trade their first attacks.
void swap_attacks_of_minions(Monster& master);

}  // namespace sim
