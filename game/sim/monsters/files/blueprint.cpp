// Makes a blueprint into a kind of monster, on one of the core's run-time charts.
#include "game/sim/monsters/files/blueprint.hpp"

#include <algorithm>
#include <utility>

#include <fsm/runtime.hpp>

#include "game/sim/monsters/files/file_monster.hpp"
#include "game/sim/monsters/files/words.hpp"

namespace sim::files {
namespace {

using Chart = fsm::RuntimeChart<fsm::StateId, FileMonster, fsm::Events<Slain, Struck, Interrupted>,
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
    void start() override {
        machine_.start(*this);
        pass_on_error();
    }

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
        machine_.update(*this);
        pass_on_error();
        if (was_done && verb_is_done && (has_lost_a_move() || boss.is_tired_of_it)) leave_dead_end();
        if (const std::optional<int> state = phases.overdue_state(*this); state && !is_barred(*state))
            jump_to(*state);
    }

    void physics_update_chart() override {
        machine_.physics_update(*this);
        pass_on_error();
    }

    void signal(Signal event) override {
        if (const auto* cause = std::get_if<Interrupted>(&event)) last_interruption = *cause;
        std::visit([this](auto sent) { machine_.send(*this, sent); }, event);
        pass_on_error();
    }

    void pass_on_error() {
        if (std::optional<std::string> error = machine_.take_error())
            scene().note_chart_error(std::move(*error));
    }

    fsm::RuntimeMachine<Chart> machine_;
};

fsm::Task run_verb(FileMonster& monster, fsm::TaskHost& host, const Action& action) {
    co_await action.verb->run(monster, host, action);
    monster.verb_is_done = true;
}

void bind_state(fsm::StateDescription& state, const Action& action) {
    const Verb& verb = *action.verb;
    Chart::Vocabulary words;
    const auto bind = [&](std::string& slot, const char* name,
                          void (*function)(FileMonster&, const Action&)) {
        if (function == nullptr) return;
        slot = name;
        words.action(name, [function, action](FileMonster& monster) { function(monster, action); });
    };
    bind(state.enter, "enter", verb.enter);
    bind(state.exit, "exit", verb.exit);
    bind(state.update, "update", verb.update);
    bind(state.physics_update, "move", verb.move);
    if (verb.run != nullptr) {
        state.coroutine = "run";
        words.coroutine(state.coroutine, [action](FileMonster& monster, Chart::Self& self) {
            return run_verb(monster, self, action);
        });
    }
    state.closures = words;
    if (is_attack(verb)) state.tags.emplace_back(fsm::name_of(Tag::tell));
}

/// A phase may be over in four attacks, so a boss favours those that the player has not yet seen.
int weight_of_attack(const FileMonster& monster, int attack, NumberId weight) {
    const bool is_new = monster.boss.is_at_home && !monster.boss.moves_made.has(attack);
    return static_cast<int>(monster.tuning[weight]) *
           (is_new ? monster.scene().tuning().boss.new_move_weight : 1);
}

/// `attack` is the state that the row leads to, if that is an attack.
void bind_row(fsm::RowDescription& row, const RowCode& code, std::optional<int> attack) {
    Chart::Vocabulary words;
    for (const auto& [name, named] : code.senses) {
        words.guard(name, [call = named](const FileMonster& monster) {
            return call.sense->holds(monster, call.sense->parameter ? monster.tuning[call.argument] : 0);
        });
    }
    const auto bind = [&](const fsm::Quantity& quantity, std::optional<NumberId> id) {
        const auto* name = std::get_if<std::string>(&quantity);
        if (name == nullptr) return;
        words.quantity(*name, [id](const FileMonster& monster) {
            return id ? static_cast<int>(monster.tuning[*id]) : monster.patience;
        });
    };
    bind(row.after, code.delay);
    bind(row.weight, code.weight);
    if (const std::string own = row.to + ".weight"; attack && row.weight == fsm::Quantity{own}) {
        words.quantity(own, [attack = *attack, weight = *code.weight](const FileMonster& monster) {
            return weight_of_attack(monster, attack, weight);
        });
    }
    row.closures = words;
}

std::optional<int> attack_named(const Blueprint& blueprint, const std::string& name) {
    const auto& states = blueprint.chart.states;
    const auto state = std::ranges::find(states, name, &fsm::StateDescription::name) - states.begin();
    const Verb* verb = state < std::ssize(states) ? blueprint.actions[state].verb : nullptr;
    return verb != nullptr && is_attack(*verb) ? std::optional{static_cast<int>(state)} : std::nullopt;
}

std::vector<std::string> kinds_summoned(const Blueprint& blueprint) {
    std::vector<std::string> kinds;
    for (const Action& action : blueprint.actions)
        kinds.insert(kinds.end(), action.kinds.begin(), action.kinds.end());
    return kinds;
}

std::uint64_t fingerprint_of(const Blueprint& blueprint, const fsm::Listing& chart) {
    Hasher hasher;
    for (const Number& number : blueprint.numbers) hasher.add(number.key, number.constant);
    for (const fsm::StateInfo& state : chart.states)
        hasher.add(state.name, state.parent, state.initial_child);
    for (const fsm::RowInfo& row : chart.rows)
        hasher.add(row.from.bits(), row.to, row.history, row.reenter, row.label());
    for (const Action& action : blueprint.actions) {
        hasher.add(action.verb != nullptr ? action.verb->name : "", action.numbers, action.missile,
                   action.kinds, action.geyser_state);
    }
    for (const fsm::Condition& part : chart.conditions)
        hasher.add(part.form, part.negated, part.name, part.first, part.second);
    for (const RowCode& row : blueprint.rows) {
        for (const auto& [name, call] : row.senses) hasher.add(call.argument);
    }
    return hasher.result();
}

}  // namespace

BuiltSpecies build_species(Blueprint blueprint) {
    Chart::Vocabulary words;
    words.tags<Tag>();
    words.observe(
        [](FileMonster& monster, const fsm::Transition& transition) { monster.note_transition(transition); });
    words.chance([](FileMonster& monster, int total) { return monster.scene().random().below(total); });

    fsm::Description description = blueprint.chart;
    for (std::size_t state = 0; state < description.states.size(); ++state) {
        if (blueprint.actions[state].verb != nullptr)
            bind_state(description.states[state], blueprint.actions[state]);
    }
    for (std::size_t row = 0; row < description.rows.size(); ++row)
        bind_row(description.rows[row], blueprint.rows[row],
                 attack_named(blueprint, description.rows[row].to));

    const Chart::Built built = Chart::build(std::move(description), words);
    if (!built) return {std::nullopt, built.mistake};

    blueprint.phases = plan_phases(blueprint, built.chart->listing());
    const auto kept = std::make_shared<const Blueprint>(std::move(blueprint));
    return {Species{kept->chart.name, &built.chart->listing(), kept->look,
                    [kept] { return std::make_unique<FileTuning>(kept); },
                    [chart = built.chart](const Birth& birth) -> Monster& {
                        return birth.monsters.scene().add<DrivenFileMonster>(birth, chart);
                    },
                    fingerprint_of(*kept, built.chart->listing()), kinds_summoned(*kept)},
            {}};
}

}  // namespace sim::files
