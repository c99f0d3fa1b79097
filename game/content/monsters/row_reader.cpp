#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/words.hpp"
#include "game/content/monsters/conditions.hpp"
#include "game/content/monsters/dealings.hpp"
#include "game/sim/monsters/files/words.hpp"

namespace content::monsters {
namespace {

using sim::files::most_rows;
using sim::files::Parameter;

// What `on` may be, and the chart's own word for each.
constexpr std::array<std::string_view, 4> happenings{"done", "interrupted", "struck", "blocked"};
constexpr std::array<std::string_view, 4> chart_words{"done", "Interrupted", "Struck", "Blocked"};
constexpr std::string_view done = chart_words[0];
constexpr std::string_view interrupted = chart_words[1];
constexpr std::string_view struck = chart_words[2];

class RowReader {
public:
    RowReader(const MonsterText& text, Draft& draft) : text_{text}, draft_{draft} {
        for (const Table& state : text.states) state_names_.emplace_back(state.head.key);
    }

    void read() {
        add({.to = std::string{dead_state}, .on = "Slain"}, {}, text_.top.head);
        for (const Table& row : text_.rows) read_row(row);
        own_rows_end_ = std::ssize(blueprint_.chart.rows);
        for (std::size_t state = 0; state < state_names_.size(); ++state) require_ways_out(state);
        for (std::size_t row = 0; row < blueprint_.rows.size() && blueprint_.grid_ticks > 0; ++row)
            put_on_the_beat(blueprint_.chart.rows[row], blueprint_.rows[row]);
        check_named_senses();
        refuse_too_many();
    }

private:
    void add(fsm::RowDescription row, sim::files::RowCode code, const Field& origin) {
        blueprint_.chart.rows.push_back(std::move(row));
        blueprint_.rows.push_back(std::move(code));
        draft_.row_origins.push_back(&origin);
    }

    void refuse_too_many() const {
        if (std::ssize(blueprint_.rows) <= most_rows) return;
        const Field& origin = *draft_.row_origins.at(most_rows);
        const auto added = std::ssize(blueprint_.rows) - own_rows_end_;
        throw formats::LimitError{
            origin.file, origin.entry.line,
            fmt::format(
                "a kind may have at most {} rows, and this has {}{}", most_rows - 1, own_rows_end_ - 1,
                added == 0 ? ""
                           : fmt::format(" and needs {} more, for attacks that are interrupted", added))};
    }

    /// False if any of them is no state. The row then leaves any state.
    bool read_sources(const Field& field, fsm::RowDescription& row) const {
        std::vector<std::string> names;
        if (!draft_.reporter.attempt([&] { names = field.words(); })) return false;
        if (names == std::vector<std::string>{"any"}) return true;
        bool are_known = !names.empty();
        if (names.empty()) draft_.fault(field, R"(from needs at least one state, or "any")");
        for (const std::string& name : names) {
            if (std::ranges::count(state_names_, name) > 0) continue;
            draft_.fault(field, formats::unknown_word("state", name, state_names_));
            are_known = false;
        }
        if (are_known) row.from = std::move(names);
        return are_known;
    }

    /// Whether it leads nowhere, and is there for its deeds. With no trigger it would hold back all later
    /// rows.
    static bool only_acts(const Table& row) {
        const auto has = [&](std::string_view key) { return row.find(key) != nullptr; };
        return !has("to") && std::ranges::any_of(deed_keys, has) && (has("on") || has("after"));
    }

