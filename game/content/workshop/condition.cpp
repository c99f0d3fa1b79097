#include "game/content/workshop/condition.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <fsm/formula.hpp>

#include "engine/formats/node.hpp"
#include "engine/formats/words.hpp"
#include "game/content/workshop/kind.hpp"

namespace content::workshop {
namespace {

using Form = Condition::Form;

class ConditionParser {
public:
    explicit ConditionParser(const Keys& senses) : senses_{senses} {}

    Condition read(std::string_view text) {
        const fsm::Formula<std::string> formula{text, [](std::string_view term) { return std::string{term}; },
                                                refuse};
        return formula.fold(
            [this](std::string_view term, bool is_negated) { return read_part(term, is_negated); },
            [](Condition first, Condition second, bool needs_both) {
                return Condition{
                    needs_both ? Form::all : Form::any, {}, {std::move(first), std::move(second)}};
            });
    }

private:
    [[noreturn]] static void refuse(std::string_view cause) {
        throw std::invalid_argument{std::string{cause}};
    }

    Condition read_part(std::string_view text, bool is_negated) {
        // This also ends a sense that is written in terms of itself.
        if (++parts_ > fsm::max_guard_size) refuse("with its senses written out, this condition is too long");
        if (senses_.contains(text))
            return read(fmt::format("{}({})", is_negated ? "not " : "", word_in(senses_, text)));

        const std::size_t open = std::min(text.find('('), text.size());
        Term term{.sense = std::string{formats::trimmed(text.substr(0, open))}, .is_negated = is_negated};
        const sim::files::Sense* sense = find_sense(term.sense);
        if (sense == nullptr) refuse(fmt::format("unknown sense {}", formats::in_quotes(term.sense)));
        if (open < text.size() && text.find(')') != text.size() - 1)
            refuse(fmt::format("the brackets of {} are not right", term.sense));

        std::string_view inside = open < text.size() ? text.substr(open + 1, text.size() - open - 2) : "";
        if (sense->topic != sim::files::Topic::none) {
            const std::size_t comma = std::min(inside.find(','), inside.size());
            term.topic = formats::trimmed(inside.substr(0, comma));
            inside.remove_prefix(std::min(comma + 1, inside.size()));
        }
        term.number = formats::trimmed(inside);
        return {Form::term, std::move(term)};
    }

    const Keys& senses_;
    int parts_ = 0;
};

}  // namespace

std::string Term::call() const {
    if (topic.empty() && number.empty()) return sense;
    return fmt::format("{}({}{}{})", sense, topic, topic.empty() || number.empty() ? "" : ", ", number);
}

std::vector<Term> Condition::terms() const {
    if (form == Form::term) return {term};
    std::vector<Term> all;
    for (const Condition& part : parts) std::ranges::move(part.terms(), std::back_inserter(all));
    return all;
}

bool Condition::change_terms(const std::function<void(Term&)>& change) {
    const Term before = term;
    if (form == Form::term) change(term);
    bool is_changed = term != before;
    for (Condition& part : parts) is_changed = part.change_terms(change) || is_changed;
    return is_changed;
}

std::string Condition::text() const {
    if (form == Form::term) return (term.is_negated ? "not " : "") + term.call();
    std::vector<std::string> texts(parts.size());
    std::ranges::transform(parts, texts.begin(), [](const Condition& part) {
        return part.form == Form::term ? part.text() : fmt::format("({})", part.text());
    });
    return fmt::format("{}", fmt::join(texts, form == Form::all ? " and " : " or "));
}

Condition simplified(Condition condition) {
    if (condition.form == Form::term) return {Form::all, {}, {std::move(condition)}};
    for (Condition& part : std::exchange(condition.parts, {})) {
        Condition group = simplified(std::move(part));
        if (group.form == condition.form || group.parts.size() <= 1) {
            std::ranges::move(group.parts, std::back_inserter(condition.parts));
        } else {
            condition.parts.push_back(std::move(group));
        }
    }
    if (condition.parts.size() > 1) return condition;
    condition.form = Form::all;
    const bool holds_a_group = !condition.parts.empty() && condition.parts.front().form != Form::term;
    return holds_a_group ? std::move(condition.parts.front()) : std::move(condition);
}

Condition parse_condition(std::string_view text, const Keys& senses) {
    return text.empty() ? Condition{} : simplified(ConditionParser{senses}.read(text));
}

Condition condition_of(const Keys& row, const Keys& senses) {
    return parse_condition(
        row.contains("unless") ? fmt::format("not ({})", word_in(row, "unless")) : word_in(row, "when"),
        senses);
}

void set_condition(Keys& row, Condition condition) {
    condition = simplified(std::move(condition));
    const bool is_one_denial = condition.parts.size() == 1 && condition.parts.front().term.is_negated;
    set_word(row, "unless", is_one_denial ? condition.parts.front().term.call() : "");
    set_word(row, "when", is_one_denial ? "" : condition.text());
}

}  // namespace content::workshop
