#include "game/view/picture/workshop/design_words.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "game/content/workshop/names.hpp"
#include "game/view/picture/charts/conditions.hpp"
#include "game/view/picture/hud/wording.hpp"

namespace view::workshop {
namespace {

using namespace content::workshop;

sim::files::Whom whom_from(const std::string& word) {
    using sim::files::Who;
    if (word.starts_with('@')) return {Who::mark, word.substr(1)};
    const auto own = std::span{fsm::names<Who>}.first(static_cast<std::size_t>(Who::kind));
    return {static_cast<Who>(std::ranges::find(own, word) - own.begin()), word};
}

/// In a puzzle a state goes by the name of its action.
std::string name_of(const State& state) {
    return state.keys.contains("action") ? word_in(state.keys, "action") : state.name;
}

/// Empty if the game has no words for its name.
std::string known_words(const content::Catalogue& catalogue, const Kind& kind, const State& state) {
    if (state.name_says_little() && !catalogue.has(fmt::format("state.{}.{}", kind.name, state.name)))
        return catalogue.name("verb", state.verb()->name);
    return known_state_name(catalogue, kind.is_an_actor() ? "any" : kind.name, name_of(state));
}

}  // namespace

std::string whom_words(const content::Catalogue& catalogue, const std::string& whom) {
    return charts::whom_words(catalogue, whom_from(whom.empty() ? "foe" : whom));
}

std::string event_words(const content::Catalogue& catalogue, std::string_view on) {
    if (on.empty() || on == "done") return on.empty() ? "" : catalogue.text("condition.done");
    return catalogue.name("condition.on", capitalised(std::string{on}));
}

std::string list_words(const Words& names, const std::function<std::string(const std::string&)>& words_for) {
    std::string words;
    for (auto name = names.begin(); name != names.end(); ++name) {
        if (std::find(names.begin(), name, *name) != name) continue;
        const auto count = std::ranges::count(names, *name);
        words +=
            (words.empty() ? "" : ", ") + words_for(*name) + (count > 1 ? fmt::format(" x{}", count) : "");
    }
    return words;
}

std::string kinds_words(const content::Catalogue& catalogue, const Words& kinds) {
    return list_words(kinds, [&](const std::string& kind) { return monster_name(catalogue, kind); });
}

std::string KindWords::state(int place) const {
    if (place == fsm::none) return catalogue_.text("puzzles.any_state");
    const State& state = kind_.states.at(place);
    return has_own_name(place) ? plain_name(catalogue_, "state.any", name_of(state))
                               : known_words(catalogue_, kind_, state);
}

bool KindWords::has_own_name(int place) const {
    return known_words(catalogue_, kind_, kind_.states.at(place)).empty();
}

std::string KindWords::picture(int place) const {
    if (place == fsm::none) return "sign/any";
    const State& state = kind_.states.at(place);
    if (state.is_a_box()) return "sign/group";
    const std::string name = name_of(state);
    const bool goes_by_name = kind_.is_an_actor() || kind_.top.contains("fixture");
    for (std::string clip : {fmt::format("{}/{}", kind_.name, state.name),
                             goes_by_name ? fmt::format("any/{}", stem_of(name)) : "",
                             std::string{state.verb() != nullptr ? state.verb()->name : ""}}) {
        if (art_.actions.layout().tags.contains(clip)) return clip;
    }
    if (state.keys.contains("spawn")) return "spawn";
    return state.is_dead() ? "dead" : state.keys.contains("sends") ? "send" : "still";
}

double KindWords::number_of(const Term& term, int to) const {
    const sim::files::Sense& sense = *find_sense(term.sense);
    const double usual =
        sense.parameter == sim::files::Parameter::range ? range_toward(kind_, to) : sense.usual.value_or(0);
    return number_named(kind_, term.number).value_or(usual);
}

std::string KindWords::term(const Term& term, int to) const {
    const bool is_about_someone = find_sense(term.sense)->topic == sim::files::Topic::whom;
    return charts::sense_words(catalogue_,
                               {term.sense, !term.is_negated, number_of(term, to),
                                is_about_someone ? whom_from(term.topic) : sim::files::Whom{}, term.topic});
}

std::string KindWords::condition(const Condition& condition, int to) const {
    if (condition.form == Condition::Form::term) return term(condition.term, to);
    std::string words;
    for (const Condition& part : condition.parts) {
        const std::string next = this->condition(part, to);
        const std::string whole = part.form == Condition::Form::term ? next : fmt::format("({})", next);
        words = words.empty() ? whole
                              : catalogue_.text(condition.form == Condition::Form::all ? "condition.both"
                                                                                       : "condition.or",
                                                {{"first", words}, {"second", whole}});
    }
    return words;
}

std::string KindWords::cause(int row) const {
    const Keys& keys = kind_.rows.at(row);
    std::string words = event_words(catalogue_, word_in(keys, "on"));
    const auto add = [&](const std::string& more) {
        words = words.empty() || more.empty()
                    ? words + more
                    : catalogue_.text("condition.and", {{"first", words}, {"second", more}});
    };
    if (const std::optional<double> ticks = number_under(kind_, keys, "after")) {
        add(catalogue_.text(
            "condition.after",
            {{"seconds", charts::seconds_of(static_cast<int>(std::clamp(*ticks, 0.0, 1e6)))}}));
    } else if (keys.contains("after")) {
        add(catalogue_.text("condition.after_a_while"));
    }
    add(condition(condition_of(keys, kind_.senses), kind_.target_of(row)));
    if (const std::optional<double> weight = number_under(kind_, keys, "weight"))
        add(catalogue_.text("condition.chance", {{"weight", fmt::format("{}", *weight)}}));
    return words.empty() ? catalogue_.text("condition.at_once") : words;
}

std::string KindWords::mistake(const Mistake& mistake) const {
    const bool names_a_kind = mistake.what <= Mistake::What::not_placed;
    const int place = mistake.row != fsm::none ? kind_.source_of(mistake.row) : mistake.state;
    return catalogue_.text(
        fmt::format("workshop.mistake.{}", fsm::name_of(mistake.what)),
        {{"state", state(place)},
         {"detail", names_a_kind ? monster_name(catalogue_, mistake.detail) : mistake.detail}});
}

}  // namespace view::workshop
