#pragma once

#include <functional>
#include <string>

#include "game/content/workshop/condition.hpp"
#include "game/screens/workshop/bench.hpp"

// What the panel's sheets are made of.

namespace screens {

/// One table of a design.
struct Where {
    enum Part : std::uint8_t { top, state, row, puzzle };

    Part part{};
    int number = 0;  ///< Of a state or a row.
};

[[nodiscard]] content::workshop::Keys& keys_at(content::workshop::Design& design, const std::string& kind,
                                               Where where);
/// In the kind that is on show, with all that a puzzle gives it.
[[nodiscard]] const content::workshop::Keys& keys_at(const Bench& bench, Where where);
bool edit_keys(Bench& bench, Where where, const std::function<void(content::workshop::Keys& keys)>& change);

/// That of a row, or one of a puzzle's goal.
struct ConditionPlace {
    Where where;
    std::string key;  ///< `win` or `lose`. Empty for a row.
};

[[nodiscard]] content::workshop::Condition condition_at(const Bench& bench, const ConditionPlace& place);
void change_condition(content::workshop::Design& design, const std::string& kind, const ConditionPlace& place,
                      const std::function<void(content::workshop::Condition& whole)>& change);

/// Ticks are shown and typed as seconds.
enum class Unit : std::uint8_t { none, metres, ticks, degrees, percent };

[[nodiscard]] std::string amount_words(const content::Catalogue& catalogue, double amount, Unit unit);
/// As a file has it.
[[nodiscard]] std::string number_text(double number);
[[nodiscard]] Unit unit_of(sim::files::Parameter parameter);

struct Amount {
    double value = 0;
    sim::files::Limits limits;
    Unit unit = Unit::none;
};

/// Builds a sheet line by line. A line's `key` is a text, and `KEY.help` is its help. Each gives the new
/// line.
class Lines {
public:
    Lines(Bench& bench, std::string title) : bench_{bench}, sheet_{std::move(title)} {}

    MenuItem& add(std::string_view key, std::function<void()> choose, std::string value = {});
    /// It opens another sheet.
    MenuItem& link(std::string_view key, Panel::SheetMaker next, std::string value = {});
    MenuItem& toggle(std::string_view key, bool is_on, std::function<void(bool)> set);
    /// The same for a flag of that table.
    MenuItem& flag(std::string_view key, Where where, const std::string& name);
    /// Left and right step it, and choosing it lets the player type it.
    MenuItem& number(std::string_view key, Amount amount, std::function<void(double)> set);
    /// The same for a number of that table.
    MenuItem& number(std::string_view key, Amount amount, Where where, const std::string& name);
    /// Left and right go round the choices.
    MenuItem& cycle(std::string_view key, const content::workshop::Words& choices, const std::string& current,
                    std::string shown, std::function<void(const std::string&)> set);
    /// Choosing it lets the player type a name. `accept` gives what is wrong with a good one, if anything.
    MenuItem& name(std::string_view key, const std::string& current,
                   std::function<std::string(const std::string&)> accept);

    [[nodiscard]] Sheet& sheet() { return sheet_; }
    [[nodiscard]] Sheet take() { return std::move(sheet_); }

private:
    Bench& bench_;
    Sheet sheet_;
};

}  // namespace screens
