#include "game/sim/monsters/files/phases.hpp"

#include <algorithm>

#include "game/sim/monsters/files/file_monster.hpp"
#include "game/sim/monsters/files/words.hpp"

namespace sim::files {
namespace {

/// Calls `visit(name, wanted)` for each of the game's senses in the condition. `wanted` is false for one that
/// must not hold.
void visit_senses(const fsm::Listing& chart, int place, bool wanted, const auto& visit) {
    if (place == fsm::none) return;
    const fsm::Condition& condition = chart.conditions[place];
    wanted = wanted != condition.negated;
    if (condition.first == fsm::none) return visit(condition.name, wanted);
    for (const int part : {condition.first, condition.second}) visit_senses(chart, part, wanted, visit);
}

int whole_number(const FileMonster& boss, NumberId id) { return static_cast<int>(boss.tuning[id]); }

/// Of the rows that ask for that mark, one into a rewire counts first.
int state_at_mark(const FileMonster& boss, int mark) {
    int state = fsm::none;
    for (const PhasePlan::Row& row : boss.tuning.blueprint().phases.rows) {
        if (std::ranges::none_of(row.marks, [&](NumberId id) { return whole_number(boss, id) == mark; }))
            continue;
        if (row.rewires) return row.to;
        if (state == fsm::none) state = row.to;
    }
    return state;
}

}  // namespace

PhasePlan plan_phases(const Blueprint& blueprint, const fsm::Listing& chart) {
    PhasePlan plan;
    for (int number = 0; number < std::ssize(blueprint.rows); ++number) {
        const fsm::RowInfo& info = chart.row(number);
        const Verb* verb = blueprint.actions.at(chart.first_leaf(info.to)).verb;
        PhasePlan::Row row{number, info.to, verb != nullptr && verb->name == "rewire"};
        bool follows_cuts = false;
        const auto note = [&](std::string_view name, bool wanted) {
            const SenseCall& part = blueprint.rows[number].senses.find(name)->second;
            const std::string_view sense = part.sense->name;
            if (sense == "health_at_most" && wanted) row.marks.push_back(part.argument);
            if (sense == "phase_at_least") plan.named_phases.push_back(part.argument);
            follows_cuts = follows_cuts || (wanted && (sense == "is_spent" || sense == "has_lost_a_move"));
        };
        visit_senses(chart, info.condition, true, note);

        if (row.rewires && !plan.rewire_state) plan.rewire_state = row.to;
        if (row.rewires && row.marks.empty() && !follows_cuts) plan.always_rewires = true;
        if (!row.marks.empty()) plan.rows.push_back(std::move(row));
    }
    return plan;
}

PhaseKeeper::Marks PhaseKeeper::marks_ahead(const FileMonster& boss) const {
    Marks of_rewires;
    Marks others;
    for (const PhasePlan::Row& row : boss.tuning.blueprint().phases.rows) {
        for (const NumberId mark : row.marks)
            (row.rewires ? of_rewires : others).set(whole_number(boss, mark));
    }
    others &= ~(of_rewires | passed_);

    // Each rewire uses up the highest mark, even if something else brought it on.
    for (int mark = 100, rewires = boss.boss.phase - 1; mark > 0 && rewires > 0; --mark) {
        if (of_rewires[mark]) --rewires;
        of_rewires.reset(mark);
    }
    return (of_rewires | others).reset(0);
}

std::optional<PhaseKeeper::NextPhase> PhaseKeeper::next_phase(const FileMonster& boss) const {
    if (!boss.basics.boss || boss.is_ghost()) return std::nullopt;
    const Marks marks = marks_ahead(boss);
    const auto next_below = [&](int mark) {
        do --mark;
        while (mark > 0 && !marks[mark]);
        return mark;
    };
    if (const int mark = next_below(Marks{}.size()); mark > 0) {
        const int least =
            std::max(1, static_cast<int>(std::int64_t{boss.max_health} * (mark + next_below(mark)) / 200));
        // Only a script's `hurt` takes it lower, and then the script has chosen to skip.
        if (boss.health < least) return std::nullopt;
        return NextPhase{state_at_mark(boss, mark), least, mark};
    }

    // Phases that begin at no mark share its health evenly.
    const PhasePlan& plan = boss.tuning.blueprint().phases;
    int last = plan.always_rewires ? 2 : 1;
    for (const NumberId phase : plan.named_phases) last = std::max(last, whole_number(boss, phase));
    if (!plan.rewire_state || boss.boss.phase >= last) return std::nullopt;
    const int least = boss.max_health / last * (2 * (last - boss.boss.phase) - 1) / 2;
    return NextPhase{*plan.rewire_state, boss.health < least ? 1 : std::max(1, least)};
}

int PhaseKeeper::least_health(const FileMonster& boss) const {
    return next_phase(boss).value_or(NextPhase{}).least_health;
}

void PhaseKeeper::note_row(const FileMonster& boss, int row) {
    const auto& rows = boss.tuning.blueprint().phases.rows;
    const auto taken = std::ranges::find(rows, row, &PhasePlan::Row::number);
    if (taken == rows.end()) return;
    for (const NumberId id : taken->marks) {
        const int mark = whole_number(boss, id);
        if (boss.has_health_at_most(mark)) passed_.set(mark);
    }
}

std::optional<int> PhaseKeeper::overdue_state(const FileMonster& boss) {
    const std::optional<NextPhase> next = next_phase(boss);
    if (!next || boss.health > next->least_health) {
        waited_ticks_ = 0;
        return std::nullopt;
    }
    if (boss.has_ward() || ++waited_ticks_ < boss.scene().tuning().boss.phase_wait_ticks) return std::nullopt;
    waited_ticks_ = 0;
    passed_.set(next->mark);
    return next->state;
}

}  // namespace sim::files
