#include "game/content/tuning_files.hpp"

#include <cmath>
#include <limits>
#include <vector>

#include <fmt/format.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/text_file.hpp"
#include "engine/formats/words.hpp"
#include "game/content/toml_text.hpp"

namespace content {
namespace {

std::string allowed_values(const sim::TuningKey& key) {
    if (std::holds_alternative<bool*>(key.place)) return "true or false";
    return fmt::format("{}a {} from {} to {}", key.zero_is_off ? "0 or " : "",
                       std::holds_alternative<int*>(key.place) ? "whole number" : "number", key.least,
                       key.most);
}

sim::Numbers read_with_keys(const std::filesystem::path& file, const sim::Tuning& tuning,
                            formats::Reporter reporter = {}) {
    sim::Numbers numbers;
    for (const auto& [key, entry] : parse_toml(formats::read_file(file, max_toml_bytes), file)) {
        const SettingValue value = setting_value(entry);
        if (const auto fault = setting_fault(tuning, key, value)) {
            reporter.fault({file, entry.line, *fault});
        } else {
            numbers[key] = number_of(value);
        }
    }
    return numbers;
}

/// An heir may use a number in a way that its parent does not, so what it takes may be out of its range.
void inherit_numbers(const MonsterFiles::Heir& heir, const sim::Tuning& tuning, sim::Numbers& numbers) {
    for (const sim::TuningKey* found : tuning.keys_of(heir.name)) {
        const sim::TuningKey& key = *found;
        const auto parents = numbers.find(heir.parent + key.name.substr(heir.name.size()));
        const auto own = parents == numbers.end() ? numbers.find(key.name)
                                                  : numbers.emplace(key.name, parents->second).first;
        if (const auto fault = own != numbers.end() ? value_fault(key, own->second) : std::nullopt)
            throw formats::InputError{heir.file,
                                      fmt::format("{}, and {} has {}", *fault, heir.parent, own->second)};
    }
}

}  // namespace

double number_of(SettingValue value) {
    if (const auto* truth = std::get_if<bool>(&value)) return *truth ? 1 : 0;
    const auto* number = std::get_if<double>(&value);
    return number != nullptr ? *number : std::numeric_limits<double>::quiet_NaN();
}

SettingValue setting_value(const TomlEntry& entry) {
    if (const auto* truth = std::get_if<bool>(&entry.value)) return *truth;
    const std::optional<double> number = entry.number();
    return number ? SettingValue{*number} : SettingValue{};
}

std::optional<std::string> setting_fault(const sim::Tuning& tuning, std::string_view key,
                                         SettingValue typed) {
    const sim::TuningKey* known = tuning.find(key);
    if (known == nullptr) {
        std::vector<std::string_view> names;
        for (const sim::TuningKey& other : tuning.keys()) names.emplace_back(other.name);
        return formats::unknown_word("key", key, names);
    }
    return value_fault(*known, typed);
}

std::optional<std::string> value_fault(const sim::TuningKey& key, SettingValue typed) {
    const double value = number_of(typed);
    const bool in_range = (value >= key.least && value <= key.most) || (key.zero_is_off && value == 0);
    const bool right_kind = std::holds_alternative<bool>(typed)
                                ? std::holds_alternative<bool*>(key.place)
                                : std::holds_alternative<float*>(key.place) || value == std::floor(value);
    if (in_range && right_kind) return std::nullopt;
    return fmt::format("{} must be {}", key.name, allowed_values(key));
}

sim::Numbers read_tuning_file(const std::filesystem::path& file, const sim::Roster& roster,
                              formats::Reporter reporter) {
    return read_with_keys(file, sim::Tuning{roster}, reporter);
}

std::vector<std::filesystem::path> tuning_files(const Assets& assets) {
    std::vector<std::filesystem::path> files;
    for (const std::filesystem::path& root : assets.roots()) {
        for (const std::filesystem::path& file : files_under(root / "tuning")) {
            if (formats::lower_case(file.extension().string()) == ".toml") files.push_back(file);
        }
    }
    return files;
}

sim::Numbers load_numbers(const Assets& assets, const MonsterFiles& monsters) {
    const sim::Tuning tuning{monsters.roster};
    sim::Numbers numbers = monsters.numbers;
    for (const sim::TuningKey& key : tuning.keys()) {
        if (key.usual) numbers[key.name] = *key.usual;
    }
    for (const std::filesystem::path& file : tuning_files(assets)) {
        for (const auto& [key, value] : read_with_keys(file, tuning)) numbers[key] = value;
    }
    for (const MonsterFiles::Heir& heir : monsters.heirs) inherit_numbers(heir, tuning, numbers);
    for (const sim::TuningKey& key : tuning.keys()) {
        if (numbers.contains(key.name)) continue;
        throw formats::InputError{
            assets.roots().front() / "tuning",
            fmt::format("no file here gives {}, which must be {}", key.name, allowed_values(key))};
    }
    return numbers;
}

}  // namespace content
