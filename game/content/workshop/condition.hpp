#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "game/content/workshop/keys.hpp"

namespace content::workshop {

/// A sense with what is in its brackets, such as `not near(hero, 2)`.
struct Term {
    std::string sense;
    std::string topic;   ///< Whom, which signal or which counter.
    std::string number;  ///< A number or the name of one. Empty for the usual.
    bool is_negated = false;

    /// Without its `not`. A row's code has the sense under this name.
    [[nodiscard]] std::string call() const;

    friend bool operator==(const Term&, const Term&) = default;
};

/// A term, or parts of which all or any must hold. With no parts, `all` always holds.
struct Condition {
    enum class Form : std::uint8_t { all, any, term };
    /// The place of a part in its group, for each level down.
    using Path = std::vector<int>;

    Form form = Form::all;
    Term term;
    std::vector<Condition> parts;

    [[nodiscard]] Condition& at(std::span<const int> path) {
        return path.empty() ? *this : parts.at(path.front()).at(path.subspan(1));
    }
    [[nodiscard]] std::vector<Term> terms() const;
    /// True if that changed any.
    bool change_terms(const std::function<void(Term& term)>& change);
    [[nodiscard]] std::string text() const;

    friend bool operator==(const Condition&, const Condition&) = default;
};

/// A group, with the file's own `senses` written out and each `not` on a term. Throws
/// `std::invalid_argument` if the text is no condition.
[[nodiscard]] Condition parse_condition(std::string_view text, const Keys& senses);

/// The same group with no empty or needless group in it.
[[nodiscard]] Condition simplified(Condition condition);

/// From its `when` or its `unless`.
[[nodiscard]] Condition condition_of(const Keys& row, const Keys& senses);
void set_condition(Keys& row, Condition condition);

}  // namespace content::workshop
