// Makes a blueprint into a kind of monster, on one of the core's run-time charts.
#include "game/sim/monsters/files/blueprint.hpp"

#include <algorithm>
#include <utility>

#include <fsm/runtime.hpp>

#include "game/sim/monsters/boss.hpp"
#include "game/sim/monsters/cuts.hpp"
#include "game/sim/monsters/files/file_monster.hpp"
#include "game/sim/monsters/files/words.hpp"
#include "game/sim/scene/boss_tuning.hpp"

namespace sim::files {
namespace {

using Chart = fsm::RuntimeChart<fsm::StateId, FileMonster, fsm::Events<Slain, Struck, Interrupted, Blocked>,
                                fsm::Queue<4>, fsm::Coroutines, fsm::Bars>;

/// As `Driven` is for a compiled chart.
class DrivenFileMonster final : public FileMonster {
public:
    DrivenFileMonster(const Birth& birth, std::shared_ptr<const Chart> chart)
        : FileMonster{birth}, machine_{std::move(chart), scene().memory()} {}

    [[nodiscard]] fsm::View state() const override { return machine_.view(); }
    [[nodiscard]] std::vector<fsm::RowReport> explain() const override {
        return machine_.explain(*this, fsm::Ask::every_part);
    }
    void start() override { start_in(species.chart->initial); }
    void shutdown() override { machine_.shutdown(*this); }

private:
    void start_in(int state) override {
        verb_is_done = false;
        machine_.start(*this, static_cast<fsm::StateId>(state));
        pass_on_error();
    }

    void set_barred(int state, bool barred) override {
        barred ? machine_.bar(static_cast<fsm::StateId>(state))
               : machine_.unbar(static_cast<fsm::StateId>(state));
    }

    void update_chart() override {
        const bool was_done = verb_is_done;
        before_rows();
        machine_.update(*this);
        after_rows();
        pass_on_error();
        const bool avoids_some = has_lost_a_move() || (boss && boss->overused() != fsm::none);
        if (was_done && verb_is_done && avoids_some) leave_dead_end(*this);
    }

    void physics_update_chart() override {
        is_on_the_grid() ? move_on_the_grid() : machine_.physics_update(*this);
        pass_on_error();
    }

    void signal(Signal event) override {
        if (const auto* cause = std::get_if<Interrupted>(&event)) last_interruption = *cause;
        std::visit([this](auto sent) { machine_.send(*this, sent); }, event);
        pass_on_error();
    }

    void note_block() override {
        machine_.send(*this, Blocked{});
        pass_on_error();
    }

    void pass_on_error() {
        if (std::optional<std::string> error = machine_.take_error())
            scene().note_chart_error(std::move(*error));
    }

