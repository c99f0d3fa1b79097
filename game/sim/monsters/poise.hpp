#pragma once

#include <cstdint>

#include <fsm/fsm.hpp>

// The machine that every monster runs beside its own. While it is not `normal`, the monster's own chart
// stands still. So staggers and fear work alike on all kinds. Scripts and traces call it `condition`.

namespace sim {

class Monster;

enum class PoiseState : std::uint8_t { normal, staggered, fleeing };

struct Stagger {
    int ticks;
};

struct Frighten {
    int ticks;
};

namespace poise {

void note_transition(Monster& monster, const fsm::Transition& transition);
void interrupt(Monster& monster);
void reel(Monster& monster, const Stagger& stagger);
void take_fright(Monster& monster, const Frighten& fright);
void run_away(Monster& monster);
bool recovered(const Monster& monster);
bool afraid(const Monster& monster);

inline constexpr auto chart = [] {
    using enum PoiseState;
    fsm::Chart<PoiseState, Monster, fsm::Events<Stagger, Frighten>, fsm::Queue<2>> rows{"condition"};
    rows.observe<note_transition>();
    rows.state(normal).exit<interrupt>();
    rows.state(fleeing).physics_update<run_away>();

    rows.from_any().to(staggered).reenter().on<Stagger>().action<reel>();
    rows.from(normal).to(fleeing).on<Frighten>().action<take_fright>();
    rows.from(staggered, fleeing).on<Frighten>().action<take_fright>();
    rows.from(staggered).to(fleeing).when<recovered>().when<afraid>();
    rows.from(staggered).to(normal).when<recovered>();
    rows.from(fleeing).to(normal).unless<afraid>();
    return rows;
}();

}  // namespace poise

struct Poise {
    fsm::Machine<poise::chart> machine;
    // On the room's clock.
    int staggered_until = 0;
    int afraid_until = 0;
    int frozen_until = 0;  ///< It is staggered by a trade.
    int steady_until = 0;  ///< Until then, ordinary blows do not stagger it again.

    [[nodiscard]] bool is_normal() const { return machine.is_in(PoiseState::normal); }

    void hash_into(auto& hasher) const {
        hasher.add(staggered_until, afraid_until, frozen_until, steady_until);
    }
};

void stagger(Monster& monster, int ticks);
/// False if it is immune, as a boss is.
bool frighten(Monster& monster, int ticks);

}  // namespace sim
