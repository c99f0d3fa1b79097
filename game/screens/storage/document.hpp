#pragma once

#include <filesystem>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <fsm/names.hpp>

#include "engine/formats/input_error.hpp"
#include "game/content/toml_text.hpp"

namespace screens {

/// The version of each of the player's files that has no later one of its own.
inline constexpr int stored_version = 1;

/// One of the player's TOML files, read key by key. A key that is absent leaves its value as it was.
/// Throws `formats::InputError`, or `NewerVersion` as it is constructed.
class Document {
public:
    Document(std::string_view text, std::filesystem::path file, int newest_version = stored_version);

    [[nodiscard]] int version() const { return version_; }

    [[nodiscard]] bool has(std::string_view key);

    void read(std::string_view key, bool& value);
    void read(std::string_view key, int& value, int least, int most, bool zero_is_off = false);
    void read(std::string_view key, std::string& value);

    /// One string alone is a list of one.
    void read(std::string_view key, std::vector<std::string>& values);

    template <class Enum>
    void read_choice(std::string_view key, Enum& value) {
        if (has(key)) value = static_cast<Enum>(index_among(key, fsm::names<Enum>));
    }

    /// Fails on a key that was never asked for.
    void finish() const;

    /// A message for each such key.
    [[nodiscard]] std::vector<formats::InputError> unknown_keys() const;

    [[noreturn]] void fail(std::string_view key, std::string_view cause) const;

private:
    /// Null if the key holds another kind of value. It must be there.
    template <class Value>
    [[nodiscard]] const Value* value_of(std::string_view key) const {
        return std::get_if<Value>(&entries_.find(key)->second.value);
    }

    [[nodiscard]] std::size_t index_among(std::string_view key, std::span<const std::string_view> known);

    std::filesystem::path file_;
    content::TomlEntries entries_;
    std::vector<std::string> asked_;
    int version_;
};

using Names = std::set<std::string, std::less<>>;

[[nodiscard]] Names read_names(Document& document, std::string_view key);
/// Nothing for no names, since a document has no empty lists.
[[nodiscard]] std::string names_line(std::string_view key, const Names& names);

/// Ends the text of a file that only the game writes with a checksum, since one that was cut short or had a
/// digit changed would still be good TOML.
[[nodiscard]] std::string with_checksum(std::string text);

/// Throws `formats::InputError` unless the document has the checksum of `as_written`, the text that
/// the game would write for the values in it. So a comment, or another order of the lines, does no harm.
void verify_checksum(Document& document, std::string_view as_written);

}  // namespace screens
