#pragma once

#include <bit>
#include <cstdint>

namespace fsm {

/// Stands for no state, or no row.
inline constexpr int none = -1;

/// A set of small numbers, in the 64-bit words that are listed. A `for` loop visits them from the lowest up.
template <int... Word>
class BasicSet {
    static constexpr int words = sizeof...(Word);

public:
    static constexpr int capacity = 64 * words;

    class Iterator;
    struct End {};

    constexpr BasicSet() = default;

    /// From the bits of the members below 64.
    constexpr explicit BasicSet(std::uint64_t bits) : words_{bits} {}

    /// A smaller set leaves out the members that it cannot hold.
    template <int... Other>
    constexpr explicit(sizeof...(Other) > words) BasicSet(const BasicSet<Other...>& other)
        : words_{other.bits(Word)...} {}

    [[nodiscard]] static constexpr BasicSet of(auto... member) {
        BasicSet set;
        (set.add(static_cast<int>(member)), ...);
        return set;
    }

    constexpr void add(int member) {
        words_[words > 1 ? member >> 6 : 0] |= std::uint64_t{1} << (member & 63);
    }
    constexpr void remove(int member) {
        words_[words > 1 ? member >> 6 : 0] &= ~(std::uint64_t{1} << (member & 63));
    }

    [[nodiscard]] constexpr bool has(int member) const {
        return ((words_[words > 1 ? member >> 6 : 0] >> (member & 63)) & 1U) != 0;
    }
    [[nodiscard]] constexpr bool meets(const BasicSet& other) const {
        return ((words_[Word] & other.words_[Word]) | ...) != 0;
    }
    [[nodiscard]] constexpr bool empty() const { return (words_[Word] | ...) == 0; }
    [[nodiscard]] constexpr int size() const { return (std::popcount(words_[Word]) + ...); }

    [[nodiscard]] constexpr int lowest() const {
        int found = none;
        (void)((words_[Word] != 0 && (found = 64 * Word + std::countr_zero(words_[Word]), true)) || ...);
        return found;
    }

    [[nodiscard]] constexpr int highest() const {
        int found = none;
        ((found = words_[Word] != 0 ? 64 * Word + 63 - std::countl_zero(words_[Word]) : found), ...);
        return found;
    }

    /// The bits of the 64 members from `64 * word` on.
    [[nodiscard]] constexpr std::uint64_t bits(int word = 0) const { return word < words ? words_[word] : 0; }

    /// How many members are lower than this one.
    [[nodiscard]] constexpr int count_below(int member) const {
        const int last = words > 1 ? member >> 6 : 0;
        return std::popcount(words_[last] & ((std::uint64_t{1} << (member & 63)) - 1)) +
               ((Word < last ? std::popcount(words_[Word]) : 0) + ...);
    }

    [[nodiscard]] constexpr Iterator begin() const { return Iterator{*this}; }
    [[nodiscard]] static constexpr End end() { return {}; }

    constexpr BasicSet& operator|=(const BasicSet& other) {
        return ((words_[Word] |= other.words_[Word]), ...), *this;
    }
    constexpr BasicSet& operator&=(const BasicSet& other) {
        return ((words_[Word] &= other.words_[Word]), ...), *this;
    }
    constexpr BasicSet& operator-=(const BasicSet& other) {
        return ((words_[Word] &= ~other.words_[Word]), ...), *this;
    }
    friend constexpr BasicSet operator|(BasicSet one, const BasicSet& other) {
        return ((one.words_[Word] |= other.words_[Word]), ...), one;
    }
    friend constexpr BasicSet operator&(BasicSet one, const BasicSet& other) {
        return ((one.words_[Word] &= other.words_[Word]), ...), one;
    }
    friend constexpr BasicSet operator-(BasicSet one, const BasicSet& other) {
        return ((one.words_[Word] &= ~other.words_[Word]), ...), one;
    }
    friend constexpr bool operator==(const BasicSet& one, const BasicSet& other) {
        return ((one.words_[Word] == other.words_[Word]) && ...);
    }

private:
    std::uint64_t words_[words]{};  // A plain array, since the compiler runs `std::array` slowly.
};

template <int... Word>
class BasicSet<Word...>::Iterator {
public:
    constexpr explicit Iterator(const BasicSet& set) : rest_{set} {
        if constexpr (words > 1) skip_empty_words();
    }

    constexpr int operator*() const { return (words > 1 ? first_ : 0) + std::countr_zero(rest_.words_[0]); }
    constexpr void operator++() {
        rest_.words_[0] &= rest_.words_[0] - 1;
        if constexpr (words > 1) skip_empty_words();
    }
    constexpr bool operator==(End /*end*/) const { return rest_.words_[0] == 0; }

private:
    /// It moves the words down, and never indexes them by a variable, so that they can stay in registers.
    constexpr void skip_empty_words() {
        while (rest_.words_[0] == 0 && !rest_.empty()) {
            ((rest_.words_[Word] = rest_.bits(Word + 1)), ...);
            first_ += 64;
        }
    }

    BasicSet rest_;
    int first_ = 0;  ///< The member that the lowest bit stands for.
};

/// A set of states, by number.
using Set = BasicSet<0, 1, 2, 3>;

/// A set of tags or events. A chart whose states are an enum works with these inside, since they are faster.
using SmallSet = BasicSet<0>;

// The limits of a run-time chart that names its own states, and of a chart whose states are an enum.

inline constexpr int max_states = Set::capacity;
inline constexpr int max_rows = 1024;
inline constexpr int max_enum_states = SmallSet::capacity;
inline constexpr int max_enum_rows = 128;

}  // namespace fsm
