#include "game/content/workshop/kind_text.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include <fmt/format.h>

#include "engine/formats/words.hpp"
#include "game/content/workshop/condition.hpp"
#include "game/sim/monsters/files/blueprint.hpp"

namespace content::workshop {
namespace {

using monsters::Field;
using monsters::Setting;
using monsters::Table;

class KindReader {
public:
    KindReader(std::string name, const monsters::MonsterText& text)
        : text_{text}, kind_{std::move(name), keys_of(text.top), keys_of(text.senses)} {}

    Kind read(Setting setting) {
        for (const Table& state : text_.states) read_state(state, setting);
        if (kind_.states.empty() || kind_.states.front().is_dead())
            text_.top.head.fail("a kind needs a state to start in");
        if (setting != Setting::puzzle && kind_.place_of("dead") == fsm::none)
            kind_.states.push_back({"dead"});
        for (const Table& state : text_.states) read_children(state);
        for (const Table& row : text_.rows) read_row(row);
        move_numbers_to_their_states();
        read_seats();
        kind_.top.erase("like");
        kind_.top.erase("layout");
        return std::move(kind_);
    }

private:
    void read_state(const Table& table, Setting setting) {
        if (const auto fault = monsters::name_fault(table.head.key)) table.head.fail(*fault);
        if (table.head.key == any_state)
            table.head.fail("the Workshop cannot open a state that is named any");
        if (table.head.key == "dead" && setting == Setting::puzzle)
            table.head.fail("a puzzle has no state dead");
        if (kind_.state_count() == sim::files::most_states) table.head.fail("the kind has too many states");
        kind_.states.push_back({table.head.key, keys_of(table)});
        kind_.states.back().keys.erase("children");
    }

    [[nodiscard]] int state_named(const std::string& name, const Field& place) const {
        const int state = kind_.place_of(name);
        if (state == fsm::none) place.fail(fmt::format("unknown state {}", formats::in_quotes(name)));
        return state;
    }

    void read_children(const Table& table) {
        const Field* field = table.find("children");
        const int box = kind_.place_of(table.head.key);
        for (const std::string& name : field != nullptr ? field->words() : Words{}) {
            const int child = state_named(name, *field);
            if (kind_.parent_of(child) != fsm::none || kind_.holds(child, box) ||
                kind_.states[box].is_dead() || kind_.states[child].is_dead())
                field->fail(fmt::format("{} cannot lie in {}", name, table.head.key));
            Words children = kind_.states[box].children();
            children.push_back(name);
            set_words(kind_.states[box].keys, "children", std::move(children));
        }
    }

    void read_row(const Table& table) {
        Keys row = keys_of(table);
        const Field* from = table.find("from");
        if (from == nullptr || from->words().empty()) table.head.fail("a row needs `from`");
        if (const Field* to = table.find("to")) std::ignore = state_named(to->word(), *to);
        try {
            std::ignore = condition_of(row, kind_.senses);
        } catch (const std::invalid_argument& error) {
            table.head.fail(error.what());
        }
        constexpr int most_arrows = 4 * sim::files::most_rows;
        for (const std::string& source : from->words()) {
            if (source != any_state) std::ignore = state_named(source, *from);
            if (kind_.row_count() == most_arrows)
                from->fail(fmt::format("the Workshop shows at most {} arrows", most_arrows));
            set_word(row, "from", source);
            kind_.rows.push_back(row);
        }
    }

    /// A kind that is like another gives them as in `shot.damage = 20`.
    void move_numbers_to_their_states() {
        for (State& state : kind_.states) {
            const std::string prefix = state.prefix() + '.';
            for (auto entry = kind_.top.lower_bound(prefix);
                 entry != kind_.top.end() && entry->first.starts_with(prefix); entry = kind_.top.erase(entry))
                state.keys.insert_or_assign(entry->first.substr(prefix.size()), entry->second);
        }
    }

    /// They are only for the eye, so what does not fit is left for the Workshop to seat again.
    void read_seats() {
        const Words lines = words_in(kind_.top, "seats");
        if (!lines.empty()) kind_.top.erase("seats");
        for (int line = 0; line < std::min<int>(seat_lines, static_cast<int>(lines.size())); ++line) {
            std::istringstream names{lines[line]};
            std::string name;
            for (int column = 0; column < most_seat_columns && names >> name; ++column) {
                if (name == any_state || kind_.place_of(name) != fsm::none)
                    kind_.seats.emplace(name, Seat{column, line});
            }
        }
    }

    const monsters::MonsterText& text_;
    Kind kind_;
};

/// In even columns, with a dot for an empty seat.
Words picture_of_seats(const Kind& kind) {
    std::vector<std::array<std::string, seat_lines>> columns;
    for (const auto& [name, seat] : kind.seats) {
        columns.resize(std::max<std::size_t>(columns.size(), seat.x + 1));
        columns[seat.x].at(seat.y) = name;
    }
    Words lines(columns.empty() ? 0 : seat_lines);
    for (const auto& column : columns) {
        const std::size_t width = std::ranges::max(column, {}, &std::string::size).size();
        for (int line = 0; line < seat_lines; ++line)
            lines[line] += fmt::format("{}{:<{}}", &column == columns.data() ? "" : " ",
                                       column.at(line).empty() ? "." : column.at(line), width);
    }
    return lines;
}

bool may_share_a_row(Keys row, Keys next, const Words& sources) {
    const std::string from = word_in(next, "from");
    row.erase("from");
    next.erase("from");
    return row == next && from != any_state && sources.front() != any_state &&
           std::ranges::count(sources, from) == 0;
}

}  // namespace

Kind kind_from(std::string name, const monsters::MonsterText& text, Setting setting) {
    return KindReader{std::move(name), text}.read(setting);
}

WrittenKind written(const Kind& kind, Setting setting) {
    Keys top = kind.top;
    if (!kind.seats.empty()) set_words(top, "seats", picture_of_seats(kind));
    WrittenKind result{{.top = table_of(top), .senses = table_of(kind.senses)}};
    for (const State& state : kind.states) {
        const bool goes_without_saying =
            state.is_dead() && state.keys.empty() && &state == &kind.states.back();
        if (!goes_without_saying) result.text.states.push_back(table_of(state.keys, state.name));
    }

    std::vector<Keys> rows;
    for (const Keys& row : kind.rows) {
        Words sources = rows.empty() ? Words{} : words_in(rows.back(), "from");
        if (setting != Setting::puzzle && !rows.empty() && may_share_a_row(rows.back(), row, sources)) {
            sources.push_back(word_in(row, "from"));
            set_words(rows.back(), "from", std::move(sources));
        } else {
            rows.push_back(row);
        }
        result.rows.push_back(static_cast<int>(rows.size()) - 1);
    }
    for (const Keys& row : rows) result.text.rows.push_back(table_of(row));
    return result;
}

}  // namespace content::workshop
