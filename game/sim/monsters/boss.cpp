#include "game/sim/monsters/boss.hpp"

#include <algorithm>
#include <utility>

#include "game/sim/monsters/cuts.hpp"
#include "game/sim/scene/boss_tuning.hpp"
#include "game/sim/scene/event.hpp"
#include "game/sim/scene/sever_tuning.hpp"

namespace sim {
namespace {

/// That attack, and the others with its parent.
fsm::Set attacks_beside(const Species& species, int attack) {
    fsm::Set found;
    for (const int other : species.moves) {
        if (species.chart->parent(other) == species.chart->parent(attack)) found.add(other);
    }
    return found;
}

bool is_drawn_by_chance(const Species& species, int attack) {
    const auto draws_it = [&](const fsm::RowInfo& row) { return row.weighted && row.to == attack; };
    return attacks_beside(species, attack).size() > 1 && std::ranges::any_of(species.chart->rows, draws_it);
}

}  // namespace

namespace boss {

static_assert(fsm::check(fsm::listing<chart>).clean());

/// Once it has called guards, all whom it summons are its guards.
bool has_a_guard_left(const Boss& boss) {
    const Monster& master = boss.monster();
    const auto guards_it = [&](const Monster* other) {
        return other->summoner == master.id && other->alive() && other->side == master.side;
    };
    return boss.entries(Tag::guards) > 0 && (std::ranges::any_of(master.monsters().minions(), guards_it) ||
                                             master.monsters().awaits_summons(master.id));
}

void break_guard(Boss& boss) {
    boss.monster().emit(event::GuardBreak{-boss.monster().aim});
    stagger(boss.monster(), boss.monster().scene().tuning().boss.unwarded_ticks);
}

}  // namespace boss

bool uses_boss_tags(const fsm::Listing& chart) {
    return std::ranges::any_of(chart.states, [](const fsm::StateInfo& state) {
        return state.tags.has(static_cast<int>(Tag::warded));
    });
}

Boss::Boss(Monster& its_monster) : monster_{its_monster} { machine_.start(*this); }

bool Boss::has_guards() const {
    return is_guarded() || (entries(Tag::guards) > 0 && monster_.monsters().awaits_summons(monster_.id));
}

bool Boss::is_falling() const {
    return home && home->waits_for_its_fall && !monster_.alive() &&
           monster_.ticks_dead < monster_.death_ticks();
}

bool Boss::is_spent() const {
    if (last_attack_ == fsm::none) return false;
    for (const int attack : attacks_beside(monster_.species, last_attack_)) {
        if (!avoids(monster_, attack)) return false;
    }
    return true;
}

void Boss::note_entry(int leaf) {
    const fsm::Listing& chart = *monster_.species.chart;
    for (const int tag : chart.state(leaf).tags) ++entries_.at(tag);
    if (!monster_.basics.boss || !monster_.is_attacking()) return;

    const int attack = main_state(chart, leaf);
    attacks_made_.add(attack);
    const bool repeats = std::exchange(last_attack_, attack) == attack;
    overused_ = repeats && is_drawn_by_chance(monster_.species, attack) ? attack : fsm::none;
}

void Boss::begin_overdue_phase() {
    const std::optional<int> state = phases.overdue_state(monster_);
    if (state && !avoids(monster_, *state)) monster_.jump_to(*state);
}

bool Boss::learn() {
    const Habits& habits = monster_.scene().habits();
    const PhasePlan::Answer* best = nullptr;
    for (const PhasePlan::Answer& answer : monster_.species.phases.answers) {
        const int to_beat = best != nullptr ? habits.count(best->habit) : 0;
        if (!has_learnt(answer.habit) && habits.count(answer.habit) > to_beat) best = &answer;
    }
    if (best == nullptr) return false;
    learnt_.add(static_cast<int>(best->habit));
    monster_.emit(event::Learn{fsm::name_of(best->habit), best->row});
    return true;
}

bool has_row(const Monster& monster, int row) {
    return std::ranges::none_of(monster.species.phases.answers, [&](PhasePlan::Answer answer) {
        return answer.row == row && !(monster.boss && monster.boss->has_learnt(answer.habit));
    });
}

bool Boss::begin_phase() {
    if (entries(Tag::guards) > 0) monster_.monsters().dismiss_summons_of(monster_.id);
    machine_.send(*this, boss::NextPhase{});
    monster_.emit(event::Phase{phase()});
    const bool was_changed = monster_.has_lost_a_move() || !given_states(monster_).empty();
    regrow_all(monster_);
    shed_given_attacks(monster_);
    return learn() || was_changed;
}

void Boss::hash_into(Hasher& hasher) const {
    hasher.add(home, phases, machine_.view().active.bits(), entries_, attacks_made_.bits(), learnt_.bits(),
               last_attack_, overused_);
}

}  // namespace sim
