#include "game/content/monsters/conditions.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include <fmt/format.h>
#include <fsm/formula.hpp>

#include "engine/formats/node.hpp"
#include "engine/formats/words.hpp"
#include "game/content/monsters/dealings.hpp"
#include "game/sim/monsters/files/words.hpp"

namespace content::monsters {
namespace {

class ConditionReader {
public:
    explicit ConditionReader(const ConditionContext& context) : context_{context} {}

    std::string read(const Field& field) {
        open_.push_back(&field);
        const fsm::Formula<std::string> formula{field.word(),
                                                [&](std::string_view term) { return read_term(term); },
                                                [&](std::string_view cause) { field.fail(cause); }};
        open_.pop_back();
        return formula.text();
    }

private:
    /// Such as `crashed`, `within(3)` or `near(wolf, 2)`.
    std::string read_term(std::string_view term) {
        const Field& field = *open_.back();
        // Without this, senses that each name the next twice would take very long.
        if (++terms_ > fsm::max_guard_size)
            field.fail(
                fmt::format("with its senses written out, it has more than {} parts", fsm::max_guard_size));
        const std::string name{term.substr(0, term.find_first_of(" \t\r\n("))};
        std::string_view rest = formats::trimmed(term.substr(name.size()));
        std::optional<std::string> number;
        if (rest.starts_with('(')) {
            const std::size_t close = rest.find(')');
            if (close == std::string_view::npos) field.fail("a bracket is not closed");
            number = formats::trimmed(rest.substr(1, close - 1));
            rest = formats::trimmed(rest.substr(close + 1));
        }
        const Field* named = context_.named.find(name);
        const bool is_the_games =
            number && std::ranges::count(sim::files::senses(), name, &sim::files::Sense::name) > 0;
        if (named != nullptr && number && !is_the_games) field.fail(fmt::format("{} takes no number", name));
        std::string text = named != nullptr && !number ? read_named(name, *named) : read_sense(name, number);
        if (!rest.empty())
            field.fail(fmt::format("expected `and` or `or` before {}", formats::in_quotes(rest)));
        return text;
    }

    std::string read_named(const std::string& name, const Field& named) {
        if (std::ranges::count(open_, &named) > 0)
            open_.back()->fail(fmt::format("the sense {} is written in terms of itself", name));
        std::string meaning = read(named);
        std::vector<fsm::GuardDescription>& guards = context_.draft.blueprint.chart.guards;
        if (std::ranges::count(guards, name, &fsm::GuardDescription::name) == 0)
            guards.push_back({name, std::move(meaning)});
        return name;
    }

    std::string read_sense(std::string name, const std::optional<std::string>& number) {
        const Field& field = *open_.back();
        const auto senses = sim::files::senses();
        const auto sense = std::ranges::find(senses, name, &sim::files::Sense::name);
        if (sense == senses.end()) {
            std::vector<std::string_view> known(senses.size());
            std::ranges::transform(senses, known.begin(), &sim::files::Sense::name);
            for (const auto& own : context_.named.fields) known.emplace_back(own.first);
            field.fail(formats::unknown_word("sense", name, known));
        }

        sim::files::SenseCall call{&*sense};
        if (sense->topic != sim::files::Topic::none) {
            name += fmt::format("({})", read_topic(number.value_or(""), call));
            context_.calls.emplace(name, call);
            return name;
        }
        if (!sense->parameter) {
            if (number) field.fail(fmt::format("{} takes no number", name));
        } else if (number) {
            call.argument = context_.draft.numbers.use(*number, *sense->parameter, field);
            name += fmt::format("({})", *number);
        } else if (sense->parameter == sim::files::Parameter::range && !context_.usual_range.empty()) {
            call.argument = context_.draft.numbers.use(context_.usual_range, *sense->parameter, field);
        } else {
            field.fail(fmt::format("{0} needs a number, as in {0}(3)", name));
        }
        context_.calls.emplace(name, call);
        return name;
    }

    /// What is in the brackets of a sense that takes a word and then a number. Gives it evenly spaced.
    std::string read_topic(std::string_view inside, sim::files::SenseCall& call) const {
        using sim::files::Topic;
        const Field& field = *open_.back();
        const sim::files::Sense& sense = *call.sense;
        const std::size_t comma = std::min(inside.find(','), inside.size());
        const std::string word{formats::trimmed(inside.substr(0, comma))};
        const std::string number{formats::trimmed(inside.substr(std::min(comma + 1, inside.size())))};
        if (word.empty() || formats::parse_number(word) || (number.empty() && !sense.usual)) {
            constexpr std::array examples{"", "hero", "alarm", "blocks"};
            field.fail(fmt::format("{0} is written as in {0}({1}{2})", sense.name,
                                   examples.at(static_cast<std::size_t>(sense.topic)),
                                   sense.usual ? "" : ", 3"));
        }
        Draft& draft = context_.draft;
        const auto use = [&](const std::string& given, sim::files::Parameter parameter, double otherwise) {
            return draft.numbers.use(given.empty() ? fmt::format("{}", otherwise) : given, parameter, field);
        };
        call.argument = use(number, *sense.parameter, sense.usual.value_or(0));
        if (sense.topic == Topic::whom) call.whom = read_whom(word, field, draft);
        if (sense.topic == Topic::counter) call.place = ask_for_counter(word, field, draft);
        if (sense.topic == Topic::signal) {
            const bool has_a_range = sense.parameter == sim::files::Parameter::distance;
            const sim::NumberId range =
                use(has_a_range ? number : "", sim::files::Parameter::distance, sim::files::anywhere);
            call.place = listen_for(word, range, field, draft);
        }
        return number.empty() ? word : fmt::format("{}, {}", word, number);
    }

    const ConditionContext& context_;
    std::vector<const Field*> open_;  ///< The row's condition, and then the named senses that are being read.
    int terms_ = 0;
};

}  // namespace

std::string read_condition(const Field& field, const ConditionContext& context) {
    return ConditionReader{context}.read(field);
}

}  // namespace content::monsters
