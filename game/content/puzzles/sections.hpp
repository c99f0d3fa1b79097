#pragma once

#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

#include "game/content/monsters/monster_text.hpp"

namespace content::puzzles {

/// A TOML file in which tables hold whole monster files. Whatever finds a fault throws `formats::InputError`.
class Sections {
public:
    explicit Sections(const std::filesystem::path& file);
    Sections(std::string_view text, const std::filesystem::path& file);

    /// The keys before the first table.
    [[nodiscard]] const monsters::Table& top() const { return top_; }
    /// Fails on a key or a table at the top that is none of these.
    void refuse_all_but(std::span<const std::string_view> known) const;

    /// The tables within that one, as they were written. Each has its own name as its key.
    [[nodiscard]] std::vector<monsters::Field> tables_in(std::string_view table) const;
    /// What is in the table of that whole name, read as a monster file.
    [[nodiscard]] monsters::MonsterText monster_in(const std::string& table) const;

private:
    TomlEntries entries_;
    monsters::Table top_;
};

}  // namespace content::puzzles
