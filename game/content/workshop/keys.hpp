#pragma once

#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "game/content/monsters/monster_text.hpp"

// A table of a monster file as a plain value, which is easy to change and to compare.

namespace content::workshop {

using Words = std::vector<std::string>;
using Value = std::variant<bool, double, std::string, Words>;
using Keys = std::map<std::string, Value, std::less<>>;

// Each of these gives nothing if the key is missing, or holds another sort of value.
[[nodiscard]] std::string word_in(const Keys& keys, std::string_view key);
[[nodiscard]] Words words_in(const Keys& keys, std::string_view key);  ///< One word is a list of one.
[[nodiscard]] std::optional<double> number_in(const Keys& keys, std::string_view key);
[[nodiscard]] bool flag_in(const Keys& keys, std::string_view key);

// Each of these removes the key if there is nothing to say.
void set_word(Keys& keys, const std::string& key, std::string word);
void set_words(Keys& keys, const std::string& key, Words words);
void set_flag(Keys& keys, const std::string& key, bool flag);

/// Its names are in lower case. Throws `formats::InputError` for what could not be written again.
[[nodiscard]] Keys keys_of(const monsters::Table& table);
[[nodiscard]] monsters::Table table_of(const Keys& keys, std::string name = {});

}  // namespace content::workshop
