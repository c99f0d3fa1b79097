#include "game/view/picture/hud/wording.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/formats/words.hpp"
#include "game/sim/hero/sever.hpp"

namespace view {
namespace {

void add_setting(content::TextArguments& arguments, std::string_view name, double value) {
    arguments.emplace_back(name, fmt::format("{:g}", value));
    constexpr std::string_view ticks = "ticks";
    if (!name.ends_with(ticks)) return;
    const double seconds = value / sim::ticks_per_second;
    name.remove_suffix(ticks.size());
    arguments.emplace_back(fmt::format("{}seconds", name),
                           seconds < 10 ? fmt::format("{:.2g}", seconds) : fmt::format("{:.0f}", seconds));
}

content::TextArguments numbers_of(const sim::EnchantmentDefinition& definition, int stacks) {
    content::TextArguments arguments{{"stacks", stacks}};
    for (const sim::TuningKey& setting : definition.settings()) {
        add_setting(arguments, setting.name, definition.total(setting, 1));
        add_setting(arguments, fmt::format("total_{}", setting.name), definition.total(setting, stacks));
    }
    return arguments;
}

}  // namespace

std::string capitalised(std::string words) {
    if (!words.empty() && words.front() >= 'a' && words.front() <= 'z')
        words.front() = static_cast<char>(words.front() - 'a' + 'A');
    return words;
}

std::string monster_name(const content::Catalogue& catalogue, std::string_view kind) {
    const auto is_known = [&](std::string_view name) {
        return catalogue.has(fmt::format("monster.{}", name));
    };
    if (const auto titled = catalogue.monster_titles.find(kind); titled != catalogue.monster_titles.end())
        return titled->second;
    if (is_known(kind)) return plain_name(catalogue, "monster", kind);
    // The Workshop gives these names.
    for (const auto& [start, key] :
         {std::pair{"my_", "workshop.my_kind"}, {"small_", "workshop.small_kind"}}) {
        const std::string_view rest = kind.substr(kind.find('_') + 1);
        if (kind.starts_with(start) && is_known(rest))
            return catalogue.text(key,
                                  {{"name", formats::lower_case(plain_name(catalogue, "monster", rest))}});
    }
    return capitalised(plain_name(catalogue, "monster", kind));
}

std::string describe(const content::Catalogue& catalogue, sim::Enchantment enchantment, int stacks,
                     const sim::EnchantmentTuning& tuning) {
    const content::TextArguments numbers = numbers_of(tuning[enchantment], stacks);
    std::string words = catalogue.text(fmt::format("enchantment.{}.card", enchantment.name()), numbers);

    const std::string rest_key = fmt::format("enchantment.{}.rest", enchantment.name());
    const auto rest = std::ranges::find(numbers, "rest_ticks", &content::TextArgument::name);
    if (rest != numbers.end() && rest->value != "0" && catalogue.has(rest_key))
        words.append(" ").append(catalogue.text(rest_key, numbers));
    return words;
}

std::string describe(const content::Catalogue& catalogue, sim::Trigger trigger, const sim::Hero& hero) {
    content::TextArguments numbers;
    add_setting(numbers, "rest_ticks", sim::graft_rest_ticks(hero, trigger));
    return catalogue.text(fmt::format("trigger.{}.card", fsm::name_of(trigger))) + " " +
           catalogue.text("trigger.rest", numbers);
}

std::string describe_price(const content::Catalogue& catalogue, sim::Enchantment enchantment, int stacks,
                           const sim::EnchantmentTuning& tuning) {
    if (enchantment.rarity() != sim::Rarity::priced) return {};
    return catalogue.text(fmt::format("enchantment.{}.price", enchantment.name()),
                          numbers_of(tuning[enchantment], stacks));
}

std::string plain_name(const content::Catalogue& catalogue, std::string_view group, std::string_view name) {
    std::string words = catalogue.name(group, name);
    if (words == name) std::ranges::replace(words, '_', ' ');
    return words;
}

std::string_view stem_of(std::string_view name) {
    return name.substr(0, name.find_last_not_of("0123456789_") + 1);
}

std::string known_state_name(const content::Catalogue& catalogue, std::string_view kind,
                             std::string_view name) {
    const std::string_view stem = stem_of(name);
    for (const std::string& key : {fmt::format("state.{}.{}", kind, stem), fmt::format("state.{}", stem),
                                   fmt::format("verb.{}", stem)}) {
        if (!catalogue.has(key)) continue;
        std::string number{name.substr(stem.size())};
        std::ranges::replace(number, '_', ' ');
        return catalogue.text(key) + number;
    }
    return {};
}

std::string action_name(const content::Catalogue& catalogue, std::string_view name) {
    const std::string known = known_state_name(catalogue, "any", name);
    return known.empty() || catalogue.has(fmt::format("state.any.{}", name))
               ? plain_name(catalogue, "state.any", name)
               : known;
}

std::string state_label(const content::Catalogue& catalogue, const sim::Species& species, int state) {
    const std::string_view name = species.chart->state(state).name;
    for (const std::string& key :
         {fmt::format("state.{}.{}", species.chart->name, name), fmt::format("state.{}", name)}) {
        if (catalogue.has(key)) return catalogue.text(key);
    }
    return std::string{name};
}

std::string move_label(const content::Catalogue& catalogue, sim::Move move) {
    return catalogue.text("move.name", {{"monster", monster_name(catalogue, move.species->name)},
                                        {"state", state_label(catalogue, *move.species, move.state)}});
}

std::string clock_time(int ticks) {
    const int whole_seconds = ticks / sim::ticks_per_second;
    return fmt::format("{}:{:02}", whole_seconds / 60, whole_seconds % 60);
}

}  // namespace view
