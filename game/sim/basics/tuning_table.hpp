#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace sim {

/// Tuning values by key. A flag is 0 or 1.
using Numbers = std::map<std::string, double, std::less<>>;

/// The values that a key may have.
struct Range {
    double least = 0;
    double most = 1;
    bool zero_is_off = false;  ///< 0 is allowed too, though it is below `least`.
};

/// No warning is shorter. A player needs this long to see one and get away.
inline constexpr int least_tell_ticks = 20;

/// One tuning value: what it is called, where it lives and what it may be.
struct TuningKey : Range {
    std::string name;  ///< Such as "hero.double_tap_ticks".
    std::variant<int*, float*, bool*> place;
    // Only an enchantment's keys have these. The others have theirs in the tuning files.
    std::optional<double> usual;
    std::string_view help;

    [[nodiscard]] double value() const {
        return std::visit([](const auto* stored) { return static_cast<double>(*stored); }, place);
    }
};

/// The base of a struct of tuning values. Each member names its key and range where it is declared, as in
/// `int damage = key(damage, "damage", any_damage)`. Loading, `set` and `check` all use the resulting list.
class TuningTable {
public:
    static constexpr Range any_damage{0, 100'000};
    static constexpr Range any_health{1, 100'000};
    static constexpr Range any_ticks{0, 36'000};
    static constexpr Range some_ticks{1, any_ticks.most};
    static constexpr Range fair_ticks{least_tell_ticks, any_ticks.most};
    static constexpr Range any_metres{0, 1000};
    static constexpr Range any_speed{0, 100};

    /// The keys point into the struct, so it must stay where it is built.
    explicit TuningTable(std::vector<TuningKey>& keys, std::string prefix = {})
        : keys_{&keys}, prefix_{std::move(prefix)} {}

    /// Gives the member its first value.
    template <class Number>
    Number key(Number& member, std::string_view name, const Range& range = {},
               std::optional<double> usual = {}, std::string_view help = {}) const {
        keys_->push_back({range, prefix_ + std::string{name}, &member, usual, help});
        return static_cast<Number>(usual.value_or(0));
    }

    /// For a struct within this one, whose keys begin with that name.
    [[nodiscard]] TuningTable table(std::string_view name) const {
        return TuningTable{*keys_, prefix_ + std::string{name} + '.'};
    }

private:
    std::vector<TuningKey>* keys_;
    std::string prefix_;
};

}  // namespace sim