    /// On the grid every row waits for the beat, so what happens between two beats is asked for as a sense.
    void put_on_the_beat(fsm::RowDescription& row, sim::files::RowCode& code) const {
        std::vector<std::string> parts;
        const auto require = [&](std::string_view name) {
            parts.emplace_back(name);
            code.senses.emplace(name, sim::files::SenseCall{&*std::ranges::find(sim::files::senses(), name,
                                                                                &sim::files::Sense::name)});
        };
        if (row.on != done && row.on != struck && !row.on.empty()) return;
        require("on_beat");
        if (!row.on.empty()) require(std::exchange(row.on, {}) == done ? "is_done" : "was_hit");
        if (!row.when.empty()) parts.push_back(fmt::format("({})", row.when));
        if (!row.unless.empty()) parts.push_back(fmt::format("not ({})", std::exchange(row.unless, {})));
        row.when = fmt::format("{}", fmt::join(parts, " and "));
    }

    void read_row(const Table& table) {
        constexpr auto known =
            std::to_array<std::string_view>({"from", "to", "when", "unless", "on", "after", "weight",
                                             "history", "reenter", "sends", "add", "reset", "spawn"});
        bool is_whole = true;
        for (const auto& [key, field] : table.fields) {
            if (std::ranges::count(known, key) > 0) continue;
            draft_.fault(field, formats::unknown_word("key", key, known));
            numbers_.excuse_those_in(field);
            is_whole = false;
        }
        const bool has_unknown_key = !is_whole;
        const Field* from = table.find("from");
        const bool stays = only_acts(table);
        if (is_whole && (from == nullptr || (table.find("to") == nullptr && !stays)))
            draft_.fault(
                table.head,
                "a row needs `from` and `to`. One with `on` or `after` may only send, add, reset or spawn");

        fsm::RowDescription row;
        sim::files::RowCode code{.deeds = read_deeds(table, draft_)};
        for (const std::string_view key : deed_keys) {
            const Field* deed = table.find(key);
            if (deed != nullptr && deed->entry.number())
                draft_.fault(*deed,
                             fmt::format("{} must be a name in double quotes, or a list of them", key));
        }
        if (from == nullptr || !read_sources(*from, row)) is_whole = false;
        const auto read = [&](std::string_view key, const auto& step) {
            const Field* field = table.find(key);
            if (field != nullptr && !draft_.attempt(*field, [&] { step(*field); })) is_whole = false;
        };
        std::size_t target = 0;
        read("to", [&](const Field& to) {
            target = to.one_of("state", state_names_);
            if (state_names_[target] == dead_state)
                to.fail("a monster goes to dead when it is slain, and by no row. For that, use the verb die");
            row.to = to.word();
        });
        read("on", [&](const Field& on) { row.on = read_event(on); });
        read("reenter", [&](const Field& reenter) { row.reenter = reenter.flag(); });
        read("history", [&](const Field& history) {
            row.history = static_cast<fsm::History>(history.one_of("history", fsm::names<fsm::History>));
        });
        read("after",
             [&](const Field& after) { read_quantity(after, Parameter::delay, row.after, code.delay); });
        read("weight",
             [&](const Field& weight) { read_quantity(weight, Parameter::weight, row.weight, code.weight); });
        read("when", [&](const Field& when) { row.when = read_guard(when, draft_.ranges[target], code); });
        read("unless", [&](const Field& unless) {
            if (table.find("when") != nullptr)
                unless.fail("a row has `when` or `unless`, not both: write when = \"a and not b\"");
            row.unless = read_guard(unless, draft_.ranges[target], code);
        });

        const bool may_be_on_done =
            row.on == done || (row.on.empty() && (has_unknown_key || table.find("on") != nullptr));
        if (!is_whole || (row.to.empty() && !stays)) doubt(row, code, may_be_on_done);
        if (!row.to.empty() || (stays && is_whole)) add(std::move(row), std::move(code), table.head);
    }

    static std::string_view read_event(const Field& on) {
        const auto found = std::ranges::find(happenings, on.word());
        if (found != happenings.end()) return chart_words.at(found - happenings.begin());
        on.fail(
            fmt::format("{}. For a signal write when = \"hears(alarm)\", and for its death give the state "
                        "dead `sends` or `spawn`",
                        formats::unknown_word("event", on.word(), happenings)));
    }

