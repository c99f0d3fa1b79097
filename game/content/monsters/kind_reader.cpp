#include "game/content/monsters/kind_reader.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <fsm/check.hpp>

#include "engine/formats/words.hpp"
#include "game/content/monsters/dealings.hpp"
#include "game/content/tuning_files.hpp"
#include "game/sim/monsters/files/file_monster.hpp"
#include "game/sim/monsters/files/words.hpp"

namespace content::monsters {
namespace {

/// The keys at the top of a file that are not numbers.
constexpr auto top_words = std::to_array<std::string_view>(
    {"like", "sprite", "tint", "sounds", "scale", "fixture", "grid_ticks", "seats", "title"});

/// For a kind that is like no other. A key that is missing here is 0, or false.
constexpr auto usual_basics = std::to_array<std::pair<std::string_view, double>>({{"health", 30},
                                                                                  {"radius", 0.4},
                                                                                  {"mass", 2},
                                                                                  {"speed", 2},
                                                                                  {"turn_degrees", 12},
                                                                                  {"notice_range", 9},
                                                                                  {"give_up_range", 16},
                                                                                  {"knockback_share", 1},
                                                                                  {"death_ticks", 24},
                                                                                  {"sight_degrees", 360}});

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
                    std::span<const std::string_view> kinds, const Assets& assets,
                    formats::Reporter reporter) {
    const auto read = [&](std::string_view key, const auto& step) {
        const Field* field = top.find(key);
        if (field != nullptr && !field->inherited) reporter.attempt([&] { step(*field); });
    };
    sim::Look look =
        parent != nullptr ? parent->look : sim::Look{std::string{usual_sprite}, std::string{usual_sprite}};
    look.clips.clear();
    if (has_sheet(assets, name)) look = {name, parent != nullptr ? look.sounds : name};
    read("sprite", [&](const Field& sprite) {
        look.is_unseen = sprite.word() == "none";
        if (look.is_unseen) return;
        look.sprite.clear();
        if (name_fault(sprite.word()) || !has_sheet(assets, sprite.word()))
            sprite.fail(
                fmt::format("there is no sheet named {} in sprites", formats::in_quotes(sprite.word())));
        look.sprite = look.sounds = sprite.word();
    });
    read("tint", [&](const Field& tint) { look.tint = read_tint(tint); });
    read("scale", [&](const Field& scale) {
        const double times = scale.entry.number().value_or(0);
        if (!(times >= 0.25 && times <= 3)) scale.fail("scale must be a number from 0.25 to 3");
        look.scale_percent = static_cast<int>(std::lround(times * 100));
    });
    read("sounds", [&](const Field& sounds) { look.sounds = kinds[sounds.one_of("kind", kinds)]; });
    return look;
}

void refuse_unreachable(const fsm::Listing& chart, const MonsterText& text, const Draft& draft) {
    for (const int state : fsm::check(chart).unreachable) {
        const Field& head = text.states.at(state).head;
        draft.fault(head, fmt::format("the state {} is unreachable: no row leads there from {}", head.key,
                                      chart.state(chart.initial).name));
    }
}

/// The core names one mistake at a time, so each row that it names gives way to a stand-in.
std::optional<sim::Species> build(const MonsterText& text, Draft& draft) {
    sim::files::Blueprint& blueprint = draft.blueprint;
    for (int last_row = fsm::none;;) {
        auto [species, mistake] = sim::files::build_species(blueprint);
        if (species) return std::move(species);
        if (mistake.row == fsm::none) {
            draft.fault((mistake.state != fsm::none ? text.states.at(mistake.state) : text.top).head,
                        mistake.message);
            return std::nullopt;
        }
        if (std::exchange(last_row, mistake.row) == mistake.row) return std::nullopt;
        draft.fault(*draft.row_origins.at(mistake.row), mistake.message);
        make_stand_in(blueprint.chart.rows.at(mistake.row), blueprint.rows.at(mistake.row));
    }
}

/// Whether it is a fixture, and whether it is on the grid. No tuning can change either.
void read_nature(const Table& top, Draft& draft) {
    if (const Field* fixture = top.find("fixture")) {
        const auto sorts = std::span{fsm::names<sim::Build>}.subspan(1);
        draft.attempt(*fixture, [&] {
            draft.blueprint.build = static_cast<sim::Build>(fixture->one_of("sort of fixture", sorts) + 1);
        });
    }
    if (const Field* beat = top.find("grid_ticks")) {
        draft.attempt(*beat, [&] {
            const double ticks = beat->entry.number().value_or(0);
            if (!(ticks >= 6 && ticks <= 600) || ticks != std::floor(ticks))
                beat->fail("grid_ticks must be a whole number from 6 to 600");
            draft.blueprint.grid_ticks = static_cast<int>(ticks);
        });
    }
}

bool asks_what_it_sees(const sim::files::RowCode& row) {
    return std::ranges::any_of(row.senses, [](const auto& named) {
        return named.second.sense->name == "sees" || named.second.sense->name == "has_target";
    });
}

/// False if there are no states to read.
bool read_chart(MonsterText& text, Draft& draft) {
    if (text.states.empty()) {
        draft.fault(text.top.head, "a kind needs [states], or like = \"another kind\"");
        return false;
    }
    if (text.states.front().head.key == dead_state) {
        draft.fault(text.states.front().head, "a monster starts in the first state, which cannot be dead");
        draft.lacks_a_link = true;
    }
    if (std::ranges::count(text.states, dead_state, [](const Table& state) { return state.head.key; }) == 0)
        text.states.push_back({{std::string{dead_state}, {}, text.top.head.file}});
    if (std::ssize(text.states) > sim::files::most_states)
        text.states[sim::files::most_states - 1].head.fail(
            fmt::format("a kind may have at most {} states, dead included", sim::files::most_states));

    read_nature(text.top, draft);
    read_states(text.states, draft);
    read_rows(text, draft);
    refuse_idle_counters(draft);
    draft.blueprint.look.shows_sight = std::ranges::any_of(draft.blueprint.rows, asks_what_it_sees);
    draft.blueprint.numbers = draft.numbers.used();
    return true;
}

sim::Species copy_compiled(const MonsterText& text, const sim::Species& parent, const Draft& draft) {
    const std::string cause = fmt::format(
        "the chart of {} is written in C++: a file can change only its numbers and its look", parent.name);
    if (!text.states.empty()) draft.fault(text.states.front().head, cause);
    if (!text.rows.empty()) draft.fault(text.rows.front().head, cause);
    if (!text.senses.fields.empty()) draft.fault(text.senses.fields.begin()->second, cause);
    for (const std::string_view key : {"fixture", "grid_ticks"}) {
        if (const Field* field = text.top.find(key)) draft.fault(*field, cause);
    }

    sim::Species species = parent;
    species.name = draft.blueprint.chart.name;
    species.look = draft.blueprint.look;
    return species;
}

/// The keys, and the struct that they point into.
struct Keys {
    explicit Keys(const auto& make_tuning) : tuning{make_tuning(sim::TuningTable{all})} {
        for (const sim::TuningKey& key : all) names.insert(key.name);
    }

