#include "game/view/insight/row_words.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fsm/names.hpp>

namespace view::insight {
namespace {

constexpr gfx::Color true_color = colors::green;
constexpr gfx::Color false_color = colors::blood[1];

void append(Phrase& phrase, const Phrase& more) { phrase.insert(phrase.end(), more.begin(), more.end()); }

Phrase enclosed(std::string before, Phrase inside, std::string after) {
    inside.front().is_attached = true;
    inside.insert(inside.begin(), {std::move(before), colors::muted});
    inside.push_back({std::move(after), colors::muted, true});
    return inside;
}

std::string verdict_text(const content::Catalogue& catalogue, std::string_view name) {
    return catalogue.name("insight.verdict", name);
}

/// Goes through a guard in the order written, which is also the order of a report's parts.
class GuardWords {
public:
    GuardWords(const content::Catalogue& catalogue, const fsm::Listing& chart)
        : catalogue_{catalogue}, chart_{chart} {}

    /// `parts` is null if nothing was asked.
    Phrase whole(int place, const fsm::GuardPart* parts) { return spell(place, parts, false); }

    /// Of the names that `whole` has met, and of those that they use in turn.
    std::vector<Phrase> meanings() {
        std::vector<Phrase> found;
        while (found.size() < named_.size()) {
            const Named named = named_[found.size()];
            found.push_back({{fmt::format("{} =", named.name), colors::muted}});
            append(found.back(), whole(named.meaning, named.parts));
        }
        return found;
    }

private:
    struct Named {
        std::string_view name;
        int meaning;
        const fsm::GuardPart* parts;
    };

    Phrase spell(int place, const fsm::GuardPart*& next, bool is_inside_and) {
        const fsm::Condition& condition = chart_.conditions[place];
        if (condition.form == fsm::Condition::Form::named)
            return {name_of(condition, next != nullptr ? next++ : nullptr)};

        const bool is_and = condition.form == fsm::Condition::Form::both;
        Phrase phrase = spell(condition.first, next, is_and);
        phrase.push_back({catalogue_.text(is_and ? "insight.guard.and" : "insight.guard.or"), colors::muted});
        append(phrase, spell(condition.second, next, is_and));
        if (!condition.negated) return is_inside_and && !is_and ? enclosed("(", phrase, ")") : phrase;

        // A language may put its `not` before or after.
        const std::string around = negated("()");
        const std::size_t middle = std::min(around.find("()") + 1, around.size());
        return enclosed(around.substr(0, middle), phrase, around.substr(middle));
    }

    /// A `not` before one name belongs to the part, so that the part in the row's way is the false one.
    Word name_of(const fsm::Condition& condition, const fsm::GuardPart* part) {
        Word word{.text = condition.negated ? negated(condition.name) : std::string{condition.name},
                  .has_meaning = condition.is_described()};
        if (word.has_meaning && std::ranges::count(named_, condition.name, &Named::name) == 0)
            named_.push_back(
                {condition.name, condition.first, part != nullptr ? part->parts.data() : nullptr});
        if (part == nullptr) return word;
        word.truth = Truth::unknown;
        if (part->holds) {
            const bool is_true = *part->holds != condition.negated;
            word.truth = is_true ? Truth::yes : Truth::no;
            word.color = is_true ? true_color : false_color;
        }
        return word;
    }

    [[nodiscard]] std::string negated(std::string_view part) const {
        return catalogue_.text("insight.guard.not", {{"part", part}});
    }

    const content::Catalogue& catalogue_;
    const fsm::Listing& chart_;
    std::vector<Named> named_;
};

}  // namespace

std::string RowWords::target() const {
    if (row_.to == fsm::none) return catalogue_.text("insight.stays");
    const std::string_view mark = row_.history == fsm::History::deep      ? " H*"
                                  : row_.history == fsm::History::shallow ? " H"
                                                                          : "";
    return fmt::format("→ {}{}", chart_.state(row_.to).name, mark);
}

std::optional<Word> RowWords::trigger(Detail detail) const {
    switch (row_.trigger) {
        case fsm::Trigger::update: return std::nullopt;
        case fsm::Trigger::event: return Word{catalogue_.text("insight.row.on", {{"event", row_.cause}})};
        case fsm::Trigger::request: return Word{catalogue_.text("insight.row.request")};
        case fsm::Trigger::done: return Word{catalogue_.text("insight.row.done")};
        case fsm::Trigger::timer: break;
    }
    Word word;
    std::string length = row_.cause.empty() ? std::to_string(row_.fixed_ticks) : std::string{row_.cause};
    if (report_ != nullptr && report_->timer) {
        word.timer = {std::min(report_->timer->passed, report_->timer->length), report_->timer->length};
        const std::string progress = fmt::format("{}/{}", word.timer->passed, word.timer->length);
        length =
            detail == Detail::brief || row_.cause.empty() ? progress : fmt::format("{} {}", length, progress);
    }
    word.text =
        catalogue_.text(row_.repeats ? "insight.row.every" : "insight.row.after", {{"ticks", length}});
    return word;
}

const fsm::GuardPart* RowWords::first_part() const {
    return report_ != nullptr ? report_->parts.data() : nullptr;
}

Phrase RowWords::cause(Detail detail) const {
    Phrase phrase;
    if (std::optional<Word> word = trigger(detail)) phrase.push_back(std::move(*word));
    if (row_.condition != fsm::none) {
        const Phrase guard = GuardWords{catalogue_, chart_}.whole(row_.condition, first_part());
        append(phrase, phrase.empty() ? guard : enclosed("[", guard, "]"));
    }
    if (row_.weighted && (detail == Detail::full || phrase.empty())) {
        if (!phrase.empty()) phrase.push_back({",", colors::muted, true});
        const std::string weight =
            row_.weight.empty() ? std::to_string(row_.fixed_weight) : std::string{row_.weight};
        phrase.push_back({catalogue_.text("insight.row.weight", {{"weight", weight}}), colors::muted});
    }
    if (phrase.empty()) phrase.push_back({catalogue_.text("insight.row.always")});
    return phrase;
}

std::string RowWords::label() const {
    std::string text;
    for (const Word& word : cause(Detail::full))
        text.append(text.empty() || word.is_attached ? "" : " ").append(word.text);
    return text;
}

std::string RowWords::action() const { return row_.action.empty() ? "" : fmt::format("/ {}", row_.action); }

std::vector<Phrase> RowWords::meanings() const {
    GuardWords guard{catalogue_, chart_};
    if (row_.condition != fsm::none) guard.whole(row_.condition, first_part());
    return guard.meanings();
}

Word RowWords::verdict() const {
    if (report_ == nullptr) return {};
    if (report_->verdict != fsm::Verdict::fires)
        return {verdict_text(catalogue_, fsm::name_of(report_->verdict)), colors::muted};
    return {verdict_text(catalogue_, row_.weighted ? "drawn" : "fires"), colors::gold};
}

Word undrawn_verdict(const content::Catalogue& catalogue) {
    return {catalogue.text("insight.verdict.undrawn"), colors::violet[1]};
}

std::vector<std::string> every_verdict(const content::Catalogue& catalogue) {
    std::vector<std::string> all{verdict_text(catalogue, "drawn"), undrawn_verdict(catalogue).text};
    for (const std::string_view name : fsm::names<fsm::Verdict>) {
        // Insight always has the actor to ask.
        if (name != fsm::name_of(fsm::Verdict::undecided)) all.push_back(verdict_text(catalogue, name));
    }
    return all;
}

}  // namespace view::insight
