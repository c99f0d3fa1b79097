#pragma once

// What cuts and trades do to a monster's chart, and how that is undone. They change which attack a state
// holds, and never a row.

#include <map>
#include <optional>

#include "game/sim/basics/hasher.hpp"
#include "game/sim/monsters/move.hpp"

namespace sim {

class Monster;

/// The attack in one state of one monster.
struct HeldMove {
    Move move;
    bool is_given = false;  ///< The hero put it there, so it hurts everyone but its maker.

    void hash_into(Hasher& hasher) const { hasher.add(move, is_given); }
    friend bool operator==(HeldMove, HeldMove) = default;
};

/// The part that a monster gets when its chart is first changed. Both maps are by state.
struct ChartChanges {
    std::map<int, HeldMove> held;
    std::map<int, int> regrows_at;  ///< Of each lost attack, in `Scene::ticks_played`.

    void hash_into(Hasher& hasher) const;
};

/// At first that is its kind's own.
[[nodiscard]] HeldMove held_in(const Monster& monster, int state);
/// The states that hold an attack which the hero gave.
[[nodiscard]] fsm::Set given_states(const Monster& monster);
/// Until the attack that was cut out of that state grows back. 0 if it is not lost.
[[nodiscard]] int ticks_to_regrow(const Monster& monster, int state);

/// The state has that attack from now on, even if it had lost its own. If the monster is in the middle of
/// the old one, it begins the new one in its next update.
void put_attack_in(Monster& monster, int state, HeldMove held);
/// Its states hold their own attacks again.
void shed_given_attacks(Monster& monster);

/// Call in each update of a monster that has lost an attack.
void regrow_if_due(Monster& monster);
/// It gets back every attack that was cut.
void regrow_all(Monster& monster);
/// The same, and it starts its chart again, since few charts have a way back from what they do after a cut.
void restore_moves(Monster& monster);

/// Whether that state is an attack that it has lost, or as a boss has just made twice.
[[nodiscard]] bool avoids(const Monster& monster, int state);
/// For when every row out of its state leads to an attack that it avoids. It goes where that attack would
/// have led it, or else starts again.
void leave_dead_end(Monster& monster);

}  // namespace sim