    fsm::RuntimeMachine<Chart> machine_;
};

/// On the grid, a verb that is done waits for the next beat. If no row is taken then, it begins again.
fsm::Task run_verb(FileMonster& monster, fsm::TaskHost& host, const Action& action) {
    while (true) {
        co_await action.verb->run(monster, host, action);
        monster.verb_is_done = true;
        if (!monster.is_on_the_grid()) break;
        do co_await fsm::next_tick();
        while (monster.is_between_beats);
        monster.verb_is_done = false;
    }
}

void enter_state(FileMonster& monster, const Action& action) {
    // What is there as the room begins has already played its clip.
    if (action.clip_ticks > 0)
        monster.pose = {.length = action.clip_ticks,
                        .elapsed = monster.scene().now() == 0 ? action.clip_ticks : 0};
    carry_out(monster, action.deeds);
    if (action.verb != nullptr && action.verb->enter != nullptr) action.verb->enter(monster, action);
}

/// The action must outlive the chart.
void bind_state(fsm::StateDescription& state, const Action& action) {
    Chart::Vocabulary words;
    const auto bind = [&](std::string& slot, const char* name, void (*function)(FileMonster&, const Action&),
                          bool is_aimed) {
        if (function == nullptr) return;
        slot = name;
        words.action(name, [function, &action, is_aimed](FileMonster& monster) {
            std::optional<AimedBy> aimed;
            if (is_aimed) aimed.emplace(monster, action);
            function(monster, action);
        });
    };
    const Verb nothing;
    const Verb& verb = action.verb != nullptr ? *action.verb : nothing;
    if (verb.enter != nullptr || action.clip_ticks > 0 || !action.deeds.empty())
        bind(state.enter, "enter", enter_state, false);
    bind(state.exit, "exit", verb.exit, false);
    bind(state.update, "update", verb.update, true);
    bind(state.physics_update, "move", verb.move, true);
    if (verb.run != nullptr) {
        state.coroutine = "run";
        words.coroutine(state.coroutine, [&action](FileMonster& monster, Chart::Self& self) {
            return run_verb(monster, self, action);
        });
    }
    state.closures = words;
    for (const Tag tag : verb.tags) state.tags.emplace_back(fsm::name_of(tag));
}

/// A boss does not choose an attack three times running. A phase may be over in four attacks, so at home it
/// also favours those that it has not yet made, if the row names the attack's own weight.
int weight_factor(const Monster& monster, int state, bool is_own_weight) {
    if (!monster.boss) return 1;
    if (monster.boss->overused() == state) return 0;
    const bool is_new = is_own_weight && monster.boss->home && monster.species.moves.has(state) &&
                        !monster.boss->has_made(state);
    return is_new ? monster.scene().tuning().boss.new_move_weight : 1;
}

int quantity_of(const FileMonster& monster, std::optional<NumberId> id) {
    return id ? static_cast<int>(monster.tuning.number(*id)) : monster.patience;
}

/// `to` is the state that the row leads to, if it leads anywhere. The code must outlive the chart.
void bind_row(fsm::RowDescription& row, const RowCode& code, int to) {
    Chart::Vocabulary words;
    for (const auto& [name, named] : code.senses) {
        words.guard(name, [call = named, to](const FileMonster& monster) {
            return call.sense->holds(
                monster, {call.sense->parameter ? monster.tuning.number(call.argument) : 0, to, &call});
        });
    }
    if (!code.deeds.empty()) {
        row.action = !code.deeds.spawns.empty() ? "spawn" : !code.deeds.sends.empty() ? "send" : "count";
        words.action(row.action, [&code](FileMonster& monster) { carry_out(monster, code.deeds); });
    }
    if (const auto* name = std::get_if<std::string>(&row.after))
        words.quantity(*name,
                       [id = code.delay](const FileMonster& monster) { return quantity_of(monster, id); });

    std::optional<int> constant;
    if (const int* number = std::get_if<int>(&row.weight)) {
        constant = *number;
        row.weight = std::to_string(*constant);  // As a name, so that it too is asked each time.
    }
    if (const auto* name = std::get_if<std::string>(&row.weight)) {
        const bool is_own = *name == row.to + ".weight";
        words.quantity(*name, [constant, id = code.weight, to, is_own](const FileMonster& monster) {
            return constant.value_or(quantity_of(monster, id)) * weight_factor(monster, to, is_own);
        });
    }
    row.closures = words;
}

/// Calls `visit(name, wanted)` for each of the game's senses in the condition. `wanted` is false for one that
/// must not hold.
void visit_senses(const fsm::Listing& chart, int place, bool wanted, const auto& visit) {
    if (place == fsm::none) return;
    const fsm::Condition& condition = chart.conditions[place];
    wanted = wanted != condition.negated;
    if (condition.first == fsm::none) return visit(condition.name, wanted);
    for (const int part : {condition.first, condition.second}) visit_senses(chart, part, wanted, visit);
}

PhasePlan plan_phases(const Blueprint& blueprint, const fsm::Listing& chart) {
    PhasePlan plan;
    for (int number = 0; number < std::ssize(blueprint.rows); ++number) {
        const fsm::RowInfo& info = chart.row(number);
        if (info.to == fsm::none) continue;
        PhasePlan::Row row{number, info.to,
                           chart.has_tag(chart.first_leaf(info.to), static_cast<int>(Tag::rewire))};
        bool follows_cuts = false;
        const auto note = [&](std::string_view name, bool wanted) {
            const SenseCall& part = blueprint.rows[number].senses.find(name)->second;
            const std::string_view sense = part.sense->name;
            if (sense == "health_at_most" && wanted) row.marks.push_back(part.argument);
            if (part.sense->habit && wanted) plan.answers.push_back({*part.sense->habit, number});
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

/// Notes whom it calls, where it goes, and what it sends and hears.
void list_dealings(const Blueprint& blueprint, Species& species) {
    const auto append = [](std::vector<std::string>& all, const std::vector<std::string>& more) {
        all.insert(all.end(), more.begin(), more.end());
    };
    const auto note = [&](const Deeds& deeds) {
        append(species.summons, deeds.spawns);
        append(species.sends, deeds.sends);
    };
    for (const Action& action : blueprint.actions) {
        append(species.summons, action.kinds);
        if (action.target.who == Who::mark) species.marks.push_back(action.target.name);
        note(action.deeds);
    }
    for (const RowCode& row : blueprint.rows) note(row.deeds);
    for (const Listening& listening : blueprint.listenings) species.hears.push_back(listening.signal);
}

std::uint64_t fingerprint_of(const Blueprint& blueprint, const fsm::Listing& chart) {
    Hasher hasher;
    for (const Number& number : blueprint.numbers) hasher.add(number.key, number.constant);
    for (const fsm::StateInfo& state : chart.states)
        hasher.add(state.name, state.parent, state.initial_child, state.tags.bits());
    for (const fsm::RowInfo& row : chart.rows)
        hasher.add(row.from.bits(), row.to, row.history, row.reenter, row.label());
    for (const Action& action : blueprint.actions) {
        hasher.add(action.verb != nullptr ? action.verb->name : "", action.numbers, action.missile,
                   action.kinds, action.other_state, action.way, action.target, action.deeds,
                   action.hurts_all);
    }
    for (const fsm::Condition& part : chart.conditions)
        hasher.add(part.form, part.negated, part.name, part.first, part.second);
    for (const RowCode& row : blueprint.rows) {
        for (const auto& [name, call] : row.senses) hasher.add(call.argument);
        hasher.add(row.deeds);
    }
    hasher.add(blueprint.build, blueprint.grid_ticks);
    return hasher.result();
}

}  // namespace

BuiltSpecies build_species(Blueprint blueprint) {
    Chart::Vocabulary words;
    words.tags<Tag>();
    words.observe(
        [](FileMonster& monster, const fsm::Transition& transition) { monster.note_transition(transition); });
    words.chance([](FileMonster& monster, int total) { return monster.scene().random().below(total); });

    const auto kept = std::make_shared<const Blueprint>(std::move(blueprint));
    fsm::Description description = kept->chart;
    for (std::size_t state = 0; state < description.states.size(); ++state)
        bind_state(description.states[state], kept->actions[state]);
    for (std::size_t row = 0; row < description.rows.size(); ++row) {
        const auto& states = description.states;
        const auto to = std::ranges::find(states, description.rows[row].to, &fsm::StateDescription::name);
        bind_row(description.rows[row], kept->rows[row],
                 to == states.end() ? fsm::none : static_cast<int>(to - states.begin()));
    }

    const Chart::Built built = Chart::build(std::move(description), words);
    if (!built) return {std::nullopt, built.mistake};

    const fsm::Listing& listing = built.chart->listing();
    Species species{
        .name = kept->chart.name,
        .chart = &listing,
        .look = kept->look,
        .make_tuning = [kept](const TuningTable& table) { return std::make_unique<FileTuning>(table, kept); },
        .make = [chart = built.chart](const Birth& birth) -> Monster& {
            return birth.monsters.scene().add<DrivenFileMonster>(birth, chart);
        },
        .fingerprint = fingerprint_of(*kept, listing),
        .phases = plan_phases(*kept, listing),
        .build = kept->build};
    list_dealings(*kept, species);
    return {std::move(species), {}};
}

}  // namespace sim::files
