#pragma once

#include "game/sim/hero/blade.hpp"

// The cut, the echo and the graft. Nothing here knows one kind of monster from another.
namespace sim {

class Fighter;
class Hero;

/// Null unless he stands in an attack that a press would cut now.
[[nodiscard]] const Fighter* opening_at(const Hero& hero);

/// Cuts every opening that he stands in. False if there was none.
bool cut_openings(Hero& hero);

/// The blade holds that move, with all its uses.
void steal(Hero& hero, Move move);
/// Spends one use of the move in the blade.
void send_stolen_move(Hero& hero);

/// The same move again makes a graft stronger, and another replaces it.
void graft(Hero& hero, Trigger trigger, Move move);
/// The least from one of that trigger's echoes to the next.
[[nodiscard]] int graft_rest_ticks(const Hero& hero, Trigger trigger);

/// Sends the trigger's echo, if it has a graft and is rested. `depth` is that of the echo that caused this.
void fire_graft(Hero& hero, Trigger trigger, int depth = 0);

}  // namespace sim
