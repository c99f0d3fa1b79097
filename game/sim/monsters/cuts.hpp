#pragma once

#include "game/sim/monsters/monster.hpp"

// What the hero's cut does to a monster's chart, and how that is undone.
namespace sim {

/// It gets back every attack that was cut.
void regrow(Monster& monster);
/// The same, and it starts its chart again, since few charts have a way back from what they do after a cut.
void restore_moves(Monster& monster);

/// Whether that state is an attack that it has lost, or as a boss has just made twice.
[[nodiscard]] bool avoids(const Monster& monster, int state);
/// For when every row out of its state leads to an attack that it avoids. It goes where that attack would
/// have led it, or else starts again.
void leave_dead_end(Monster& monster);

}  // namespace sim
