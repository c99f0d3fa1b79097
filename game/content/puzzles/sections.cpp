#include "game/content/puzzles/sections.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "engine/formats/text_file.hpp"
#include "engine/formats/words.hpp"

namespace content::puzzles {

using monsters::Field;

Sections::Sections(const std::filesystem::path& file)
    : Sections{formats::read_file(file, monsters::most_bytes), file} {}

Sections::Sections(std::string_view text, const std::filesystem::path& file)
    : entries_{parse_toml(text, file, TomlTables::listed)}, top_{{.file = file}} {
    for (const auto& [key, entry] : entries_) {
        const std::string first_part = key.substr(0, key.find('.'));
        top_.fields.try_emplace(first_part, Field{first_part, entry, file});
    }
}

void Sections::refuse_all_but(std::span<const std::string_view> known) const {
    for (const auto& [key, field] : top_.fields) {
        if (std::ranges::count(known, key) == 0) field.fail(formats::unknown_word("key", key, known));
    }
}

std::vector<Field> Sections::tables_in(std::string_view table) const {
    const std::string prefix = fmt::format("{}.", table);
    std::vector<Field> tables;
    for (const auto& [key, entry] : entries_) {
        if (!key.starts_with(prefix) || key.find('.', prefix.size()) != std::string::npos) continue;
        const Field& found = tables.emplace_back(Field{key.substr(prefix.size()), entry, top_.head.file});
        if (!std::holds_alternative<TomlTable>(entry.value))
            found.fail(fmt::format("{0} must be a table: write [{0}] on a line, and its keys below it", key));
    }
    std::ranges::stable_sort(tables, {}, [](const Field& one) {
        return std::pair{one.entry.line, one.entry.column};
    });
    return tables;
}

monsters::MonsterText Sections::monster_in(const std::string& table) const {
    const std::string prefix = table + '.';
    TomlEntries inside;
    for (auto entry = entries_.lower_bound(prefix);
         entry != entries_.end() && entry->first.starts_with(prefix); ++entry)
        inside.emplace(entry->first.substr(prefix.size()), entry->second);
    monsters::MonsterText text = monsters::monster_text_from(inside, top_.head.file, {});
    if (const auto head = entries_.find(table); head != entries_.end()) text.top.head.entry = head->second;
    return text;
}

}  // namespace content::puzzles
