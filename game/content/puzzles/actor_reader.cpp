#include "game/content/puzzles/actor_reader.hpp"

#include <algorithm>
#include <optional>
#include <sstream>
#include <utility>

#include <fmt/format.h>
#include <fsm/names.hpp>

#include "engine/formats/words.hpp"
#include "game/content/monsters/monster_writer.hpp"
#include "game/sim/dungeon/puzzle_mode.hpp"

namespace content::puzzles {
namespace {

using monsters::Field;
using monsters::Table;

std::optional<Field> take_out(Table& table, std::string_view key) {
    const auto found = table.fields.find(key);
    if (found == table.fields.end()) return std::nullopt;
    return std::move(table.fields.extract(found).mapped());
}

class ActorReader {
public:
    ActorReader(const std::string& name, monsters::MonsterText text, const monsters::MonsterText& common,
                std::span<const EditKind> open_kinds, Puzzle& puzzle)
        : actor_{std::move(text), {name}}, common_{common}, open_kinds_{open_kinds}, puzzle_{puzzle} {}

    Actor read() {
        monsters::MonsterText& text = actor_.text;
        if (const std::optional<Field> locked = take_out(text.top, "locked"); locked && locked->flag())
            open_kinds_ = {};
        if (const Field* like = text.top.find("like"))
            like->fail(
                "a puzzle's actor is like no kind of the run, so that balancing the run cannot break it");
        if (text.states.empty()) text.top.head.fail(fmt::format("{} needs states", actor_.name()));
        const std::optional<Field> layout = take_out(text.top, "layout");
        text.top.fields.merge(monsters::as_inherited(common_.top).fields);
        for (const Table& state : text.states) state_names_.emplace_back(state.head.key);
        for (Table& state : text.states) read_state(state);
        for (Table& row : text.rows) read_row(row);
        if (layout) read_layout(*layout);
        return std::move(actor_);
    }

private:
    [[nodiscard]] bool is_open(EditKind kind) const { return std::ranges::count(open_kinds_, kind) > 0; }

    [[nodiscard]] std::vector<std::string> states_named_by(const Field& field) const {
        std::vector<std::string> names = field.words();
        for (const std::string& name : names) {
            if (std::ranges::count(state_names_, name) == 0)
                field.fail(formats::unknown_word("state", name, state_names_));
        }
        return names;
    }

    void read_state(Table& table) {
        if (table.head.key == "dead" || table.head.key == "any")
            table.head.fail(fmt::format("a state of a puzzle cannot be named {}", table.head.key));
        const std::optional<Field> locked = take_out(table, "locked");
        const Field* children = table.find("children");
        Actor::State state{children != nullptr || !is_open(EditKind::actions) || (locked && locked->flag())};
        if (const std::optional<Field> history = take_out(table, "history")) {
            if (children == nullptr) history->fail("only a state with children has a history");
            for (const std::string& word : history->words()) {
                if (word != "shallow" && word != "deep")
                    history->fail(R"(history must be "shallow" or "deep")");
                state.histories.push_back(word == "deep" ? fsm::History::deep : fsm::History::shallow);
            }
        }
        actor_.chart.states.push_back(
            {.name = table.head.key,
             .children = children != nullptr ? states_named_by(*children) : std::vector<std::string>{},
             .update = children != nullptr ? "" : add_action(table)});
        actor_.states.push_back(std::move(state));
    }

    /// Gives its key, which is the same for two that are written alike.
    std::string add_action(Table& table) {
        Action action{table.head.key};
        std::vector<std::string_view> ready_made;
        ready_made.reserve(common_.states.size());
        for (const Table& state : common_.states) ready_made.emplace_back(state.head.key);
        const std::optional<Field> named = take_out(table, "action");
        if (named) action.name = named->word();
        const auto usual = std::ranges::find(ready_made, action.name) - ready_made.begin();
        // The goal's states are only the names of endings.
        if (usual == std::ssize(ready_made) && table.fields.empty() && actor_.name() != sim::goal_kind)
            named.value_or(table.head).fail(formats::unknown_word("action", action.name, ready_made));
        if (const auto fault = monsters::name_fault(action.name)) named.value_or(table.head).fail(*fault);
        if (usual < std::ssize(ready_made) && table.find("do") == nullptr && table.find("attack") == nullptr)
            table.fields.merge(Table{common_.states[usual]}.fields);
        action.keys = table;
        const std::string key = action.name + monsters::inline_table(table);
        puzzle_.actions.try_emplace(key, std::move(action));
        return key;
    }

    void read_row(Table& table) {
        const std::optional<Field> locked = take_out(table, "locked");
        const bool is_a_flag = locked && std::holds_alternative<bool>(locked->entry.value);
        constexpr auto halves = std::to_array<std::string_view>({"arrow", "condition"});
        const auto locks = [&](std::size_t half) {
            return locked && (is_a_flag ? locked->flag() : locked->one_of("part to lock", halves) == half);
        };
        actor_.rows.push_back(
            {!is_open(EditKind::arrow) || locks(0), !is_open(EditKind::conditions) || locks(1)});

        const Field* from = table.find("from");
        const Field* to = table.find("to");
        if (from == nullptr || to == nullptr) table.head.fail("a row of a puzzle needs `from` and `to`");
        if (from->words().size() != 1)
            from->fail(R"(a row of a puzzle is one arrow, so it leaves one state or "any")");
        const std::size_t target = to->one_of("state", state_names_);
        fsm::RowDescription row{.to = to->word()};
        if (from->words().front() != "any") row.from = states_named_by(*from);
        if (const Field* history = table.find("history")) {
            row.history = static_cast<fsm::History>(history->one_of("history", fsm::names<fsm::History>));
            std::vector<fsm::History>& offered = actor_.states[target].histories;
            if (row.history != fsm::History::forget && std::ranges::count(offered, row.history) == 0)
                offered.push_back(row.history);
        }

        Table condition{table.head};
        for (const std::string_view key : condition_keys) {
            if (const Field* field = table.find(key)) condition.fields.emplace(key, *field);
        }
        row.when = monsters::inline_table(condition);
        puzzle_.conditions.try_emplace(row.when, std::move(condition));
        actor_.chart.rows.push_back(std::move(row));
    }

    void read_layout(const Field& field) {
        std::vector<std::string_view> unplaced;
        for (const fsm::StateDescription& state : actor_.chart.states) {
            if (state.children.empty()) unplaced.emplace_back(state.name);
        }
        if (std::ranges::any_of(actor_.chart.rows, [](const auto& row) { return row.from.empty(); }))
            unplaced.emplace_back("any");
        for (const std::string& line : field.words()) {
            std::istringstream words{line};
            std::vector<std::string>& names = actor_.layout.emplace_back();
            for (std::string name; words >> name; names.push_back(name)) {
                if (name != "." && std::erase(unplaced, name) == 0)
                    field.fail(fmt::format("{} is in layout twice, has children, or is no state",
                                           formats::in_quotes(name)));
            }
        }
        if (!unplaced.empty()) field.fail(fmt::format("layout lacks {}", unplaced.front()));
    }

    Actor actor_;
    const monsters::MonsterText& common_;
    std::span<const EditKind> open_kinds_;
    Puzzle& puzzle_;
    std::vector<std::string_view> state_names_;
};

}  // namespace

Actor read_actor(const std::string& name, monsters::MonsterText text, const monsters::MonsterText& common,
                 std::span<const EditKind> open_kinds, Puzzle& puzzle) {
    return ActorReader{name, std::move(text), common, open_kinds, puzzle}.read();
}

}  // namespace content::puzzles
