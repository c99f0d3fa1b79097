#include "game/content/tuning_files.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include <fmt/core.h>
#include <toml++/toml.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/text_file.hpp"
#include "engine/formats/words.hpp"

namespace content {
namespace {

constexpr std::size_t max_tuning_bytes = std::size_t{1} << 20;

std::string allowed_values(const sim::TuningKey& key) {
    if (std::holds_alternative<bool*>(key.place)) return "true or false";
    return fmt::format("{}a {} from {} to {}", key.zero_is_off ? "0 or " : "",
                       std::holds_alternative<int*>(key.place) ? "whole number" : "number", key.least,
                       key.most);
}

/// What is no number comes back as one that no range holds.
double number_in(const toml::node& node) {
    if (node.is_boolean()) return node.value_or(false) ? 1 : 0;
    return node.value_or(std::numeric_limits<double>::quiet_NaN());
}

void read_table(const std::filesystem::path& file, const sim::Tuning& tuning, const toml::table& table,
                const std::string& prefix, sim::Numbers& numbers) {
    for (const auto& [name, node] : table) {
        const std::string key = prefix + std::string{name.str()};
        if (const toml::table* inner = node.as_table()) {
            read_table(file, tuning, *inner, key + ".", numbers);
        } else if (const auto fault = setting_fault(tuning, key, number_in(node))) {
            throw formats::InputError{file, static_cast<int>(node.source().begin.line), *fault};
        } else {
            numbers[key] = number_in(node);
        }
    }
}

sim::Numbers read_with_keys(const std::filesystem::path& file, const sim::Tuning& tuning) {
    try {
        sim::Numbers numbers;
        read_table(file, tuning, toml::parse(formats::read_file(file, max_tuning_bytes)), "", numbers);
        return numbers;
    } catch (const toml::parse_error& error) {
        throw formats::InputError{file, static_cast<int>(error.source().begin.line), error.description()};
    }
}

}  // namespace

std::optional<std::string> setting_fault(const sim::Tuning& tuning, std::string_view key, double value) {
    const sim::TuningKey* known = tuning.find(key);
    if (known == nullptr) {
        std::vector<std::string_view> names;
        for (const sim::TuningKey& other : tuning.keys()) names.emplace_back(other.name);
        return formats::unknown_word("key", key, names);
    }
    const bool in_range =
        (value >= known->least && value <= known->most) || (known->zero_is_off && value == 0);
    const bool right_kind = std::holds_alternative<float*>(known->place) || value == std::floor(value);
    if (in_range && right_kind) return std::nullopt;
    return fmt::format("{} must be {}", key, allowed_values(*known));
}

sim::Numbers read_tuning_file(const std::filesystem::path& file) {
    return read_with_keys(file, sim::Tuning{});
}

sim::Numbers load_numbers(const Assets& assets) {
    const sim::Tuning tuning;
    sim::Numbers numbers;
    for (const std::filesystem::path& root : assets.roots()) {
        for (const std::filesystem::path& file : files_under(root / "tuning")) {
            if (file.extension() != ".toml") continue;
            for (const auto& [key, value] : read_with_keys(file, tuning)) numbers[key] = value;
        }
    }
    for (const sim::TuningKey& key : tuning.keys()) {
        if (numbers.contains(key.name)) continue;
        throw formats::InputError{
            assets.roots().front() / "tuning",
            fmt::format("no file here gives {}, which must be {}", key.name, allowed_values(key))};
    }
    return numbers;
}

}  // namespace content
