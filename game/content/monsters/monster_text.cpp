#include "game/content/monsters/monster_text.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include <fmt/format.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/words.hpp"

namespace content::monsters {
namespace {

/// The part before the first dot, and the rest.
std::pair<std::string, std::string> split_key(const std::string& key) {
    const std::size_t dot = key.find('.');
    return {key.substr(0, dot), dot == std::string::npos ? "" : key.substr(dot + 1)};
}

bool is_table(const Field& field) { return std::holds_alternative<TomlTable>(field.entry.value); }

/// The entries come sorted by key, so a table's own comes before those of its keys.
void add_to_list(std::vector<Table>& tables, Field field, std::string_view not_a_table) {
    const auto [name, key] = split_key(field.key);
    const auto table = std::ranges::find(tables, name, [](const Table& other) { return other.head.key; });
    if (key.empty() && is_table(field)) {
        tables.push_back({std::move(field)});
    } else if (table == tables.end()) {
        field.fail(fmt::format("{} {}", formats::in_quotes(name), not_a_table));
    } else {
        field.key = key;
        table->fields.emplace(key, std::move(field));
    }
}

void add_entry(MonsterText& monster, Field field) {
    const auto [part, rest] = split_key(field.key);
    const bool is_empty_list = std::holds_alternative<TomlEmptyList>(field.entry.value);
    if (part != "states" && part != "rows" && part != "senses") {
        if (!is_table(field)) monster.top.fields.emplace(field.key, field);
        return;
    }

    monster.has_rows = monster.has_rows || part == "rows";
    field.key = rest;
    if (rest.empty()) {
        if (is_empty_list || (part != "rows" && is_table(field))) return;
        field.fail(
            part == "rows"
                ? R"(rows must be a list of tables, such as [{ from = "idle", to = "move" }])"
                : fmt::format("{0} must be a table: write [{0}] on a line, and each one below it", part));
    }
    if (part == "states") {
        add_to_list(monster.states, std::move(field),
                    "is under [states], so it must be a table such as { do = \"watch\" }. The kind's own "
                    "numbers go before every table");
    } else if (part == "rows") {
        add_to_list(monster.rows, std::move(field), "is not a row: rows must be a list of tables");
    } else {
        monster.senses.fields.emplace(rest, std::move(field));
    }
}

void sort_as_written(std::vector<Table>& tables) {
    std::ranges::stable_sort(tables, {}, [](const Table& table) {
        return std::pair{table.head.entry.line, table.head.entry.column};
    });
}

void fill_from(Table& table, const Table& parent) { table.fields.merge(as_inherited(parent).fields); }

bool holds_word(const Field& field, std::string_view word) {
    const auto is_it = [&](const std::string& text) { return formats::lower_case(text) == word; };
    if (const auto* text = std::get_if<std::string>(&field.entry.value)) return is_it(*text);
    const auto* list = std::get_if<std::vector<std::string>>(&field.entry.value);
    return list != nullptr && std::ranges::any_of(*list, is_it);
}

bool mentions(const std::vector<Table>& tables, std::string_view state) {
    return std::ranges::any_of(tables, [&](const Table& table) {
        return std::ranges::any_of(table.fields,
                                   [&](const auto& field) { return holds_word(field.second, state); });
    });
}

}  // namespace

void Field::fail(std::string_view cause) const { throw formats::InputError{file, entry.line, cause}; }

bool Field::is_value() const { return entry.number() || std::holds_alternative<bool>(entry.value); }

std::string Field::text() const {
    const auto* text = std::get_if<std::string>(&entry.value);
    if (text == nullptr || text->empty()) fail(fmt::format("{} must be a name in double quotes", key));
    return *text;
}

std::string Field::word() const { return formats::lower_case(text()); }

std::vector<std::string> Field::words() const {
    const auto* list = std::get_if<std::vector<std::string>>(&entry.value);
    if (std::holds_alternative<TomlEmptyList>(entry.value)) return {};
    if (list == nullptr && !std::holds_alternative<std::string>(entry.value))
        fail(fmt::format("{} must be a name in double quotes, or a list of them", key));
    if (list == nullptr) return {word()};
    std::vector<std::string> lower(list->size());
    std::ranges::transform(*list, lower.begin(), formats::lower_case);
    return lower;
}

bool Field::flag() const {
    const auto* truth = std::get_if<bool>(&entry.value);
    if (truth == nullptr) fail(fmt::format("{} must be true or false", key));
    return *truth;
}

std::size_t Field::one_of(std::string_view what, std::span<const std::string_view> known) const {
    const auto found = std::ranges::find(known, word());
    if (found == known.end()) fail(formats::unknown_word(what, word(), known));
    return found - known.begin();
}

const Field* Table::find(std::string_view key) const {
    const auto found = fields.find(key);
    return found == fields.end() ? nullptr : &found->second;
}

Table as_inherited(Table table) {
    table.head.inherited = true;
    for (auto& [key, field] : table.fields) field.inherited = true;
    return table;
}

void MonsterText::inherit(const MonsterText& parent) {
    fill_from(top, parent.top);
    fill_from(senses, parent.senses);
    if (!has_rows) std::ranges::transform(parent.rows, std::back_inserter(rows), as_inherited);

    std::vector<Table> own = std::exchange(states, {});
    for (const Table& state : parent.states) {
        const auto changed =
            std::ranges::find(own, state.head.key, [](const Table& table) { return table.head.key; });
        if (changed == own.end()) {
            // So a kind with rows of its own still loads when its parent gains a state.
            const std::string& name = state.head.key;
            const bool is_used = states.empty() || name == "dead" || state.find("children") != nullptr ||
                                 mentions(rows, name) || mentions(parent.states, name) ||
                                 mentions(own, name) || mentions(states, name);
            if (is_used) states.push_back(as_inherited(state));
            continue;
        }
        Table kept = state;
        if (changed->find("do") != nullptr || changed->find("attack") != nullptr) {
            kept.fields.erase("do");
            kept.fields.erase("attack");
        }
        fill_from(*changed, kept);
        states.push_back(std::move(*changed));
        own.erase(changed);
    }
    std::ranges::move(own, std::back_inserter(states));
}

MonsterText parse_monster_text(std::string_view text, const std::filesystem::path& file,
                               formats::Reporter reporter) {
    return monster_text_from(parse_toml(text, file, TomlTables::listed), file, reporter);
}

MonsterText monster_text_from(const TomlEntries& entries, const std::filesystem::path& file,
                              formats::Reporter reporter) {
    MonsterText monster{.top = {{.file = file}}};
    for (const auto& [key, entry] : entries) {
        // One fault here, and not one for each key of each row.
        if (const auto [part, rest] = split_key(key); rest.starts_with("rows."))
            throw formats::InputError{file, entry.line,
                                      fmt::format("rows must come before [{}] and every other table", part)};
    }
    for (const auto& keyed : entries)
        reporter.attempt([&] { add_entry(monster, {keyed.first, keyed.second, file}); });
    sort_as_written(monster.states);
    sort_as_written(monster.rows);
    return monster;
}

std::optional<std::string> name_fault(std::string_view name) {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";
    const auto is_allowed = [&](char letter) {
        return letters.find(letter) != std::string_view::npos || (letter >= '0' && letter <= '9') ||
               letter == '_';
    };
    if (name.size() <= longest_name && name.find_first_of(letters) == 0 &&
        std::ranges::all_of(name, is_allowed))
        return std::nullopt;
    return fmt::format("{} cannot be a name: use at most {} of a to z, digits and _, with a letter first",
                       formats::in_quotes(name), longest_name);
}

}  // namespace content::monsters
