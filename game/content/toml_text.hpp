#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace content {

inline constexpr std::size_t max_toml_bytes = std::size_t{1} << 20;

/// Stands for a table itself, as against its keys.
struct TomlTable {};
/// It is no list of texts, so that whoever reads one of those has at least one text.
struct TomlEmptyList {};

struct TomlEntry {
    /// The first is for any kind of value that no file of the game has a use for, such as a date.
    std::variant<std::monostate, bool, double, std::string, std::vector<std::string>, TomlTable,
                 TomlEmptyList>
        value;
    int line = 1;
    int column = 1;

    /// One in quotes will do.
    [[nodiscard]] std::optional<double> number() const;
};

/// By whole key, in lower case, such as `hero.lance.cost`.
using TomlEntries = std::map<std::string, TomlEntry, std::less<>>;

/// With `listed`, each table has an entry too, and the tables in a list go by number, as in `rows.0.to`.
enum class TomlTables : std::uint8_t { unlisted, listed };

/// `file` is for messages. Throws `formats::InputError`.
[[nodiscard]] TomlEntries parse_toml(std::string_view text, const std::filesystem::path& file,
                                     TomlTables tables = TomlTables::unlisted);

/// The text as a TOML string.
[[nodiscard]] std::string toml_string(std::string_view text);

}  // namespace content
