#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/formats/findings.hpp"
#include "game/content/toml_text.hpp"

// A monster file sorted into its parts, with nothing yet looked up.
namespace content::monsters {

inline constexpr std::size_t most_bytes = 65'536;
inline constexpr std::size_t longest_name = 24;

/// A value, and where it was written. Whatever finds a fault in it throws `formats::InputError`.
struct Field {
    std::string key;
    TomlEntry entry;
    std::filesystem::path file;
    bool inherited = false;  ///< It comes through `like`.

    [[noreturn]] void fail(std::string_view cause) const;

    /// Whether it is a number or a flag, as against the name of one.
    [[nodiscard]] bool is_value() const;
    [[nodiscard]] std::string text() const;
    /// In lower case.
    [[nodiscard]] std::string word() const;
    /// One word, or a list of them, which may be empty.
    [[nodiscard]] std::vector<std::string> words() const;
    [[nodiscard]] bool flag() const;
    /// The place of its word among the known ones.
    [[nodiscard]] std::size_t one_of(std::string_view what, std::span<const std::string_view> known) const;
};

struct Table {
    Field head;  ///< Its own name and line.
    std::map<std::string, Field, std::less<>> fields;

    /// Null if it is not there.
    [[nodiscard]] const Field* find(std::string_view key) const;
};

[[nodiscard]] Table as_inherited(Table table);

struct MonsterText {
    Table top;  ///< With the keys of any other table, such as `shot.damage`.
    Table senses;
    std::vector<Table> states;  ///< In the order written.
    std::vector<Table> rows;
    bool has_rows = false;  ///< Even if they are `[]`.

    /// Takes whatever it does not say itself from the other. Rows are taken all or none, and a state that
    /// nothing names is left out.
    void inherit(const MonsterText& parent);
};

[[nodiscard]] MonsterText parse_monster_text(std::string_view text, const std::filesystem::path& file,
                                             formats::Reporter reporter);

/// The same from entries that were parsed with `TomlTables::listed`.
[[nodiscard]] MonsterText monster_text_from(const TomlEntries& entries, const std::filesystem::path& file,
                                            formats::Reporter reporter);

/// What is wrong with a name for a kind, a state or a sense, if anything.
[[nodiscard]] std::optional<std::string> name_fault(std::string_view name);

}  // namespace content::monsters
