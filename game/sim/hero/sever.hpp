#pragma once

#include "game/sim/monsters/blade.hpp"

// The cut, the trade, the echo and the graft. Nothing here knows one kind of monster from another.
namespace sim {

class Fighter;
class Hero;
class Monster;

/// The attack that a press would take now. Null if he stands in no opening.
[[nodiscard]] const Fighter* opening_at(const Hero& hero);
/// The same if that is a monster's, or else the monster whose warning he stands in and will open first.
[[nodiscard]] const Monster* next_to_trade(const Hero& hero);
/// Cuts every opening that he stands in, and takes the nearest's attack. If his blade was full, that monster
/// gets what it held. False if there was no opening.
bool cut_openings(Hero& hero);

/// The blade holds that move, with all its uses, or else nothing.
void steal(Hero& hero, std::optional<Move> move);
/// Spends one use of the move in the blade.
void send_stolen_move(Hero& hero);

/// What that trigger would then have. The same move again makes a graft stronger, and another replaces it.
[[nodiscard]] Graft after_grafting(const Blade& blade, Trigger trigger, Move move);
void graft(Hero& hero, Trigger trigger, Move move);
[[nodiscard]] int graft_strength_percent(const Hero& hero, const Graft& graft);
/// The least from one of that trigger's echoes to the next.
[[nodiscard]] int graft_rest_ticks(const Hero& hero, Trigger trigger);

/// Sends the trigger's echo, if it has a graft and is rested. `depth` is that of the echo that caused this.
void fire_graft(Hero& hero, Trigger trigger, int depth = 0);

}  // namespace sim
