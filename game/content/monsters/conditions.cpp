#include "game/content/monsters/conditions.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "engine/formats/words.hpp"
#include "game/sim/monsters/files/words.hpp"

namespace content::monsters {
namespace {

using sim::files::Condition;

class ConditionReader {
public:
    ConditionReader(const Field& field, const ConditionContext& context, int depth, int& parts)
        : field_{field}, context_{context}, text_{field.word()}, depth_{depth}, parts_{parts} {}

    Condition read_whole() {
        Condition condition = read_any();
        if (!peek().empty())
            field_.fail(fmt::format("expected `and` or `or` before {}", formats::in_quotes(peek())));
        return condition;
    }

private:
    /// The next word or bracket. Empty at the end.
    std::string peek() {
        at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
        const std::size_t end = std::min(text_.find_first_of(" \t\r\n()", at_), text_.size());
        return text_.substr(at_, std::max<std::size_t>(end - at_, 1));
    }

    std::string take() {
        std::string word = peek();
        at_ += word.size();
        return word;
    }

    bool accept(std::string_view word) { return peek() == word && !take().empty(); }

    void close_bracket() {
        if (!accept(")")) field_.fail("a bracket is not closed");
    }

    Condition read_joined(Condition::Form form, std::string_view joint,
                          Condition (ConditionReader::*read_part)()) {
        Condition joined{form};
        do {
            joined.parts.push_back((this->*read_part)());
        } while (accept(joint));
        return joined.parts.size() == 1 ? std::move(joined.parts.front()) : std::move(joined);
    }

    Condition read_any() { return read_joined(Condition::Form::any, "or", &ConditionReader::read_all); }
    Condition read_all() { return read_joined(Condition::Form::all, "and", &ConditionReader::read_one); }

    Condition read_one() {
        if (++parts_ > most_condition_parts)
            field_.fail(fmt::format("a condition may have at most {} parts", most_condition_parts));
        if (++depth_ > deepest_condition)
            field_.fail(
                fmt::format("this is nested more than {} deep, or a sense is written in terms of itself",
                            deepest_condition));

        Condition condition;
        if (accept("not")) {
            condition = {.form = Condition::Form::negation, .parts = {read_one()}};
        } else if (accept("(")) {
            condition = read_any();
            close_bracket();
        } else {
            condition = read_sense(take());
        }
        --depth_;
        return condition;
    }

    Condition read_sense(const std::string& name) {
        if (name.empty()) field_.fail("the condition ends where a sense should come");
        if (const Field* named = context_.named.find(name))
            return ConditionReader{*named, context_, depth_, parts_}.read_whole();

        const auto senses = sim::files::senses();
        const auto sense = std::ranges::find(senses, name, &sim::files::Sense::name);
        if (sense == senses.end()) {
            std::vector<std::string_view> known(senses.size());
            std::ranges::transform(senses, known.begin(), &sim::files::Sense::name);
            for (const auto& [own, field] : context_.named.fields) known.emplace_back(own);
            field_.fail(formats::unknown_word("sense", name, known));
        }

        Condition condition{.sense = &*sense};
        if (!sense->parameter) {
            if (peek() == "(") field_.fail(fmt::format("{} takes no number", name));
        } else if (accept("(")) {
            condition.argument = context_.numbers.use(take(), *sense->parameter, field_);
            close_bracket();
        } else if (sense->parameter == sim::files::Parameter::range && !context_.usual_range.empty()) {
            condition.argument = context_.numbers.use(context_.usual_range, *sense->parameter, field_);
        } else {
            field_.fail(fmt::format("{0} needs a number, as in {0}(3)", name));
        }
        return condition;
    }

    const Field& field_;
    const ConditionContext& context_;
    std::string text_;
    std::size_t at_ = 0;
    int depth_;
    int& parts_;
};

}  // namespace

Condition read_condition(const Field& field, const ConditionContext& context) {
    int parts = 0;
    return ConditionReader{field, context, 0, parts}.read_whole();
}

}  // namespace content::monsters
