#include "game/content/monsters/row_reader.hpp"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/format.h>

#include "engine/formats/words.hpp"
#include "game/content/monsters/conditions.hpp"
#include "game/content/monsters/state_reader.hpp"
#include "game/sim/monsters/files/words.hpp"

namespace content::monsters {
namespace {

using sim::files::Condition;
using sim::files::Parameter;

// What `on` may be, and the chart's own word for each.
constexpr std::array<std::string_view, 3> happenings{"done", "interrupted", "struck"};
constexpr std::array<std::string_view, 3> chart_words{"done", "Interrupted", "Struck"};
constexpr std::string_view done = chart_words[0];
constexpr std::string_view interrupted = chart_words[1];

class RowReader {
public:
    RowReader(const MonsterText& text, std::span<const std::string> ranges, NumberTable& numbers,
              sim::files::Blueprint& blueprint)
        : text_{text}, ranges_{ranges}, numbers_{numbers}, blueprint_{blueprint} {
        for (const Table& state : text.states) state_names_.emplace_back(state.head.key);
    }

    std::vector<const Field*> read() {
        add({.to = std::string{dead_state}, .on = "Slain"}, {}, text_.top.head);
        for (const Table& row : text_.rows) read_row(row);
        for (std::size_t state = 0; state < state_names_.size(); ++state) require_ways_out(state);
        check_named_senses();
        return origins_;
    }

private:
    void add(fsm::RowDescription row, sim::files::RowCode code, const Field& origin) {
        blueprint_.chart.rows.push_back(std::move(row));
        blueprint_.rows.push_back(std::move(code));
        origins_.push_back(&origin);
    }

    [[nodiscard]] std::vector<std::string> states_in(const Field& field) const {
        std::vector<std::string> names = field.words();
        for (const std::string& name : names) {
            if (std::ranges::count(state_names_, name) == 0)
                field.fail(formats::unknown_word("state", name, state_names_));
        }
        return names;
    }

    void read_row(const Table& table) {
        constexpr auto known = std::to_array<std::string_view>(
            {"from", "to", "when", "unless", "on", "after", "weight", "history", "reenter"});
        for (const auto& [key, field] : table.fields) {
            if (std::ranges::count(known, key) == 0) field.fail(formats::unknown_word("key", key, known));
        }
        const Field* from = table.find("from");
        const Field* to = table.find("to");
        if (from == nullptr || to == nullptr) table.head.fail("a row needs `from` and `to`");
        const std::size_t target = to->one_of("state", state_names_);
        if (state_names_[target] == dead_state)
            to->fail("a monster goes to dead when it is slain, and by no row");

        fsm::RowDescription row{.to = to->word()};
        sim::files::RowCode code;
        if (from->words() != std::vector<std::string>{"any"}) row.from = states_in(*from);
        if (const Field* on = table.find("on")) row.on = chart_words.at(on->one_of("event", happenings));
        if (const Field* reenter = table.find("reenter")) row.reenter = reenter->flag();
        if (const Field* history = table.find("history"))
            row.history = static_cast<fsm::History>(history->one_of("history", fsm::names<fsm::History>));
        if (const Field* after = table.find("after"))
            read_quantity(*after, Parameter::delay, row.after, code.delay);
        if (const Field* weight = table.find("weight"))
            read_quantity(*weight, Parameter::weight, row.weight, code.weight);
        read_guard(table, ranges_[target], row, code);
        add(std::move(row), std::move(code), table.head);
    }

    void read_quantity(const Field& field, Parameter parameter, fsm::Quantity& quantity,
                       std::optional<sim::files::NumberId>& id) {
        if (const std::optional<double> number = field.entry.number()) {
            numbers_.use(fmt::format("{}", *number), parameter, field);  // Only to check it.
            quantity = static_cast<int>(*number);
            return;
        }
        quantity = field.word();
        if (field.word() != "patience") id = numbers_.use(field.word(), parameter, field);
    }

