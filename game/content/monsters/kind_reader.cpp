#include "game/content/monsters/kind_reader.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>
#include <fsm/check.hpp>

#include "engine/formats/words.hpp"
#include "game/content/monsters/row_reader.hpp"
#include "game/content/monsters/state_reader.hpp"
#include "game/content/tuning_files.hpp"

namespace content::monsters {
namespace {

/// The keys at the top of a file that are not numbers.
constexpr auto top_words =
    std::to_array<std::string_view>({"like", "sprite", "tint", "sounds", "optional_clips"});

/// For a kind that is like no other. A key that is missing here is 0, or false.
constexpr auto usual_basics = std::to_array<std::pair<std::string_view, double>>({{"health", 30},
                                                                                  {"radius", 0.4},
                                                                                  {"mass", 2},
                                                                                  {"speed", 2},
                                                                                  {"turn_degrees", 12},
                                                                                  {"notice_range", 9},
                                                                                  {"give_up_range", 16},
                                                                                  {"knockback_share", 1},
                                                                                  {"death_ticks", 24}});

constexpr std::string_view usual_sprite = "skeleton";

bool has_sheet(const Assets& assets, std::string_view name) {
    std::error_code error;
    return exists(assets.find(fmt::format("sprites/{}.json", name)), error);
}

std::uint32_t read_tint(const Field& field) {
    const std::string text = field.text();
    const std::string digits = text.substr(text.starts_with('#') ? 1 : 0);
    const std::optional<std::uint64_t> color = formats::parse_unsigned(digits, 16);
    if (!color || digits.size() != 6) field.fail("tint must be a colour such as \"#d06040\"");
    return static_cast<std::uint32_t>(*color);
}

sim::Look read_look(const std::string& name, const Table& top, const sim::Species* parent,
                    std::span<const std::string_view> kinds, const Assets& assets) {
    const auto own = [&](std::string_view key) {
        const Field* field = top.find(key);
        return field != nullptr && !field->inherited ? field : nullptr;
    };
    sim::Look look =
        parent != nullptr ? parent->look : sim::Look{std::string{usual_sprite}, std::string{usual_sprite}};
    look.clips.clear();
    if (has_sheet(assets, name)) look = {name, parent != nullptr ? look.sounds : name};
    if (const Field* sprite = own("sprite")) {
        if (name_fault(sprite->word()) || !has_sheet(assets, sprite->word()))
            sprite->fail(
                fmt::format("there is no sheet named {} in sprites", formats::in_quotes(sprite->word())));
        look.sprite = look.sounds = sprite->word();
    }
    if (const Field* optional = own("optional_clips")) look.optional_clips = optional->words();
    if (const Field* tint = own("tint")) look.tint = read_tint(*tint);
    if (const Field* sounds = own("sounds")) look.sounds = kinds[sounds->one_of("kind", kinds)];

    // The game's own kinds have every clip, and a redrawn sheet that lacks one should be told so.
    look.borrows_clips = top.head.file != assets.roots().front() / "monsters" / top.head.file.filename();
    return look;
}

void refuse_flaws(const fsm::Listing& chart, const MonsterText& text) {
    const fsm::Findings findings = fsm::check(chart);
    for (const int state : findings.unreachable) {
        const Field& head = text.states.at(state).head;
        head.fail(fmt::format("the state {} is unreachable: no row leads there from {}", head.key,
                              chart.state(chart.initial).name));
    }
}

sim::Species build_chart(const std::string& name, MonsterText& text, sim::Look look,
                         std::span<const std::string_view> kinds, NumberTable& numbers) {
    if (text.states.empty()) text.top.head.fail("a kind needs [states], or like = \"another kind\"");
    if (text.states.front().head.key == dead_state)
        text.states.front().head.fail("a monster starts in the first state, which cannot be dead");
    if (std::ranges::count(text.states, dead_state, [](const Table& state) { return state.head.key; }) == 0)
        text.states.push_back({{std::string{dead_state}, {}, text.top.head.file}});
    if (std::ssize(text.states) > fsm::max_states)
        text.states[fsm::max_states - 1].head.fail(
            fmt::format("a kind may have at most {} states, dead included", fsm::max_states));
    if (std::ssize(text.rows) >= fsm::max_rows)
        text.rows[fsm::max_rows - 1].head.fail(
            fmt::format("a kind may have at most {} rows", fsm::max_rows - 1));

    sim::files::Blueprint blueprint{.look = std::move(look), .chart = {name}};
    const std::vector<std::string> ranges = read_states(text.states, kinds, numbers, blueprint);
    const std::vector<const Field*> origins = read_rows(text, ranges, numbers, blueprint);
    blueprint.numbers = numbers.used();

    auto [species, mistake] = sim::files::build_species(std::move(blueprint));
    if (!species && mistake.row != fsm::none) origins.at(mistake.row)->fail(mistake.message);
    if (!species)
        (mistake.state != fsm::none ? text.states.at(mistake.state) : text.top).head.fail(mistake.message);
    refuse_flaws(*species->chart, text);
    return std::move(*species);
}

sim::Species copy_compiled(const std::string& name, const MonsterText& text, sim::Look look,
                           const sim::Species& parent) {
    const std::string cause = fmt::format(
        "the chart of {} is written in C++: a file can change only its numbers and its look", parent.name);
    if (!text.states.empty()) text.states.front().head.fail(cause);
    if (!text.rows.empty()) text.rows.front().head.fail(cause);
    if (!text.senses.fields.empty()) text.senses.fields.begin()->second.fail(cause);
    sim::Species species = parent;
    species.name = name;
    species.look = std::move(look);
    return species;
}

/// The keys, and the struct that they point into.
struct Keys {
    explicit Keys(const sim::Species& species) : tuning{species.make_tuning()} {
        sim::KeyList list;
        tuning->list_keys(list);
        all = list.take();
    }

