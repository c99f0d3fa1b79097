#pragma once

#include <cstdint>

#include <fsm/fsm.hpp>

// The machine that every monster runs beside its own. While it is not `normal`, the monster's own chart
// stands still, which is how staggers and fear work on all kinds alike.

namespace sim {

class Monster;

enum class Condition : std::uint8_t { normal, staggered, fleeing };

struct Stagger {
    int ticks;
};

struct Frighten {
    int ticks;
};

namespace condition {

void note_transition(Monster& monster, const fsm::Transition& transition);
void interrupt(Monster& monster);
void reel(Monster& monster, const Stagger& stagger);
void take_fright(Monster& monster, const Frighten& fright);
void run_away(Monster& monster);
bool recovered(const Monster& monster);
bool afraid(const Monster& monster);

inline constexpr auto chart = [] {
    using enum Condition;
    fsm::Chart<Condition, Monster, fsm::Events<Stagger, Frighten>, fsm::Queue<2>> rows{"condition"};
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

}  // namespace condition
}  // namespace sim
