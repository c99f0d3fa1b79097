#include "game/content/monsters/state_reader.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "engine/formats/words.hpp"
#include "game/sim/monsters/files/words.hpp"

namespace content::monsters {
namespace {

using sim::files::Extra;
using sim::files::Parameter;
using sim::files::Usual;
using sim::files::Verb;

const Verb* verb_named_by(const Field& field, std::span<const Verb> verbs) {
    std::vector<std::string_view> names(verbs.size());
    std::ranges::transform(verbs, names.begin(), &Verb::name);
    return &verbs[field.one_of(field.key == "do" ? "verb" : "attack", names)];
}

const Verb* verb_of(const Table& state) {
    const Field* doing = state.find("do");
    const Field* attack = state.find("attack");
    if (doing == nullptr && attack == nullptr) return nullptr;
    if (doing != nullptr && attack != nullptr) attack->fail("a state has `do` or `attack`, not both");
    const Field& field = doing != nullptr ? *doing : *attack;
    if (state.find("children") != nullptr) field.fail("a state with children does nothing itself");
    if (state.head.key == dead_state) field.fail("a dead monster does nothing");
    return verb_named_by(field, doing != nullptr ? sim::files::movement_verbs() : sim::files::attack_verbs());
}

/// The tuning key of one of a state's numbers.
std::string key_in(const Table& state, std::string_view name) {
    const Field* prefix = state.find("key");
    if (const auto fault = prefix != nullptr ? name_fault(prefix->word()) : std::nullopt)
        prefix->fail(*fault);
    return fmt::format("{}.{}", prefix != nullptr ? prefix->word() : state.head.key, name);
}

/// The key that a parameter is read from: its own, unless the file names another number for it.
std::string key_for(const Table& state, Parameter parameter) {
    const Field* field = state.find(fsm::name_of(parameter));
    return field != nullptr && !field->is_value() ? field->word() : key_in(state, fsm::name_of(parameter));
}

/// A number that is no parameter may still be there for a row to use, so that is judged later.
void take_numbers(const Table& state, const Verb* verb, NumberTable& numbers) {
    std::vector<std::string_view> known{"do", "attack", "children", "clip", "key"};
    if (verb != nullptr && verb->extra != Extra::none) known.push_back(fsm::name_of(verb->extra));
    const std::size_t words = known.size();
    for (const Usual& usual : verb != nullptr ? verb->parameters : std::vector<Usual>{})
        known.push_back(fsm::name_of(usual.parameter));

    for (const auto& [name, field] : state.fields) {
        const auto place = static_cast<std::size_t>(std::ranges::find(known, name) - known.begin());
        if (place >= words && field.is_value()) {
            numbers.give(key_in(state, name), field);
        } else if (place == known.size() && !field.inherited) {
            field.fail(formats::unknown_word("key", name, known));
        }
    }
}

void give_usual_numbers(const Table& state, const Verb& verb, NumberTable& numbers) {
    constexpr double range_share_of_reach = 0.8;
    for (const auto [parameter, value] : verb.parameters) {
        const std::string key = key_in(state, fsm::name_of(parameter));
        if (value != Usual::derived) {
            numbers.give_usual(key, value);
        } else if (sim::files::is_attack(verb)) {
            const std::string reach = key_for(state, Parameter::reach);
            numbers.give_usual(key, numbers.value_of(reach).value_or(1) * range_share_of_reach);
        }
    }
}

void read_extra(const std::vector<Table>& states, const Table& state, std::span<const std::string_view> kinds,
                sim::files::Action& action) {
    const Extra extra = action.verb->extra;
    const Field* field = extra == Extra::none ? nullptr : state.find(fsm::name_of(extra));
    if (field == nullptr && extra == Extra::kinds)
        state.head.fail("summon needs kinds, as in kinds = [\"slime\"]");
    if (field == nullptr) return;

    if (extra == Extra::missile) {
        const auto enemies_missiles = std::span{fsm::names<sim::MissileKind>}.first(2);
        action.missile = static_cast<sim::MissileKind>(field->one_of("missile", enemies_missiles));
    } else if (extra == Extra::kinds) {
        action.kinds = field->words();
        for (const std::string& kind : action.kinds) {
            if (std::ranges::count(kinds, kind) == 0) field->fail(formats::unknown_word("kind", kind, kinds));
        }
    } else {
        const auto other =
            std::ranges::find(states, field->word(), [](const Table& table) { return table.head.key; });
        const Verb* verb = other == states.end() ? nullptr : verb_of(*other);
        const auto has_geysers = [](const Usual& usual) { return usual.parameter == Parameter::geysers; };
        if (verb == nullptr || std::ranges::none_of(verb->parameters, has_geysers))
            field->fail("geyser must name a state whose attack is an eruption");
        action.geyser_state = static_cast<int>(other - states.begin());
    }
}

void use_numbers(const Table& state, const std::string& first_range, NumberTable& numbers,
                 sim::files::Action& action) {
    constexpr std::string_view arms_length = "1.5";
    for (const auto [parameter, value] : action.verb->parameters) {
        const Field* field = state.find(fsm::name_of(parameter));
        std::string key = key_for(state, parameter);
        if (field == nullptr && !numbers.has(key)) key = first_range.empty() ? arms_length : first_range;
        action[parameter] = numbers.use(key, parameter, field != nullptr ? *field : state.head);
    }
}

sim::Look::Clip clip_of(const Table& state, const Verb* verb) {
    sim::Look::Clip clip{.walks = verb != nullptr && verb->move != nullptr};
    if (const Field* named = state.find("clip"))
        clip = {named->text(), clip.walks, named->file.string(), named->entry.line};
    return clip;
}

}  // namespace

std::vector<std::string> read_states(const std::vector<Table>& states,
                                     std::span<const std::string_view> kinds, NumberTable& numbers,
                                     sim::files::Blueprint& blueprint) {
    // One state may use another's numbers, so all are taken in before any is used.
    std::vector<std::string> ranges;
    for (const Table& state : states) {
        if (const auto fault = name_fault(state.head.key)) state.head.fail(*fault);
        const Verb* verb = verb_of(state);
        const Field* children = state.find("children");
        if (children != nullptr && state.head.key == dead_state) children->fail("dead has no children");
        blueprint.chart.states.push_back(
            {.name = state.head.key,
             .children = children != nullptr ? children->words() : std::vector<std::string>{},
             .final = state.head.key == dead_state});
        blueprint.actions.push_back({verb});
        blueprint.look.clips.push_back(clip_of(state, verb));
        take_numbers(state, verb, numbers);
        if (verb != nullptr) give_usual_numbers(state, *verb, numbers);
        ranges.push_back(verb != nullptr && sim::files::is_attack(*verb) ? key_for(state, Parameter::range)
                                                                         : "");
    }

    const auto first_attack =
        std::ranges::find_if_not(ranges, [](const std::string& range) { return range.empty(); });
    const std::string first_range = first_attack == ranges.end() ? "" : *first_attack;
    std::ranges::replace(ranges, std::string{}, first_range);
    for (std::size_t place = 0; place < states.size(); ++place) {
        sim::files::Action& action = blueprint.actions[place];
        if (action.verb == nullptr) continue;
        use_numbers(states[place], first_range, numbers, action);
        read_extra(states, states[place], kinds, action);
    }
    return ranges;
}

}  // namespace content::monsters
