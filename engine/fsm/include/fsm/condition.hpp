#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <type_traits>

#include <fsm/detail/containers.hpp>
#include <fsm/names.hpp>

// A row's guard is a tree of conditions. This has the tree as data, and the words that write one in C++.

namespace fsm {

/// A named function, or two other conditions that are joined by `and` or by `or`.
struct Condition {
    enum class Form : std::uint8_t { named, both, either };

    Form form = Form::named;
    bool negated = false;
    bool takes_event = false;  ///< So it can be asked only while its row's event is delivered.
    std::string_view name{};   ///< With the braces, -Wextra lets an initializer leave it out.
    int first = none;          ///< Places in `Listing::conditions`.
    int second = none;

    /// Whether it is a name from `Description::guards`, which stands for `first`.
    [[nodiscard]] constexpr bool is_described() const { return form == Form::named && first != none; }
};

namespace detail {

/// Goes through a condition in the order written. Each name goes to `on_name(place, is_negated)`, and the
/// words and brackets round them go to `on_text`.
constexpr void spell(std::span<const Condition> all, int place, auto&& on_text, auto&& on_name,
                     bool inside_and = false, bool is_negated = false) {
    const Condition& condition = at(all, place);
    is_negated = is_negated != condition.negated;
    if (condition.negated) on_text("not ");
    if (condition.form == Condition::Form::named) return on_name(place, is_negated);

    const bool is_and = condition.form == Condition::Form::both;
    const bool in_brackets = condition.negated || (inside_and && !is_and);
    if (in_brackets) on_text("(");
    spell(all, condition.first, on_text, on_name, is_and, is_negated);
    on_text(is_and ? " and " : " or ");
    spell(all, condition.second, on_text, on_name, is_and, is_negated);
    if (in_brackets) on_text(")");
}

/// Such as "near and not (tired or hurt)", a piece at a time.
constexpr void spell(std::span<const Condition> all, int place, auto&& on_text) {
    spell(all, place, on_text, [&](int named, bool /*is_negated*/) { on_text(at(all, named).name); });
}

/// Makes a named function into a type, as a lambda already is, so that both inline alike.
template <auto Function>
struct Named {};

struct AnyTerm {
    bool negated = false;
};

template <class Type>
concept Term = std::is_base_of_v<AnyTerm, Type>;

template <class Callback>
struct NamedTerm : AnyTerm {
    std::string_view name;
};

template <class First, class Second>
struct JoinedTerms : AnyTerm {
    Condition::Form form;
    First first;
    Second second;
};

constexpr auto operator!(Term auto term) {
    term.negated = !term.negated;
    return term;
}

template <Term First, Term Second>
constexpr JoinedTerms<First, Second> operator&&(First first, Second second) {
    return {{}, Condition::Form::both, first, second};
}

template <Term First, Term Second>
constexpr JoinedTerms<First, Second> operator||(First first, Second second) {
    return {{}, Condition::Form::either, first, second};
}

}  // namespace detail

/// One part of a compiled guard: `when(fsm::holds<near>() or not fsm::holds<tired>())`.
template <auto Guard>
constexpr detail::NamedTerm<detail::Named<Guard>> holds() {
    return {{}, detail::value_name<Guard>()};
}

template <class Lambda>
constexpr detail::NamedTerm<Lambda> holds(std::string_view name, Lambda /*guard*/) {
    return {{}, name};
}

}  // namespace fsm
