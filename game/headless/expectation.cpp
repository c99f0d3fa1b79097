#include "game/headless/expectation.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "engine/formats/words.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/monsters/poise.hpp"
#include "game/sim/scene/event.hpp"
#include "game/sim/world/charts.hpp"

namespace headless {
namespace {

/// In the order of `Comparison`.
constexpr std::array<std::string_view, 6> operators{"=", "!=", "<", "<=", ">", ">="};

/// Gives its place among them.
std::size_t require_known(const ScriptLine& line, std::string_view what, std::string_view word,
                          std::span<const std::string_view> known) {
    const auto found = std::ranges::find(known, word);
    if (found == known.end()) line.fail(formats::unknown_word(what, word, known));
    return found - known.begin();
}

/// A misspelt word would make an expectation that could never fail, or never pass.
void check_word(const ScriptLine& line, std::string_view field, std::string_view word,
                const sim::Roster& roster) {
    if (field == "facing") require_known(line, "direction", word, fsm::names<sim::Direction>);
    if (field == "side") require_known(line, "side", word, fsm::names<sim::Side>);
    if (field == "condition") require_known(line, "condition", word, fsm::names<sim::PoiseState>);
    if ((field == "stolen" || field == "graft") && word != "none")
        require_known(line, "move", word, sim::move_names(roster));
    if ((field != "state" && field != "kind") || roster.all().empty()) return;
    std::vector<std::string_view> kinds = roster.names();
    std::vector<std::string_view> states;
    for (const fsm::Listing* chart : sim::all_charts(roster)) {
        if (roster.find(chart->name) == nullptr) kinds.push_back(chart->name);
        for (const fsm::StateInfo& state : chart->states) states.push_back(state.name);
    }
    if (field == "kind") require_known(line, "kind", word, kinds);
    for (std::size_t begin = 0; field == "state" && begin <= word.size();) {
        const std::size_t end = std::min(word.find('/', begin), word.size());
        require_known(line, "state", word.substr(begin, end - begin), states);
        begin = end + 1;
    }
}

bool field_is_number(const ScriptLine& line, const Expectation& expectation) {
    if (formats::lower_case(expectation.name) == event_counts) {
        require_known(line, "event", expectation.field, sim::event_types);
        return true;
    }
    std::vector<std::string_view> names(actor_fields().size());
    std::ranges::transform(actor_fields(), names.begin(), &Field::name);
    return actor_fields()[require_known(line, "field", expectation.field, names)].is_number;
}

Comparison read_comparison(ScriptLine& line) {
    for (std::size_t index = 0; index < operators.size(); ++index) {
        if (line.accept(operators.at(index))) return static_cast<Comparison>(index);
    }
    line.accept("==");
    return Comparison::equal;
}

}  // namespace

Expectation read_expectation(ScriptLine& line, const sim::Roster& roster) {
    const std::string subject = line.word("NAME.FIELD, such as hero.x");
    const std::size_t dot = subject.rfind('.');
    if (dot == std::string::npos || dot == 0)
        line.fail(fmt::format("{} is not a NAME.FIELD, such as hero.x", formats::in_quotes(subject)));

    Expectation expectation{subject.substr(0, dot), formats::lower_case(subject.substr(dot + 1))};
    const bool is_number = field_is_number(line, expectation);
    expectation.comparison = read_comparison(line);
    if (is_number) {
        constexpr double huge = 1e12;
        expectation.value = line.real("value", -huge, huge);
        if (line.accept("within")) expectation.tolerance = line.real("tolerance", 0, huge);
    } else {
        if (expectation.comparison > Comparison::unequal)
            line.fail(fmt::format("{} is not a number, so only = and != compare it", expectation.field));
        const std::string word = formats::lower_case(line.word("value"));
        check_word(line, expectation.field, word, roster);
        expectation.value = word;
    }
    return expectation;
}

bool is_met(const Expectation& expectation, const FieldValue& found) {
    if (const auto* word = std::get_if<std::string>(&expectation.value)) {
        const std::string text = formats::lower_case(std::get<std::string>(found));
        const bool same =
            expectation.field == "state"
                ? fmt::format("/{}/", text).find(fmt::format("/{}/", *word)) != std::string::npos
                : text == *word;
        return same == (expectation.comparison == Comparison::equal);
    }
    const double excess = std::get<double>(found) - std::get<double>(expectation.value);
    constexpr double rounding = 1e-9;  // So that 5.2 is within 0.2 of 5.
    const bool equal = std::abs(excess) <= expectation.tolerance + rounding;
    switch (expectation.comparison) {
        case Comparison::equal: return equal;
        case Comparison::unequal: return !equal;
        case Comparison::less: return excess < expectation.tolerance;
        case Comparison::at_most: return equal || excess < 0;
        case Comparison::greater: return excess > -expectation.tolerance;
        default: return equal || excess > 0;
    }
}

std::string to_text(const Expectation& expectation) {
    std::string text = as_word(fmt::format("{}.{}", expectation.name, expectation.field));
    if (expectation.comparison != Comparison::equal)
        text += fmt::format(" {}", operators.at(static_cast<std::size_t>(expectation.comparison)));
    text += fmt::format(" {}", to_text(expectation.value));
    return expectation.tolerance > 0 ? fmt::format("{} within {}", text, expectation.tolerance) : text;
}

std::string to_text(const FieldValue& value) {
    const auto* word = std::get_if<std::string>(&value);
    return word != nullptr ? as_word(*word) : fmt::format("{}", std::get<double>(value));
}

}  // namespace headless
