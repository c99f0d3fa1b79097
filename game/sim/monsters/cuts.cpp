#include "game/sim/monsters/cuts.hpp"

#include <algorithm>
#include <utility>

#include "game/sim/monsters/boss.hpp"
#include "game/sim/monsters/damage.hpp"
#include "game/sim/scene/event.hpp"
#include "game/sim/scene/sever_tuning.hpp"

namespace sim {
namespace {

/// Where the row with no guard leads when that state is done, if it has one.
std::optional<int> state_after(const fsm::Listing& chart, int state) {
    const auto row = std::ranges::find_if(chart.rows, [&](const fsm::RowInfo& other) {
        if (other.trigger != fsm::Trigger::done || !other.guard.empty()) return false;
        for (const int source : other.from) {
            if (chart.contains(source, state)) return true;
        }
        return other.from.empty();
    });
    return row == chart.rows.end() ? std::nullopt : std::optional{chart.first_leaf(row->to)};
}

/// In the first state that it has not lost. If it has no other, its attacks grow back at once.
void start_again(Monster& monster) {
    const fsm::Listing& chart = *monster.species.chart;
    for (int state = 0; state < chart.state_count(); ++state) {
        if (chart.is_leaf(state) && !chart.state(state).final &&
            !monster.lost_moves.has(main_state(chart, state)))
            return monster.jump_to(state);
    }
    regrow_all(monster);
    monster.jump_to(chart.initial);
}

ChartChanges& changes_of(Monster& monster) {
    if (!monster.changes) monster.changes = std::make_unique<ChartChanges>();
    return *monster.changes;
}

void regrow(Monster& monster, fsm::Set states) {
    if (states.empty()) return;
    for (const int state : states) {
        monster.set_barred(state, false);
        monster.changes->regrows_at.erase(state);
    }
    monster.lost_moves = monster.lost_moves - states;
    monster.emit(event::Regrow{states});
}

}  // namespace

void ChartChanges::hash_into(Hasher& hasher) const {
    for (const auto& [state, move] : held) hasher.add(state, move);
    for (const auto& [state, tick] : regrows_at) hasher.add(state, tick);
}

HeldMove held_in(const Monster& monster, int state) {
    const bool is_changed = monster.changes && monster.changes->held.contains(state);
    return is_changed ? monster.changes->held.at(state) : HeldMove{{&monster.species, state}};
}

fsm::Set given_states(const Monster& monster) {
    fsm::Set states;
    if (!monster.changes) return states;
    for (const auto& [state, held] : monster.changes->held) {
        if (held.is_given) states.add(state);
    }
    return states;
}

int ticks_to_regrow(const Monster& monster, int state) {
    if (!monster.lost_moves.has(state)) return 0;
    return std::max(0, monster.changes->regrows_at.at(state) - monster.scene().ticks_played());
}

/// It bars the state, so the rows that are left take over.
void Monster::lose_move(int stagger_ticks) {
    scene().combat().cancel_warnings_of(id);
    const int lost = attack_state();
    if (!makes_a_given_attack()) take_bite(*this);
    if (!alive()) return;
    lost_moves.add(lost);
    changes_of(*this).regrows_at[lost] = scene().ticks_played() + scene().tuning().sever.regrow_ticks;
    set_barred(lost, true);
    stagger(*this, stagger_ticks);
    if (state().active.has(lost)) leave_dead_end(*this);
    reach_trigger(Trigger::sever);
}

void put_attack_in(Monster& monster, int state, HeldMove held) {
    changes_of(monster).held.insert_or_assign(state, held);
    if (monster.lost_moves.has(state)) {
        monster.changes->regrows_at[state] = monster.scene().ticks_played();
    } else if (monster.attack_state() == state && monster.warning() != nullptr) {
        monster.restart_held_attack();
    }
}

void shed_given_attacks(Monster& monster) {
    for (const int state : given_states(monster)) {
        monster.emit(event::Shed{state, held_in(monster, state).move.name()});
        monster.changes->held.erase(state);
    }
}

void regrow_if_due(Monster& monster) {
    // A boss keeps its place in its chart. Any other starts again, and so must first end what it is doing.
    if (!monster.boss && (monster.is_attacking() || monster.is_buried())) return;
    fsm::Set due;
    for (const int state : monster.lost_moves) {
        if (ticks_to_regrow(monster, state) == 0) due.add(state);
    }
    regrow(monster, due);
    if (!due.empty() && !monster.boss) start_again(monster);
}

void regrow_all(Monster& monster) { regrow(monster, monster.lost_moves); }

void restore_moves(Monster& monster) {
    if (!monster.has_lost_a_move()) return;
    regrow_all(monster);
    start_again(monster);
}

bool avoids(const Monster& monster, int state) {
    const fsm::Listing& chart = *monster.species.chart;
    const int attack = main_state(chart, chart.first_leaf(state));
    return monster.lost_moves.has(attack) || (monster.boss && monster.boss->overused() == attack);
}

void leave_dead_end(Monster& monster) {
    const fsm::Listing& chart = *monster.species.chart;
    std::optional<int> next = state_after(chart, monster.state().current);
    // Bounded, since cut attacks may lead to each other in a ring.
    for (int passed = 0; next && passed < chart.state_count(); ++passed) {
        if (!avoids(monster, *next)) return monster.jump_to(*next);
        next = state_after(chart, *next);
    }
    start_again(monster);
}

}  // namespace sim