    std::vector<sim::TuningKey> all;
    std::unique_ptr<sim::MonsterTuning> tuning;
    std::set<std::string_view> names;
};

void refuse_unused(const Keys& keys, const Draft& draft) {
    for (const auto& [name, field] : draft.numbers.given()) {
        if (field.inherited || keys.names.contains(name) || draft.numbers.is_excused(name)) continue;
        std::vector<std::string_view> known{top_words.begin(), top_words.end()};
        for (const sim::TuningKey& key : keys.all) known.emplace_back(key.name);
        draft.fault(field,
                    fmt::format("nothing uses this number: {}", formats::unknown_word("key", name, known)));
    }
}

sim::Numbers values_of(const Keys& keys, const sim::Species* parent, const Draft& draft) {
    const NumberTable& numbers = draft.numbers;
    const std::optional<Keys> parents =
        parent != nullptr ? std::optional<Keys>{std::in_place, parent->make_tuning} : std::nullopt;
    sim::Numbers values;
    for (const sim::TuningKey& key : keys.all) {
        const auto given = numbers.given().find(key.name);
        const bool is_given = given != numbers.given().end();
        if ((!is_given || given->second.inherited) && parents && parents->names.contains(key.name)) continue;
        const SettingValue value =
            is_given ? setting_value(given->second.entry) : numbers.value_of(key.name).value_or(0);
        if (const auto fault = is_given ? value_fault(key, value) : std::nullopt)
            draft.fault(given->second, *fault);
        values.emplace(fmt::format("{}.{}", draft.blueprint.chart.name, key.name), number_of(value));
    }
    return values;
}

}  // namespace

double usual_basic(std::string_view key) {
    const auto found = std::ranges::find(usual_basics, key, &std::pair<std::string_view, double>::first);
    return found == usual_basics.end() ? 0 : found->second;
}

Kind read_kind(const std::string& name, MonsterText text, const sim::Species* parent,
               std::span<const std::string_view> kinds, const Assets& assets, formats::Reporter reporter,
               Setting setting) {
    Draft draft{
        .reporter = reporter,
        .kinds = kinds,
        .blueprint = {.look = read_look(name, text.top, parent, kinds, assets, reporter), .chart = {name}}};
    draft.blueprint.look.is_in_a_puzzle = setting == Setting::puzzle;
    for (const auto& [key, value] : usual_basics) draft.numbers.give_usual(std::string{key}, value);
    for (const auto& [key, field] : text.top.fields) {
        // A file may have a number of its own by the name of one of the Workshop's keys.
        const bool is_its_own = (key == "seats" && field.is_value()) ||
                                (key == "title" && !std::holds_alternative<std::string>(field.entry.value));
        if (key == "optional_clips") {
            draft.fault(field, "remove optional_clips: a sheet may now lack any clip");
        } else if (std::ranges::count(top_words, key) == 0 || is_its_own) {
            draft.numbers.give(key, field);
        }
    }

    Kind kind;
    bool knows_its_keys = true;
    if (parent != nullptr && parent->is_compiled()) {
        kind.species = copy_compiled(text, *parent, draft);
    } else if (read_chart(text, draft)) {
        kind.species = build(text, draft);
        if (kind.species && !draft.lacks_a_link && setting == Setting::run)
            refuse_unreachable(*kind.species->chart, text, draft);
    } else {
        knows_its_keys = false;
    }
    kind.look = draft.blueprint.look;

    const Keys keys{[&](const sim::TuningTable& table) -> std::unique_ptr<sim::MonsterTuning> {
        if (kind.species) return kind.species->make_tuning(table);
        return std::make_unique<sim::files::FileTuning>(
            table, std::make_shared<sim::files::Blueprint>(draft.blueprint));
    }};
    if (knows_its_keys) refuse_unused(keys, draft);
    kind.numbers = values_of(keys, parent, draft);
    return kind;
}

}  // namespace content::monsters
