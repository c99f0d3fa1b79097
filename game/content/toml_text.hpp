#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace content {

inline constexpr std::size_t max_toml_bytes = std::size_t{1} << 20;

struct TomlEntry {
    /// The first is for any kind of value that no file of the game has a use for, such as a date.
    std::variant<std::monostate, bool, double, std::string, std::vector<std::string>> value;
    int line = 1;

    /// One in quotes will do.
    [[nodiscard]] std::optional<double> number() const;
};

/// By whole key, in lower case, such as `hero.lance.cost`.
using TomlEntries = std::map<std::string, TomlEntry, std::less<>>;

/// `file` is for messages. Throws `formats::InputError`.
[[nodiscard]] TomlEntries parse_toml(std::string_view text, const std::filesystem::path& file);

/// The text as a TOML string.
[[nodiscard]] std::string toml_string(std::string_view text);

}  // namespace content