    void doubt(fsm::RowDescription& row, sim::files::RowCode& code, bool may_be_on_done) {
        if (row.to.empty()) draft_.lacks_a_link = true;
        for (std::size_t state = 0; state < state_names_.size() && may_be_on_done; ++state) {
            if (leaves(row, std::string{state_names_[state]})) draft_.may_lack_way_out[state] = true;
        }
        make_stand_in(row, code);
    }

    void read_quantity(const Field& field, Parameter parameter, fsm::Quantity& quantity,
                       std::optional<sim::NumberId>& id) {
        if (const std::optional<double> number = field.entry.number()) {
            NumberTable::check_constant(*number, parameter, field);
            quantity = static_cast<int>(*number);
            return;
        }
        quantity = field.word();
        if (field.word() != "patience") id = numbers_.use(field.word(), parameter, field);
    }

    std::string read_guard(const Field& field, const std::string& range, sim::files::RowCode& code) {
        return read_condition(field, {text_.senses, draft_, range, code.senses});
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
            return row.on == on && !row.to.empty() && row.when.empty() && row.unless.empty() &&
                   leaves(row, state);
        });
        return found == rows.end() ? nullptr : &*found;
    }

    void require_ways_out(std::size_t state) {
        const sim::files::Verb* verb = blueprint_.actions[state].verb;
        if (verb == nullptr || verb->run == nullptr) return;
        const Field& head = text_.states[state].head;
        const fsm::RowDescription* at_end = sure_row(head.key, done);
        // On the grid, a verb that no row leaves begins again.
        const fsm::RowDescription again{.to = head.key, .reenter = true};
        if (at_end == nullptr && blueprint_.grid_ticks > 0) at_end = &again;
        if (at_end == nullptr) {
            if (draft_.may_lack_way_out[state]) return;
            return draft_.fault(
                head, fmt::format("{0} comes to an end, so it needs a row with no guard for that: {{ from = "
                                  "\"{0}\", to = \"...\", on = \"done\" }}",
                                  head.key));
        }
        if (!verb->attack || sure_row(head.key, interrupted) != nullptr) return;

        // Attacks that lead to the same place share a row, since these count toward the limit.
        auto& rows = blueprint_.chart.rows;
        const auto shared =
            std::find_if(rows.begin() + own_rows_end_, rows.end(), [&](const fsm::RowDescription& row) {
                return row.to == at_end->to && row.history == at_end->history &&
                       row.reenter == at_end->reenter;
            });
        if (shared != rows.end()) return shared->from.push_back(head.key);
        add({.from = {head.key},
             .to = at_end->to,
             .history = at_end->history,
             .reenter = at_end->reenter,
             .on = std::string{interrupted}},
            {}, head);
    }

    /// Those that no row uses too.
    void check_named_senses() {
        for (const auto& named : text_.senses.fields) {
            const Field& field = named.second;
            if (field.inherited) continue;
            if (const auto fault = name_fault(field.key)) draft_.fault(field, *fault);
            sim::files::RowCode of_no_row;
            draft_.attempt(field, [&] { read_guard(field, draft_.ranges.front(), of_no_row); });
        }
    }

    const MonsterText& text_;
    Draft& draft_;
    NumberTable& numbers_ = draft_.numbers;
    sim::files::Blueprint& blueprint_ = draft_.blueprint;
    std::vector<std::string_view> state_names_;
    std::ptrdiff_t own_rows_end_ = 0;  ///< Among the blueprint's. Those after it go without saying.
};

}  // namespace

void read_rows(const MonsterText& text, Draft& draft) { RowReader{text, draft}.read(); }

void make_stand_in(fsm::RowDescription& row, sim::files::RowCode& code) {
    const sim::files::Sense& any = sim::files::senses().front();
    row = {.from = row.from, .to = row.to, .when = fmt::format("{0} and not {0}", any.name)};
    code = {.senses = {{std::string{any.name}, {&any}}}};
}

}  // namespace content::monsters
