#include "game/sim/monsters/phases.hpp"

#include <algorithm>

#include "game/sim/monsters/boss.hpp"
#include "game/sim/monsters/damage.hpp"
#include "game/sim/scene/boss_tuning.hpp"

namespace sim {
namespace {

int whole_number(const Monster& boss, NumberId id) { return static_cast<int>(boss.basics.number(id)); }

/// Of the rows that ask for that mark, one into a rewire counts first.
int state_at_mark(const Monster& boss, int mark) {
    int state = fsm::none;
    for (const PhasePlan::Row& row : boss.species.phases.rows) {
        if (std::ranges::none_of(row.marks, [&](NumberId id) { return whole_number(boss, id) == mark; }))
            continue;
        if (row.rewires) return row.to;
        if (state == fsm::none) state = row.to;
    }
    return state;
}

}  // namespace

PhaseKeeper::Marks PhaseKeeper::marks_ahead(const Monster& boss) const {
    Marks of_rewires;
    Marks others;
    for (const PhasePlan::Row& row : boss.species.phases.rows) {
        for (const NumberId mark : row.marks)
            (row.rewires ? of_rewires : others).set(whole_number(boss, mark));
    }
    others &= ~(of_rewires | passed_);

    // Each rewire uses up the highest mark, even if something else caused it.
    for (int mark = 100, rewires = boss.boss->phase() - 1; mark > 0 && rewires > 0; --mark) {
        if (of_rewires[mark]) --rewires;
        of_rewires.reset(mark);
    }
    return (of_rewires | others).reset(0);
}

std::optional<PhaseKeeper::NextPhase> PhaseKeeper::next_phase(const Monster& boss) const {
    if (!boss.basics.boss) return std::nullopt;
    const Marks marks = marks_ahead(boss);
    const auto next_below = [&](int mark) {
        do --mark;
        while (mark > 0 && !marks[mark]);
        return mark;
    };
    if (const int mark = next_below(Marks{}.size()); mark > 0) {
        const int least =
            std::max(1, static_cast<int>(std::int64_t{boss.max_health} * (mark + next_below(mark)) / 200));
        // Only a script's `hurt` takes it lower, and such a script means to skip the phase.
        if (boss.health < least) return std::nullopt;
        return NextPhase{state_at_mark(boss, mark), least, mark};
    }

    // Phases that begin at no mark share its health evenly.
    const PhasePlan& plan = boss.species.phases;
    int last = plan.always_rewires ? 2 : 1;
    for (const NumberId phase : plan.named_phases) last = std::max(last, whole_number(boss, phase));
    if (!plan.rewire_state || boss.boss->phase() >= last) return std::nullopt;
    const int least = boss.max_health / last * (2 * (last - boss.boss->phase()) - 1) / 2;
    return NextPhase{*plan.rewire_state, boss.health < least ? 1 : std::max(1, least)};
}

int PhaseKeeper::least_health(const Monster& boss) const {
    return next_phase(boss).value_or(NextPhase{}).least_health;
}

void PhaseKeeper::note_row(const Monster& boss, int row) {
    const auto& rows = boss.species.phases.rows;
    const auto taken = std::ranges::find(rows, row, &PhasePlan::Row::number);
    if (taken == rows.end()) return;
    for (const NumberId id : taken->marks) {
        const int mark = whole_number(boss, id);
        if (boss.health * 100 <= boss.max_health * mark) passed_.set(mark);
    }
}

std::optional<int> PhaseKeeper::overdue_state(const Monster& boss) {
    const std::optional<NextPhase> next = next_phase(boss);
    if (!next || boss.health > next->least_health) {
        waited_ticks_ = 0;
        return std::nullopt;
    }
    if (has_ward(boss) || ++waited_ticks_ < boss.scene().tuning().boss.phase_wait_ticks) return std::nullopt;
    waited_ticks_ = 0;
    passed_.set(next->mark);
    return next->state;
}

}  // namespace sim
