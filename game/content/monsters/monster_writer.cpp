#include "game/content/monsters/monster_writer.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "game/sim/monsters/files/parameters.hpp"

namespace content::monsters {
namespace {

struct ValueSpeller {
    std::string operator()(bool truth) const { return truth ? "true" : "false"; }
    std::string operator()(double number) const { return fmt::format("{}", number); }
    std::string operator()(const std::string& text) const { return toml_string(text); }
    std::string operator()(const std::vector<std::string>& texts) const {
        std::vector<std::string> quoted(texts.size());
        std::ranges::transform(texts, quoted.begin(), toml_string);
        return fmt::format("[{}]", fmt::join(quoted, ", "));
    }
    std::string operator()(const auto& /*nothing*/) const { return "[]"; }
};

/// What a thing is comes first, then its numbers in the order in which they matter, and last the rest.
std::ptrdiff_t rank_of(std::string_view key) {
    constexpr auto first = std::to_array<std::string_view>(
        {"title", "goal", "like", "sprite", "tint", "scale", "fixture", "health", "from", "to", "history",
         "on", "after", "when", "unless", "action", "do", "attack", "target"});
    const auto& numbers = fsm::names<sim::files::Parameter>;
    const auto place = std::ranges::find(first, key) - first.begin();
    if (place < std::ssize(first)) return place;
    return place + (std::ranges::find(numbers, key) - numbers.begin()) + (key == "seats" ? 1 : 0);
}

std::vector<const Field*> fields_in_order(const Table& table) {
    std::vector<const Field*> fields;
    fields.reserve(table.fields.size());
    for (const auto& [key, field] : table.fields) fields.push_back(&field);
    std::ranges::stable_sort(fields, {}, [](const Field* field) { return rank_of(field->key); });
    return fields;
}

std::string line_of(const Field* field) {
    return fmt::format("{} = {}", field->key, std::visit(ValueSpeller{}, field->entry.value));
}

/// A key to a line. With `has_help`, a comment says what each of a verb's numbers means.
std::string lines_of(const Table& table, bool has_help = false) {
    std::string lines;
    for (const Field* field : fields_in_order(table)) {
        const auto& names = fsm::names<sim::files::Parameter>;
        const auto place = std::ranges::find(names, field->key) - names.begin();
        const auto* picture = std::get_if<std::vector<std::string>>(&field->entry.value);
        if (has_help && place < std::ssize(names)) {
            lines += fmt::format("{:<19} # {}\n", line_of(field), sim::files::parameters.at(place).help);
        } else if (field->key == "seats" && picture != nullptr) {
            lines += "\n# Where the Workshop draws each state.\nseats = [\n";
            for (const std::string& line : *picture) lines += fmt::format("  {},\n", toml_string(line));
            lines += "]\n";
        } else {
            lines += line_of(field) + '\n';
        }
    }
    return lines;
}

std::vector<std::string> words_under(const Table& table, std::string_view key) {
    const Field* field = table.find(key);
    return field != nullptr ? field->words() : std::vector<std::string>{};
}

/// A state that is reached brings the one that it lies in, and its own first child.
std::set<std::string> states_reached(const MonsterText& text) {
    std::set<std::string> reached{"any", "dead"};
    std::set<std::string> entered{text.states.front().head.key};
    for (std::size_t known = 0; known != reached.size() + entered.size();) {
        known = reached.size() + entered.size();
        reached.insert(entered.begin(), entered.end());
        const auto is_reached = [&](const std::string& state) { return reached.contains(state); };
        for (const Table& state : text.states) {
            const std::vector<std::string> children = words_under(state, "children");
            if (std::ranges::any_of(children, is_reached)) reached.insert(state.head.key);
            if (!children.empty() && entered.contains(state.head.key)) entered.insert(children.front());
        }
        for (const Table& row : text.rows) {
            if (!std::ranges::any_of(words_under(row, "from"), is_reached)) continue;
            for (const std::string& to : words_under(row, "to")) entered.insert(to);
        }
    }
    return reached;
}

void keep_only(Table& table, std::string_view key, const std::set<std::string>& states) {
    const auto found = table.fields.find(key);
    if (found == table.fields.end()) return;
    if (auto* list = std::get_if<std::vector<std::string>>(&found->second.entry.value))
        std::erase_if(*list, [&](const std::string& state) { return !states.contains(state); });
}

void drop_what_is_unused(MonsterText& text) {
    const std::set<std::string> reached = states_reached(text);
    std::erase_if(text.states, [&](const Table& state) { return !reached.contains(state.head.key); });
    for (Table& state : text.states) keep_only(state, "children", reached);
    for (Table& row : text.rows) keep_only(row, "from", reached);
    std::erase_if(text.rows, [&](const Table& row) {
        return std::ranges::none_of(words_under(row, "from"),
                                    [&](const std::string& state) { return reached.contains(state); });
    });

    std::string asked;
    for (const Table& row : text.rows) asked += inline_table(row);
    Table kept;
    for (std::size_t known = 1; known != kept.fields.size();) {
        known = kept.fields.size();
        for (const auto& [name, field] : text.senses.fields) {
            if (asked.find(name) != std::string::npos && kept.fields.emplace(name, field).second)
                asked += field.word();
        }
    }
    text.senses = std::move(kept);
}

}  // namespace

std::string inline_table(const Table& table) {
    const std::vector<const Field*> fields = fields_in_order(table);
    std::vector<std::string> parts(fields.size());
    std::ranges::transform(fields, parts.begin(), line_of);
    return parts.empty() ? "{}" : fmt::format("{{ {} }}", fmt::join(parts, ", "));
}

std::string keys_text(const Table& table) { return lines_of(table); }

std::string whole_text(const MonsterText& text, std::string_view table, std::size_t longest_line) {
    std::string file = lines_of(text.top) + "\nrows = [\n";
    for (const Table& row : text.rows) file += fmt::format("  {},\n", inline_table(row));
    file += "]\n";
    if (!text.senses.fields.empty()) file += fmt::format("\n[{}senses]\n{}", table, lines_of(text.senses));
    file += fmt::format("\n[{}states]\n", table);
    // The order of the states matters, and TOML allows no plain key after a table.
    bool needs_tables = false;
    for (const Table& state : text.states) {
        const std::string line = fmt::format("{} = {}\n", state.head.key, inline_table(state));
        needs_tables = needs_tables || line.size() > longest_line;
        file += needs_tables
                    ? fmt::format("\n[{}states.{}]\n{}", table, state.head.key, lines_of(state, true))
                    : line;
    }
    return file;
}

std::string file_text(MonsterText text) {
    drop_what_is_unused(text);
    return whole_text(text, "", std::string::npos);
}

}  // namespace content::monsters
