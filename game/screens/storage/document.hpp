#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <fsm/names.hpp>

namespace screens {

/// The version of the settings, the saved run and the records alike.
inline constexpr int stored_version = 1;

/// One of the player's TOML files, read key by key. A key that is absent leaves its value as it was.
/// Throws `formats::InputError`, or `NewerVersion` as it is constructed.
class Document {
public:
    Document(std::string_view text, std::filesystem::path file);
    ~Document();

    [[nodiscard]] bool has(std::string_view key);

    void read(std::string_view key, bool& value);
    void read(std::string_view key, int& value, int least, int most);
    void read(std::string_view key, std::string& value);

    /// One string alone is a list of one.
    void read(std::string_view key, std::vector<std::string>& values);

    template <class Enum>
    void read_choice(std::string_view key, Enum& value) {
        if (has(key)) value = static_cast<Enum>(index_among(key, fsm::names<Enum>));
    }

    /// Fails on a key that was never asked for.
    void finish() const;

    [[noreturn]] void fail(std::string_view key, std::string_view cause) const;

private:
    struct Table;

    [[nodiscard]] std::size_t index_among(std::string_view key, std::span<const std::string_view> known);

    std::filesystem::path file_;
    std::unique_ptr<Table> table_;
    std::vector<std::string> asked_;
};

/// The text as a TOML string.
[[nodiscard]] std::string toml_string(std::string_view text);

/// Ends the text of a file that only the game writes with a checksum, since one that was cut short or had a
/// digit changed would still be good TOML.
[[nodiscard]] std::string sealed(std::string text);

/// Throws `formats::InputError` unless the text is as `sealed` left it, apart from its line ends.
void check_seal(Document& document, std::string_view text);

}  // namespace screens
