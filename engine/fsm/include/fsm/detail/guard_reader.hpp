#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include <fsm/condition.hpp>
#include <fsm/description.hpp>

namespace fsm {

/// The most names, brackets and `not`s in one guard of a description.
inline constexpr int max_guard_size = 256;

namespace detail {

/// Reads such as "near and not (tired or hurt)". `not` binds most tightly, and `or` least. A name may have
/// spaces, and brackets after it, as in "within(3)". The names point into the text.
class GuardReader {
public:
    GuardReader(std::string_view text, std::span<const GuardDescription> described,
                std::vector<Condition>& conditions)
        : rest_{text}, described_{described}, conditions_{conditions} {}

    /// Gives the place of the whole condition, which is of no use after a `problem`.
    int read() {
        const int whole = read_joined(Condition::Form::either);
        if (!peek().empty()) refuse(peek() == ")" ? "a bracket was not opened" : "`and` or `or` is missing");
        return whole;
    }

    std::string_view problem;

private:
    static constexpr std::string_view blanks = " \t\r\n";

    static bool is_keyword(std::string_view word) { return word == "and" || word == "or" || word == "not"; }
    static bool is_in_a_name(std::string_view word) {
        return !word.empty() && word != "(" && word != ")" && !is_keyword(word);
    }

    void refuse(std::string_view cause) {
        if (problem.empty()) problem = cause;
        rest_ = {};
    }

    /// The next word or bracket.
    std::string_view peek() {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(blanks), rest_.size()));
        if (rest_.starts_with('(') || rest_.starts_with(')')) return rest_.substr(0, 1);
        return rest_.substr(0, word_length());
    }

    /// A word ends with its first pair of brackets, if it has one.
    [[nodiscard]] std::size_t word_length() const {
        std::size_t end = 0;
        for (int depth = 0; end < rest_.size(); ++end) {
            const char letter = rest_[end];
            const bool ends_word = letter == ')' || blanks.find(letter) != std::string_view::npos ||
                                   (letter == '(' && is_keyword(rest_.substr(0, end)));
            if (depth == 0 && ends_word) break;
            if (letter == '(') ++depth;
            if (letter == ')' && --depth == 0) return end + 1;
        }
        return end;
    }

    bool skip(std::string_view word) {
        if (peek() != word) return false;
        rest_.remove_prefix(word.size());
        return true;
    }

    int add(const Condition& condition) {
        conditions_.push_back(condition);
        return static_cast<int>(conditions_.size()) - 1;
    }

    int read_joined(Condition::Form form) {
        const bool is_or = form == Condition::Form::either;
        const auto read_part = [&] { return is_or ? read_joined(Condition::Form::both) : read_one(); };
        int whole = read_part();
        while (skip(is_or ? "or" : "and")) whole = add({.form = form, .first = whole, .second = read_part()});
        return whole;
    }

    int read_one() {
        if (++size_ > max_guard_size) refuse("it has more than 256 parts");
        if (skip("not")) {
            const int place = read_one();
            at(conditions_, place).negated = !at(conditions_, place).negated;
            return place;
        }
        if (skip("(")) {
            const int place = read_joined(Condition::Form::either);
            if (!skip(")")) refuse("a bracket is not closed");
            return place;
        }
        if (!is_in_a_name(peek())) refuse("a name is missing");
        const std::string_view from_name = rest_;
        std::size_t length = 0;
        while (is_in_a_name(peek()) || peek() == "(") {
            rest_.remove_prefix(word_length());
            length = from_name.size() - rest_.size();
        }
        const std::string_view name = from_name.substr(0, length);
        return add({.name = name, .first = read_meaning(name)});
    }

    /// `none` for a function. A name that is written in terms of itself has too many parts.
    int read_meaning(std::string_view name) {
        const auto found = std::ranges::find(described_, name, &GuardDescription::name);
        if (found == described_.end() || !problem.empty()) return none;
        const std::string_view after = std::exchange(rest_, found->when);
        const int whole = read();
        if (problem.empty()) rest_ = after;
        return whole;
    }

    std::string_view rest_;
    std::span<const GuardDescription> described_;
    std::vector<Condition>& conditions_;
    int size_ = 0;
};

}  // namespace detail
}  // namespace fsm
