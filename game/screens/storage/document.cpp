#include "game/screens/storage/document.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include <fmt/core.h>
#include <toml++/toml.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/words.hpp"
#include "game/screens/storage/stored_file.hpp"
#include "game/sim/hasher.hpp"

namespace screens {
namespace {

constexpr std::string_view seal_line = "\nchecksum = ";

std::string checksum_of(std::string_view text) {
    sim::Hasher hasher;
    for (const char letter : text) {
        if (letter != '\r') hasher.add(static_cast<unsigned char>(letter));
    }
    return fmt::format("{:016x}", hasher.result());
}

void list_keys(const toml::table& table, const std::string& prefix, std::vector<std::string>& keys) {
    for (const auto& [name, node] : table) {
        const std::string key = prefix + std::string{name.str()};
        node.is_table() ? list_keys(*node.as_table(), key + ".", keys) : keys.push_back(key);
    }
}

}  // namespace

struct Document::Table {
    toml::table root;
};

Document::Document(std::string_view text, std::filesystem::path file) : file_{std::move(file)} {
    try {
        table_ = std::make_unique<Table>(Table{toml::parse(text)});
    } catch (const toml::parse_error& error) {
        throw formats::InputError{file_, static_cast<int>(error.source().begin.line), error.description()};
    }
    int version = stored_version;
    read("version", version, 1, INT32_MAX);
    if (version > stored_version)
        throw NewerVersion{fmt::format("{}:1: this is from a newer Tellblade", file_.string())};
}

Document::~Document() = default;

bool Document::has(std::string_view key) {
    if (std::ranges::count(asked_, key) == 0) asked_.emplace_back(key);
    return static_cast<bool>(table_->root.at_path(key));
}

void Document::read(std::string_view key, bool& value) {
    if (!has(key)) return;
    if (!table_->root.at_path(key).is_boolean()) fail(key, fmt::format("{} must be true or false", key));
    value = table_->root.at_path(key).value_or(false);
}

void Document::read(std::string_view key, int& value, int least, int most) {
    if (!has(key)) return;
    const std::optional<double> number = table_->root.at_path(key).value<double>();
    if (!number || std::isnan(*number) || *number < least || *number > most ||
        *number != std::floor(*number)) {
        fail(key, fmt::format("{} must be a whole number from {} to {}", key, least, most));
    }
    value = static_cast<int>(*number);
}

void Document::read(std::string_view key, std::string& value) {
    if (!has(key)) return;
    if (!table_->root.at_path(key).is_string()) fail(key, fmt::format("{} must be text in quotes", key));
    value = table_->root.at_path(key).value_or(std::string{});
}

void Document::read(std::string_view key, std::vector<std::string>& values) {
    if (!has(key)) return;
    const toml::array* list = table_->root.at_path(key).as_array();
    values.assign(list != nullptr ? 0 : 1, {});
    if (list == nullptr) return read(key, values.front());
    for (const toml::node& item : *list) {
        if (!item.is_string()) fail(key, fmt::format("{} must be a list of text in quotes", key));
        values.push_back(item.value_or(std::string{}));
    }
}

void Document::finish() const {
    std::vector<std::string> keys;
    list_keys(table_->root, "", keys);
    for (const std::string& key : keys) {
        if (std::ranges::count(asked_, key) == 0)
            fail(key, formats::unknown_word("key", key,
                                            std::vector<std::string_view>{asked_.begin(), asked_.end()}));
    }
}

void Document::fail(std::string_view key, std::string_view cause) const {
    const toml::node* node = table_->root.at_path(key).node();
    throw formats::InputError{file_, node != nullptr ? static_cast<int>(node->source().begin.line) : 1,
                              cause};
}

std::size_t Document::index_among(std::string_view key, std::span<const std::string_view> known) {
    std::string word;
    read(key, word);
    const auto found = std::ranges::find(known, formats::lower_case(word));
    if (found == known.end()) fail(key, formats::unknown_word(key, word, known));
    return found - known.begin();
}

std::string toml_string(std::string_view text) {
    std::ostringstream out;
    out << toml::toml_formatter{
        toml::value{std::string{text}},
        toml::format_flags::allow_multi_line_strings | toml::format_flags::allow_unicode_strings};
    return out.str();
}

std::string sealed(std::string text) {
    return text += fmt::format("{}\"{}\"\n", seal_line, checksum_of(text));
}

void check_seal(Document& document, std::string_view text) {
    std::string stated;
    document.read("checksum", stated);
    if (stated != checksum_of(text.substr(0, text.rfind(seal_line))))
        document.fail("checksum", "the file is damaged: it does not match its checksum");
}

}  // namespace screens
