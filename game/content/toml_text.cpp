#include "game/content/toml_text.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>
#include <toml++/toml.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/words.hpp"

namespace content {
namespace {

TomlEntry entry_for(const toml::node& node) {
    TomlEntry entry{.line = static_cast<int>(node.source().begin.line),
                    .column = static_cast<int>(node.source().begin.column)};
    if (node.is_table()) entry.value = TomlTable{};
    if (node.is_array() && node.as_array()->empty()) entry.value = TomlEmptyList{};
    if (const auto* truth = node.as_boolean()) entry.value = truth->get();
    if (const auto* whole = node.as_integer()) entry.value = static_cast<double>(whole->get());
    if (const auto* real = node.as_floating_point()) entry.value = real->get();
    if (const auto* text = node.as_string()) entry.value = text->get();
    if (const auto* list = node.as_array(); list != nullptr && list->is_homogeneous<std::string>()) {
        auto& texts = entry.value.emplace<std::vector<std::string>>();
        for (const toml::node& item : *list) texts.push_back(item.as_string()->get());
    }
    return entry;
}

struct Flattener {
    const std::filesystem::path& file;
    TomlTables tables;
    TomlEntries entries;

    void add_keys(const toml::table& table, const std::string& prefix) {
        for (const auto& [name, node] : table) add(node, prefix + formats::lower_case(name.str()));
    }

    void add(const toml::node& node, const std::string& key) {
        constexpr std::size_t longest_key = 200;
        const TomlEntry entry = entry_for(node);
        if (key.size() > longest_key) {
            throw formats::InputError{file, entry.line,
                                      fmt::format("a key may be at most {} characters long", longest_key)};
        }
        if (tables == TomlTables::listed && node.is_array_of_tables()) {
            int number = 0;
            for (const toml::node& item : *node.as_array()) add(item, fmt::format("{}.{}", key, number++));
            return;
        }
        if (const toml::table* inner = node.as_table()) {
            if (tables == TomlTables::listed) entries.emplace(key, entry);
            add_keys(*inner, key + ".");
        } else if (const auto [other, is_new] = entries.emplace(key, entry); !is_new) {
            throw formats::InputError{file, std::max(entry.line, other->second.line),
                                      fmt::format("{} is given twice", formats::in_quotes(key))};
        }
    }
};

}  // namespace

std::optional<double> TomlEntry::number() const {
    if (const auto* text = std::get_if<std::string>(&value)) return formats::parse_number(*text);
    const auto* bare = std::get_if<double>(&value);
    return bare != nullptr ? std::optional{*bare} : std::nullopt;
}

TomlEntries parse_toml(std::string_view text, const std::filesystem::path& file, TomlTables tables) {
    // toml++ goes a level deeper into the stack for each dot of a key, and sets no limit of its own.
    constexpr int most_dots = 4'000;
    if (std::ranges::count(text, '.') > most_dots)
        throw formats::InputError{file, fmt::format("the file may hold at most {} dots", most_dots)};
    if (text.find('\0') != std::string_view::npos)
        throw formats::InputError{file, "this is not UTF-8 text; if it is UTF-16, save it as UTF-8"};
    try {
        Flattener flattener{file, tables};
        flattener.add_keys(toml::parse(text), "");
        return std::move(flattener.entries);
    } catch (const toml::parse_error& error) {
        throw formats::InputError{file, static_cast<int>(error.source().begin.line), error.description()};
    }
}

std::string toml_string(std::string_view text) {
    std::ostringstream out;
    out << toml::toml_formatter{
        toml::value{std::string{text}},
        toml::format_flags::allow_multi_line_strings | toml::format_flags::allow_unicode_strings};
    return out.str();
}

}  // namespace content
