#include "game/screens/storage/document.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/words.hpp"
#include "game/screens/storage/stored_file.hpp"
#include "game/sim/basics/hasher.hpp"

namespace screens {
namespace {

constexpr std::string_view checksum_line = "\nchecksum = ";

std::string checksum_of(std::string_view text) {
    sim::Hasher hasher;
    for (const char letter : text) {
        if (letter != '\r') hasher.add(static_cast<unsigned char>(letter));
    }
    return fmt::format("{:016x}", hasher.result());
}

}  // namespace

Document::Document(std::string_view text, std::filesystem::path file, int newest_version)
    : file_{std::move(file)}, entries_{content::parse_toml(text, file_)}, version_{newest_version} {
    read("version", version_, 1, INT32_MAX);
    if (version_ > newest_version) throw NewerVersion{file_, "this is from a newer Tellblade"};
}

bool Document::has(std::string_view key) {
    if (std::ranges::count(asked_, key) == 0) asked_.emplace_back(key);
    return entries_.contains(key);
}

void Document::read(std::string_view key, bool& value) {
    if (!has(key)) return;
    const auto* truth = value_of<bool>(key);
    if (truth == nullptr) fail(key, fmt::format("{} must be true or false", key));
    value = *truth;
}

void Document::read(std::string_view key, int& value, int least, int most, bool zero_is_off) {
    if (!has(key)) return;
    const std::optional<double> number = entries_.find(key)->second.number();
    const bool in_range = number && ((*number >= least && *number <= most) || (zero_is_off && *number == 0));
    if (!in_range || *number != std::floor(*number)) {
        fail(key, fmt::format("{} must be {}a whole number from {} to {}", key, zero_is_off ? "0 or " : "",
                              least, most));
    }
    value = static_cast<int>(*number);
}

void Document::read(std::string_view key, std::string& value) {
    if (!has(key)) return;
    const auto* text = value_of<std::string>(key);
    if (text == nullptr) fail(key, fmt::format("{} must be text in quotes", key));
    value = *text;
}

void Document::read(std::string_view key, std::vector<std::string>& values) {
    if (!has(key)) return;
    const auto* text = value_of<std::string>(key);
    const auto* list = value_of<std::vector<std::string>>(key);
    if (text == nullptr && (list == nullptr || list->empty()))
        fail(key, fmt::format("{} must be a list of text in quotes, and not empty", key));
    values = list != nullptr ? *list : std::vector{*text};
}

void Document::finish() const {
    if (const auto unknown = unknown_keys(); !unknown.empty()) throw formats::InputError{unknown.front()};
}

std::vector<formats::InputError> Document::unknown_keys() const {
    constexpr std::size_t enough_to_tell = 8;
    const std::vector<std::string_view> known{asked_.begin(), asked_.end()};
    std::vector<formats::InputError> faults;
    for (const auto& [key, entry] : entries_) {
        if (std::ranges::count(known, key) == 0 && faults.size() < enough_to_tell)
            faults.emplace_back(file_, entry.line, formats::unknown_word("key", key, known));
    }
    return faults;
}

void Document::fail(std::string_view key, std::string_view cause) const {
    const auto entry = entries_.find(key);
    throw formats::InputError{file_, entry != entries_.end() ? entry->second.line : 1, cause};
}

std::size_t Document::index_among(std::string_view key, std::span<const std::string_view> known) {
    std::string word;
    read(key, word);
    const auto found = std::ranges::find(known, formats::lower_case(word));
    if (found == known.end()) fail(key, formats::unknown_word(key, word, known));
    return found - known.begin();
}

Names read_names(Document& document, std::string_view key) {
    std::vector<std::string> names;
    document.read(key, names);
    return {names.begin(), names.end()};
}

std::string names_line(std::string_view key, const Names& names) {
    std::string list;
    for (const std::string& name : names) list += (list.empty() ? "" : ", ") + content::toml_string(name);
    return names.empty() ? "" : fmt::format("{} = [{}]\n", key, list);
}

std::string with_checksum(std::string text) {
    text += fmt::format("{}\"{}\"\n", checksum_line, checksum_of(text));
    return text;
}

void verify_checksum(Document& document, std::string_view as_written) {
    std::string stated;
    document.read("checksum", stated);
    if (stated != checksum_of(as_written.substr(0, as_written.rfind(checksum_line))))
        document.fail("checksum", "the file is damaged or edited: its values do not match its checksum");
}

}  // namespace screens
