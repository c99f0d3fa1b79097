#include "game/content/workshop/names.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/format.h>

#include "engine/formats/words.hpp"

namespace content::workshop {
namespace {

using sim::files::Parameter;

const sim::files::Usual* usual_of(const State& state, std::string_view key) {
    const sim::files::Verb* verb = state.verb();
    if (verb == nullptr) return nullptr;
    const auto found = std::ranges::find(
        verb->parameters, key, [](const sim::files::Usual& usual) { return fsm::name_of(usual.parameter); });
    return found == verb->parameters.end() ? nullptr : &*found;
}

bool attacks(const State& state) { return state.verb() != nullptr && state.verb()->attack; }

/// A name stands only for a number that is written out or is usual, never for another name.
std::optional<double> own_number(const Kind& kind, const State& state, std::string_view key) {
    if (const std::optional<double> given = number_in(state.keys, key)) return given;
    const sim::files::Usual* usual = usual_of(state, key);
    if (usual == nullptr) return std::nullopt;
    if (usual->value != sim::files::Usual::derived) return usual->value;
    if (!attacks(state)) return std::nullopt;
    constexpr double range_share_of_reach = 0.8;
    const std::string reach = word_in(state.keys, "reach");
    const std::optional<double> named = reach.ends_with(".range") ? 1 : number_named(kind, reach);
    return std::round(named.value_or(own_number(kind, state, "reach").value_or(1)) * range_share_of_reach *
                      1000) /
           1000;
}

void change_names_in(Value& value, const std::function<void(std::string&)>& change) {
    const auto* text = std::get_if<std::string>(&value);
    if (text == nullptr) return;
    constexpr std::string_view between_names = " \t\r\n(),";
    std::string changed;
    for (std::size_t at = 0; at < text->size();) {
        const std::size_t end = std::min(text->find_first_of(between_names, at), text->size());
        std::string name = text->substr(at, end - at);
        if (!name.empty()) change(name);
        changed += name + text->substr(end, 1);
        at = end + 1;
    }
    const std::optional<double> number = formats::parse_number(changed);
    value = number ? Value{*number} : Value{std::move(changed)};
}

bool every_kind_may_have(std::string_view key) {
    std::vector<sim::TuningKey> keys;
    const sim::BasicTuning basics{sim::TuningTable{keys}};
    constexpr auto of_files = std::to_array<std::string_view>(
        {"scale", "grid_ticks", "bite_percent", "mirrors_grafts", "sight_degrees"});
    return std::ranges::count(keys, key, &sim::TuningKey::name) + std::ranges::count(of_files, key) > 0;
}

}  // namespace

std::optional<double> number_named(const Kind& kind, std::string_view name) {
    if (const std::optional<double> plain = formats::parse_number(name)) return plain;
    if (const std::optional<double> top = number_in(kind.top, name)) return top;
    const std::size_t dot = name.find('.');
    for (const State& state : kind.states) {
        if (dot == std::string_view::npos || state.prefix() != name.substr(0, dot)) continue;
        if (const std::optional<double> own = own_number(kind, state, name.substr(dot + 1))) return own;
    }
    return std::nullopt;
}

std::optional<double> number_under(const Kind& kind, const Keys& keys, std::string_view key) {
    const std::optional<double> given = number_in(keys, key);
    return given ? given : number_named(kind, word_in(keys, key));
}

double parameter_of(const Kind& kind, const State& state, Parameter parameter) {
    const std::string_view key = fsm::name_of(parameter);
    if (const std::optional<double> given = number_under(kind, state.keys, key)) return *given;
    if (const std::optional<double> usual = own_number(kind, state, key)) return *usual;
    return range_toward(kind, fsm::none);
}

double range_toward(const Kind& kind, int state) {
    if (state != fsm::none && attacks(kind.states.at(state)))
        return parameter_of(kind, kind.states[state], Parameter::range);
    constexpr double arms_length = 1.5;
    const auto first = std::ranges::find_if(kind.states, attacks);
    return first == kind.states.end() ? arms_length : parameter_of(kind, *first, Parameter::range);
}

void change_names(Kind& kind, const std::function<void(std::string&)>& change) {
    for (Keys& row : kind.rows) {
        for (auto& [key, value] : row) {
            if (key == "when" || key == "unless" || key == "after" || key == "weight")
                change_names_in(value, change);
        }
    }
    for (auto& [name, meaning] : kind.senses) change_names_in(meaning, change);
    for (State& state : kind.states) {
        for (auto& [key, value] : state.keys) {
            if (std::ranges::count(fsm::names<Parameter>, key) > 0) change_names_in(value, change);
        }
    }
}

void spell_out_numbers_of(Kind& kind, int state) {
    const Kind before = kind;
    const std::string prefix = kind.states.at(state).prefix() + '.';
    change_names(kind, [&](std::string& name) {
        const std::optional<double> number =
            name.starts_with(prefix) ? number_named(before, name) : std::nullopt;
        if (number) name = fmt::format("{}", *number);
    });
}

void drop_unused_names(Kind& kind) {
    // A sense that goes may be the last to use another, or a number.
    for (std::size_t dropped = 1; dropped > 0;) {
        std::set<std::string> used;
        change_names(kind, [&](const std::string& name) { used.insert(name); });
        dropped = std::erase_if(kind.senses, [&](const auto& sense) { return !used.contains(sense.first); });
        std::erase_if(kind.top, [&](const auto& entry) {
            return std::holds_alternative<double>(entry.second) && !used.contains(entry.first) &&
                   !every_kind_may_have(entry.first);
        });
        for (State& state : kind.states) {
            // In a puzzle, a state may have its verb from a ready-made action.
            const bool may_lack_its_verb = state.verb() == nullptr && kind.is_an_actor();
            std::erase_if(state.keys, [&, prefix = state.prefix()](const auto& entry) {
                return std::holds_alternative<double>(entry.second) && !may_lack_its_verb &&
                       usual_of(state, entry.first) == nullptr && entry.first != "clip_ticks" &&
                       !used.contains(fmt::format("{}.{}", prefix, entry.first));
            });
        }
    }
}

std::string free_name(std::string_view wanted, const std::function<bool(const std::string&)>& is_taken) {
    std::string name{wanted.substr(0, monsters::longest_name)};
    for (int number = 2; is_taken(name); ++number) {
        const std::string end = fmt::format("_{}", number);
        name = std::string{wanted.substr(0, monsters::longest_name - end.size())} + end;
    }
    return name;
}

}  // namespace content::workshop