    [[nodiscard]] bool has(std::string_view name) const {
        return std::ranges::count(all, name, &sim::TuningKey::name) > 0;
    }

    std::unique_ptr<sim::MonsterTuning> tuning;
    std::vector<sim::TuningKey> all;
};

sim::Numbers values_of(const sim::Species& species, const sim::Species* parent, const NumberTable& numbers) {
    const Keys keys{species};
    for (const auto& [name, field] : numbers.given()) {
        if (field.inherited || keys.has(name)) continue;
        std::vector<std::string_view> known{top_words.begin(), top_words.end()};
        for (const sim::TuningKey& key : keys.all) known.emplace_back(key.name);
        field.fail(fmt::format("nothing uses this number: {}", formats::unknown_word("key", name, known)));
    }

    const std::optional<Keys> parents = parent != nullptr ? std::optional<Keys>{*parent} : std::nullopt;
    sim::Numbers values;
    for (const sim::TuningKey& key : keys.all) {
        const auto given = numbers.given().find(key.name);
        const bool is_given = given != numbers.given().end();
        if ((!is_given || given->second.inherited) && parents && parents->has(key.name)) continue;

        const SettingValue value =
            is_given ? setting_value(given->second.entry) : numbers.value_of(key.name).value_or(0);
        if (const auto fault = is_given ? value_fault(key, value) : std::nullopt) given->second.fail(*fault);
        values.emplace(fmt::format("{}.{}", species.name, key.name), number_of(value));
    }
    return values;
}

}  // namespace

Kind read_kind(const std::string& name, MonsterText text, const sim::Species* parent,
               std::span<const std::string_view> kinds, const Assets& assets) {
    NumberTable numbers;
    for (const auto& [key, value] : usual_basics) numbers.give_usual(std::string{key}, value);
    for (const auto& [key, field] : text.top.fields) {
        if (std::ranges::count(top_words, key) == 0) numbers.give(key, field);
    }

    sim::Look look = read_look(name, text.top, parent, kinds, assets);
    const bool is_like_compiled = parent != nullptr && parent->is_compiled();
    sim::Species species = is_like_compiled ? copy_compiled(name, text, std::move(look), *parent)
                                            : build_chart(name, text, std::move(look), kinds, numbers);
    sim::Numbers values = values_of(species, parent, numbers);
    return {std::move(species), std::move(values)};
}

}  // namespace content::monsters