    void read_guard(const Table& table, const std::string& range, fsm::RowDescription& row,
                    sim::files::RowCode& code) {
        const Field* when = table.find("when");
        const Field* unless = table.find("unless");
        if (when != nullptr && unless != nullptr)
            unless->fail("a row has `when` or `unless`, not both: write when = \"a and not b\"");
        const Field* field = when != nullptr ? when : unless;
        if (field == nullptr) return;
        code.guard = read_condition(*field, {text_.senses, numbers_, range});

        // A guard goes by its text, and a bare `can_attack` can make one text mean two things.
        std::string name = field->word();
        const Condition& first = guards_.emplace(name, *code.guard).first->second;
        if (!is_same(first, *code.guard)) name += fmt::format(" ({})", range);
        (when != nullptr ? row.when : row.unless) = name;
    }

    [[nodiscard]] bool is_same(const Condition& first, const Condition& second) const {
        const auto key_of = [&](const Condition& condition) {
            const bool has_argument = condition.sense != nullptr && condition.sense->parameter;
            return has_argument ? numbers_.used()[static_cast<std::size_t>(condition.argument)].key : "";
        };
        return key_of(first) == key_of(second) &&
               std::ranges::equal(
                   first.parts, second.parts,
                   [this](const Condition& one, const Condition& other) { return is_same(one, other); });
    }

    /// Whether the row applies in that state, by its own name or an ancestor's.
    [[nodiscard]] bool leaves(const fsm::RowDescription& row, std::string state) const {
        const auto& states = blueprint_.chart.states;
        // Bounded, since children that form a ring are refused only later.
        for (std::size_t depth = 0; depth < states.size() && !row.from.empty(); ++depth) {
            if (std::ranges::count(row.from, state) > 0) return true;
            const auto parent = std::ranges::find_if(states, [&](const fsm::StateDescription& other) {
                return std::ranges::count(other.children, state) > 0;
            });
            if (parent == states.end()) return false;
            state = parent->name;
        }
        return row.from.empty();
    }

    /// Null unless a row with no guard is taken then.
    [[nodiscard]] const fsm::RowDescription* sure_row(const std::string& state, std::string_view on) const {
        const auto& rows = blueprint_.chart.rows;
        const auto found = std::ranges::find_if(rows, [&](const fsm::RowDescription& row) {
            return row.on == on && row.when.empty() && row.unless.empty() && leaves(row, state);
        });
        return found == rows.end() ? nullptr : &*found;
    }

    void require_ways_out(std::size_t state) {
        const sim::files::Verb* verb = blueprint_.actions[state].verb;
        if (verb == nullptr || verb->run == nullptr) return;
        const Field& head = text_.states[state].head;
        const fsm::RowDescription* at_end = sure_row(head.key, done);
        if (at_end == nullptr) {
            head.fail(
                fmt::format("{0} comes to an end, so it needs a row with no guard for that: {{ from = "
                            "\"{0}\", to = \"...\", on = \"done\" }}",
                            head.key));
        }
        if (!sim::files::is_attack(*verb) || sure_row(head.key, interrupted) != nullptr) return;
        add({.from = {head.key},
             .to = at_end->to,
             .history = at_end->history,
             .reenter = at_end->reenter,
             .on = std::string{interrupted}},
            {}, head);
    }

    /// Those that no row uses too.
    void check_named_senses() {
        for (const auto& [name, field] : text_.senses.fields) {
            if (field.inherited) continue;
            if (const auto fault = name_fault(name)) field.fail(*fault);
            if (std::ranges::count(sim::files::senses(), name, &sim::files::Sense::name) > 0)
                field.fail(fmt::format("the game has a sense named {} already", name));
            std::ignore = read_condition(field, {text_.senses, numbers_, ranges_.front()});
        }
    }

    const MonsterText& text_;
    std::span<const std::string> ranges_;
    NumberTable& numbers_;
    sim::files::Blueprint& blueprint_;
    std::vector<std::string_view> state_names_;
    std::map<std::string, Condition> guards_;
    std::vector<const Field*> origins_;
};

}  // namespace

std::vector<const Field*> read_rows(const MonsterText& text, std::span<const std::string> ranges,
                                    NumberTable& numbers, sim::files::Blueprint& blueprint) {
    return RowReader{text, ranges, numbers, blueprint}.read();
}

}  // namespace content::monsters
