#include "game/content/monsters/number_table.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/words.hpp"

namespace content::monsters {
namespace {

/// Those are the whole kind's, and no verb's to limit.
bool every_kind_has(const std::string& key) {
    std::vector<sim::TuningKey> keys;
    const sim::BasicTuning basics{sim::TuningTable{keys}};
    return std::ranges::count(keys, key, &sim::TuningKey::name) > 0;
}

}  // namespace

void NumberTable::give(const std::string& key, const Field& field) {
    const auto [other, is_new] = given_.emplace(key, field);
    if (is_new || field.inherited) return;
    if (!other->second.inherited) field.fail(fmt::format("{} is given twice", formats::in_quotes(key)));
    other->second = field;
}

std::optional<double> NumberTable::value_of(const std::string& key) const {
    if (const auto field = given_.find(key); field != given_.end()) return field->second.entry.number();
    const auto usual = usual_.find(key);
    return usual == usual_.end() ? std::nullopt : std::optional{usual->second};
}

void NumberTable::check_constant(double value, sim::files::Parameter parameter, const Field& place) {
    const sim::files::Limits limits = sim::files::info_of(parameter).limits;
    if (value >= limits.least && value <= limits.most && (!limits.whole || value == std::floor(value)))
        return;
    place.fail(fmt::format("{} must be a {} from {} to {}, not {}", fsm::name_of(parameter),
                           limits.whole ? "whole number" : "number", limits.least, limits.most, value));
}

void NumberTable::excuse_those_in(const Field& field) {
    if (const auto* text = std::get_if<std::string>(&field.entry.value))
        excusing_text_ += formats::lower_case(*text) + ' ';
}

bool NumberTable::is_excused(const std::string& key) const {
    return excusing_text_.find(key) != std::string::npos ||
           std::ranges::any_of(excused_tables_,
                               [&](const std::string& table) { return key.starts_with(table); });
}

sim::NumberId NumberTable::add(sim::files::Number number, const Field& place) {
    if (used_.size() == most_numbers) {
        throw formats::LimitError{
            place.file, place.entry.line,
            fmt::format("a kind may use at most {} numbers, with those that its verbs take "
                        "though the file does not give them",
                        most_numbers)};
    }
    used_.push_back(std::move(number));
    return static_cast<sim::NumberId>(used_.size() - 1);
}

sim::NumberId NumberTable::use(const std::string& name, sim::files::Parameter parameter, const Field& place) {
    const sim::files::Limits limits = sim::files::info_of(parameter).limits;
    if (const std::optional<double> constant = formats::parse_number(name)) {
        check_constant(*constant, parameter, place);
        const auto same = std::ranges::find_if(used_, [&](const sim::files::Number& number) {
            return number.key.empty() && number.constant == *constant;
        });
        return same != used_.end() ? static_cast<sim::NumberId>(same - used_.begin())
                                   : add({"", limits, *constant}, place);
    }

    if (every_kind_has(name))
        place.fail(fmt::format(
            "{} is the whole kind's, and cannot be used here: give this number a name of its own", name));
    if (!has(name)) {
        std::vector<std::string_view> known;
        known.reserve(given_.size() + usual_.size());
        for (const auto& [key, field] : given_) known.emplace_back(key);
        for (const auto& [key, value] : usual_) known.emplace_back(key);
        place.fail(formats::unknown_word("number", name, known));
    }

    const auto number = std::ranges::find(used_, name, &sim::files::Number::key);
    if (number == used_.end()) return add({name, limits}, place);
    number->limits = {std::max(number->limits.least, limits.least),
                      std::min(number->limits.most, limits.most), number->limits.whole || limits.whole};
    return static_cast<sim::NumberId>(number - used_.begin());
}

}  // namespace content::monsters
