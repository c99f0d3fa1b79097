#include "game/sim/monsters/cuts.hpp"

#include <algorithm>
#include <utility>

#include "game/sim/monsters/boss.hpp"
#include "game/sim/monsters/damage.hpp"
#include "game/sim/scene/event.hpp"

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

/// In the first state that it has not lost. With none, a boss gets its attacks back and any other crumbles.
void start_again(Monster& monster) {
    const fsm::Listing& chart = *monster.species.chart;
    for (int state = 0; state < chart.state_count(); ++state) {
        if (chart.is_leaf(state) && !chart.state(state).final &&
            !monster.lost_moves.has(main_state(chart, state)))
            return monster.jump_to(state);
    }
    if (!monster.basics.boss) return monster.crumble();
    regrow(monster);
    monster.jump_to(chart.initial);
}

}  // namespace

/// It bars the state, so the rows that are left take over.
void Monster::lose_move(int stagger_ticks) {
    scene().combat().cancel_warnings_of(id);
    const int lost = main_state(*species.chart, leaf_);
    take_bite(*this);
    if (!alive()) return;

    lost_moves.add(lost);
    set_barred(lost, true);
    stagger(*this, stagger_ticks);
    if (state().active.has(lost)) leave_dead_end(*this);
    reach_trigger(Trigger::sever);
}

void regrow(Monster& monster) {
    if (!monster.has_lost_a_move()) return;
    for (const int state : monster.lost_moves) monster.set_barred(state, false);
    monster.emit(event::Regrow{std::exchange(monster.lost_moves, {})});
}

void restore_moves(Monster& monster) {
    if (!monster.has_lost_a_move()) return;
    regrow(monster);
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
