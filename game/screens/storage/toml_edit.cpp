#include "game/screens/storage/toml_edit.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include <fmt/format.h>
#include <toml++/toml.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/utf8.hpp"
#include "engine/formats/words.hpp"
#include "game/content/toml_text.hpp"

namespace screens {
namespace {

constexpr auto not_found = std::string_view::npos;

/// Lines count from 1. Past the last, it is the text's end.
std::size_t start_of_line(std::string_view text, std::size_t line) {
    std::size_t at = 0;
    for (; line > 1 && at < text.size(); --line) at = std::min(text.find('\n', at), text.size() - 1) + 1;
    return at;
}

std::size_t end_of_line(std::string_view text, std::size_t at) {
    return std::min(text.find_first_of("\r\n", at), text.size());
}

/// toml++ counts columns in characters.
std::size_t offset_of(std::string_view text, toml::source_position position) {
    std::size_t at = start_of_line(text, position.line);
    for (std::size_t column = 1; column < position.column && at < text.size(); ++column)
        at = formats::next_code_point(text, at);
    return at;
}

std::optional<formats::InputError> fault_in_toml(std::string_view text, const std::filesystem::path& file) {
    try {
        std::ignore = content::parse_toml(text, file);
        return std::nullopt;
    } catch (const formats::InputError& error) {
        return error;
    }
}

/// Where the values and tables of a document are, by whole key in lower case.
class TomlLayout {
public:
    struct Place {
        std::size_t line;  ///< Where its line begins.
        std::size_t name;  ///< Where the last part of its key begins.
        std::size_t begin;
        std::size_t end;
        std::string table;  ///< Empty for the top level.
        bool is_inline;     ///< For a value, whether its table is.
    };

    /// The text must be TOML.
    explicit TomlLayout(std::string_view text) { add(text, toml::parse(text), ""); }

    std::map<std::string, Place> values;
    std::map<std::string, Place> tables;

    /// Null if that table has no value of its own.
    [[nodiscard]] const Place* last_in(std::string_view table) const {
        const Place* last = nullptr;
        for (const auto& [key, place] : values) {
            if (place.table == table && (last == nullptr || place.end > last->end)) last = &place;
        }
        return last;
    }

private:
    void add(std::string_view text, const toml::table& table, const std::string& table_key) {
        for (const auto& [name, node] : table) {
            const std::string key =
                table_key + (table_key.empty() ? "" : ".") + formats::lower_case(name.str());
            const toml::table* inner = node.as_table();
            (inner != nullptr ? tables : values)[key] = {start_of_line(text, name.source().begin.line),
                                                         offset_of(text, name.source().begin),
                                                         offset_of(text, node.source().begin),
                                                         offset_of(text, node.source().end),
                                                         table_key,
                                                         (inner != nullptr ? *inner : table).is_inline()};
            if (inner != nullptr) add(text, *inner, key);
        }
    }
};

std::map<std::string, std::string_view> spellings_in(std::string_view text) {
    std::map<std::string, std::string_view> spellings;
    for (const auto& [key, place] : TomlLayout{text}.values)
        spellings[key] = text.substr(place.begin, place.end - place.begin);
    return spellings;
}

/// If a line that is not TOML was meant to give this key its value, puts the value there.
bool mend_line(std::string& text, std::string_view readable, std::string_view key, std::string_view value) {
    for (std::size_t at = 0; at < text.size(); at = end_of_line(text, at) + 1) {
        const std::string line = text.substr(at, end_of_line(text, at) - at);
        const std::size_t equals = line.find('=');
        if (equals == not_found || readable[at + equals] == '=') continue;
        std::string name = formats::lower_case(line.substr(0, equals));
        std::erase_if(name, [](char letter) { return letter == ' ' || letter == '\t'; });
        if (name != key && name != key.substr(key.find('.') + 1)) continue;
        const std::size_t end = line.find_last_not_of(" \t", line.find('#', equals) - 1) + 1;
        text.replace(at + equals + 1, end - equals - 1, fmt::format(" {}", value));
        return true;
    }
    return false;
}

void add_value(std::string& text, const TomlLayout& layout, std::string_view key, std::string_view value) {
    const std::string_view line_end = text.find("\r\n") == not_found ? "\n" : "\r\n";
    const std::size_t dot = key.find('.');
    const std::string table{dot == not_found ? "" : key.substr(0, dot)};
    const std::string statement = fmt::format("{} = {}", key.substr(dot + 1), value);

    if (const TomlLayout::Place* last = layout.last_in(table)) {
        // It begins as the line above does, with the same indent or the same `table.`.
        const std::string lead = text.substr(last->line, last->name - last->line);
        text.insert(last->is_inline ? last->end : end_of_line(text, last->end),
                    last->is_inline ? ", " + statement : fmt::format("{}{}{}", line_end, lead, statement));
    } else if (const auto empty = layout.tables.find(table); empty != layout.tables.end()) {
        const TomlLayout::Place& place = empty->second;
        text.insert(place.is_inline ? place.begin + 1 : end_of_line(text, place.begin),
                    fmt::format("{}{}", place.is_inline ? "" : line_end, statement));
    } else if (table.empty() && !layout.tables.empty()) {
        text.insert(0, fmt::format("{}{}", statement, line_end));
    } else {
        if (!text.empty() && !text.ends_with('\n')) text += line_end;
        if (!table.empty()) text += fmt::format("{0}[{1}]{0}", line_end, table);
        text += fmt::format("{}{}", statement, line_end);
    }
}

/// With no value, takes the key out, which must be at the top level.
void set_value(std::string& text, const std::string& key, std::optional<std::string_view> value,
               const std::filesystem::path& file) {
    const std::string readable = readable_toml(text, file).text;
    const TomlLayout layout{readable};
    const auto found = layout.values.find(key);
    if (found == layout.values.end()) {
        if (value && !mend_line(text, readable, key, *value)) add_value(text, layout, key, *value);
    } else if (const TomlLayout::Place& place = found->second; value) {
        text.replace(place.begin, place.end - place.begin, *value);
    } else {
        text.erase(place.line, place.end - place.line + (text[place.end] == '\n' ? 1 : 0));
    }
}

}  // namespace

ReadableToml readable_toml(std::string_view text, const std::filesystem::path& file) {
    constexpr std::size_t most_faults = 8;
    constexpr int longest_value_lines = 8;
    ReadableToml readable{std::string{text}};
    while (const std::optional<formats::InputError> fault = fault_in_toml(readable.text, file)) {
        const std::string_view all = readable.text;
        if (readable.faults.size() == most_faults || all.find('\0') != not_found)
            throw formats::InputError{*fault_in_toml(text, file)};
        readable.faults.push_back(*fault);

        // An open bracket is noticed some lines late. The mistake is just after the last start that is TOML.
        int line = fault->line();
        const int earliest = std::max(1, line - longest_value_lines);
        while (line > earliest && fault_in_toml(all.substr(0, start_of_line(all, line)), file)) --line;
        const std::size_t begin = start_of_line(all, line);
        const std::size_t length = end_of_line(all, begin) - begin;
        readable.text.replace(begin, length, length, ' ');
    }
    return readable;
}

std::string with_changes(std::string text, std::string_view before, std::string_view after,
                         const std::filesystem::path& file) {
    auto old_values = spellings_in(before);
    for (const auto& [key, value] : spellings_in(after)) {
        if (old_values[key] != value) set_value(text, key, value, file);
        old_values.erase(key);
    }
    for (const auto& entry : old_values) set_value(text, entry.first, std::nullopt, file);
    return text;
}

}  // namespace screens
