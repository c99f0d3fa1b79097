#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fsm/condition.hpp>
#include <fsm/detail/guard_reader.hpp>

namespace fsm {

/// A text in the grammar of guards, such as "near and not (tired or hurt)", for use outside a chart. Each
/// name in it becomes a `Term`.
template <class Term>
class Formula {
public:
    /// One that always holds.
    Formula() = default;

    /// `read_term(name)` gives each term, from left to right. `refuse(cause)` must throw.
    Formula(std::string_view text, auto&& read_term, auto&& refuse) {
        detail::GuardReader reader{text, {}, parts_};
        whole_ = reader.read();
        if (!reader.problem.empty()) refuse(reader.problem);
        for (Condition& part : parts_) {
            const bool is_term = part.form == Condition::Form::named;
            terms_.push_back(is_term ? read_term(std::exchange(part.name, {})) : Term{});
        }
    }

    [[nodiscard]] bool holds(auto&& is_true) const { return whole_ == none || holds_at(whole_, is_true); }

    /// Evenly spaced, for terms that are text.
    [[nodiscard]] std::string text() const {
        std::string result;
        const auto add = [&](std::string_view piece) { result += piece; };
        const auto add_term = [&](int place, bool /*is_negated*/) { add(detail::at(terms_, place)); };
        if (whole_ != none) detail::spell(parts_, whole_, add, add_term);
        return result;
    }

    /// Builds a value from the terms up, with every `not` moved onto a term: `on_term(term, is_negated)` and
    /// `join(first, second, needs_both)`. It must have been read from a text.
    [[nodiscard]] auto fold(auto&& on_term, auto&& join) const {
        return fold_at<decltype(on_term(terms_.front(), false))>(whole_, false, on_term, join);
    }

private:
    template <class Value>
    [[nodiscard]] Value fold_at(int place, bool is_negated, auto& on_term, auto& join) const {
        const Condition& part = detail::at(parts_, place);
        is_negated = is_negated != part.negated;
        if (part.form == Condition::Form::named) return on_term(detail::at(terms_, place), is_negated);
        Value first = fold_at<Value>(part.first, is_negated, on_term, join);
        return join(std::move(first), fold_at<Value>(part.second, is_negated, on_term, join),
                    (part.form == Condition::Form::both) != is_negated);
    }

    [[nodiscard]] bool holds_at(int place, auto& is_true) const {
        const Condition& part = detail::at(parts_, place);
        if (part.form == Condition::Form::named) return is_true(detail::at(terms_, place)) != part.negated;
        const bool first = holds_at(part.first, is_true);
        const bool is_decided = first == (part.form == Condition::Form::either);
        return (is_decided ? first : holds_at(part.second, is_true)) != part.negated;
    }

    std::vector<Condition> parts_;
    std::vector<Term> terms_;  ///< By part.
    int whole_ = none;
};

}  // namespace fsm
