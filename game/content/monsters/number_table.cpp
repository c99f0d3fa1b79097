#include "game/content/monsters/number_table.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "engine/formats/words.hpp"

namespace content::monsters {
namespace {

/// Those are the whole kind's, and no verb's to limit.
bool every_kind_has(const std::string& key) {
    sim::MonsterTuning tuning;
    sim::KeyList keys;
    tuning.list_keys(keys);
    return std::ranges::count(keys.take(), key, &sim::TuningKey::name) > 0;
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

sim::files::NumberId NumberTable::use(const std::string& name, sim::files::Parameter parameter,
                                      const Field& place) {
    const sim::files::Limits limits = sim::files::info_of(parameter).limits;
    const auto last = [this] { return static_cast<sim::files::NumberId>(used_.size() - 1); };
    if (used_.size() >= most_numbers)
        place.fail(fmt::format("a kind may use at most {} numbers", most_numbers));

    if (const std::optional<double> constant = formats::parse_number(name)) {
        if (*constant < limits.least || *constant > limits.most ||
            (limits.whole && *constant != std::floor(*constant))) {
            place.fail(fmt::format("{} must be a {} from {} to {}, not {}", fsm::name_of(parameter),
                                   limits.whole ? "whole number" : "number", limits.least, limits.most,
                                   name));
        }
        used_.push_back({"", limits, *constant});
        return last();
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
    if (number == used_.end()) {
        used_.push_back({name, limits});
        return last();
    }
    number->limits = {std::max(number->limits.least, limits.least),
                      std::min(number->limits.most, limits.most), number->limits.whole || limits.whole};
    return static_cast<sim::files::NumberId>(number - used_.begin());
}

}  // namespace content::monsters
