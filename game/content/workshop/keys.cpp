#include "game/content/workshop/keys.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "engine/formats/words.hpp"

namespace content::workshop {
namespace {

template <class Wanted>
const Wanted* value_in(const Keys& keys, std::string_view key) {
    const auto found = keys.find(key);
    return found == keys.end() ? nullptr : std::get_if<Wanted>(&found->second);
}

bool is_plain_key(std::string_view key) {
    return key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.") == std::string_view::npos &&
           !key.empty() && !key.starts_with('.') && !key.ends_with('.') &&
           key.find("..") == std::string_view::npos;
}

Value value_of(const monsters::Field& field) {
    constexpr auto as_typed = std::to_array<std::string_view>(
        {"clip", "title", "goal", "note", "failure", "hints", "term", "idea"});
    const bool is_as_typed = std::ranges::count(as_typed, field.key) > 0;
    const auto* text = std::get_if<std::string>(&field.entry.value);
    const auto* texts = std::get_if<Words>(&field.entry.value);
    if (is_as_typed && text != nullptr) return *text;
    if (is_as_typed && texts != nullptr) return *texts;

    if (std::holds_alternative<bool>(field.entry.value)) return field.flag();
    const std::optional<double> number = field.key == "tint" ? std::nullopt : field.entry.number();
    if (number && std::isfinite(*number)) return *number;
    return text != nullptr ? Value{field.word()} : Value{field.words()};
}

}  // namespace

std::string word_in(const Keys& keys, std::string_view key) {
    const auto* word = value_in<std::string>(keys, key);
    return word != nullptr ? *word : "";
}

Words words_in(const Keys& keys, std::string_view key) {
    if (const auto* word = value_in<std::string>(keys, key)) return {*word};
    const auto* words = value_in<Words>(keys, key);
    return words != nullptr ? *words : Words{};
}

std::optional<double> number_in(const Keys& keys, std::string_view key) {
    const auto* number = value_in<double>(keys, key);
    return number != nullptr ? std::optional{*number} : std::nullopt;
}

bool flag_in(const Keys& keys, std::string_view key) {
    const auto* flag = value_in<bool>(keys, key);
    return flag != nullptr && *flag;
}

void set_word(Keys& keys, const std::string& key, std::string word) {
    keys.erase(key);
    if (!word.empty()) keys.emplace(key, std::move(word));
}

void set_words(Keys& keys, const std::string& key, Words words) {
    keys.erase(key);
    if (!words.empty()) keys.emplace(key, std::move(words));
}

void set_flag(Keys& keys, const std::string& key, bool flag) {
    keys.erase(key);
    if (flag) keys.emplace(key, true);
}

Keys keys_of(const monsters::Table& table) {
    Keys keys;
    for (const auto& [key, field] : table.fields) {
        if (std::holds_alternative<TomlTable>(field.entry.value)) continue;
        if (!is_plain_key(key)) field.fail(fmt::format("{} cannot be a key", formats::in_quotes(key)));
        keys.emplace(key, value_of(field));
    }
    return keys;
}

monsters::Table table_of(const Keys& keys, std::string name) {
    monsters::Table table{{std::move(name)}};
    for (const auto& [key, value] : keys) {
        monsters::Field& field = table.fields.emplace(key, monsters::Field{key}).first->second;
        std::visit([&](const auto& particular) { field.entry.value = particular; }, value);
    }
    return table;
}

}  // namespace content::workshop
