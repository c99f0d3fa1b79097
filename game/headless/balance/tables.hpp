#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "game/sim/dungeon/rules.hpp"

// The figures of the game's balance. Each function plays, and prints a Markdown table a line at a time.

namespace headless::balance {

struct Study {
    std::shared_ptr<const sim::Rules> rules;  ///< With a run's rooms, or for `print_loops` Horde's hall too.
    std::uint64_t first_seed = 1;
    int runs = 1;
    std::string only;  ///< Styles, cards, grafts and attacks are left out unless their names hold this text.
    std::function<void(std::string_view line)> print;

    [[nodiscard]] bool wants(std::string_view name) const {
        return name.find(only) != std::string_view::npos;
    }
};

/// Fights, bosses, wins and deaths, for each style of bot.
void print_runs(const Study& study);

// What each is worth to a bot that is given it at the start, against the same seeds without it.
void print_cards(const Study& study);
void print_grafts(const Study& study);

/// What a fight costs when one of a pack has been given an attack: for each attack, in each host.
void print_trades(const Study& study);
/// How long keys that are pressed in a loop, with eyes shut, last in Horde and against the bosses.
void print_loops(const Study& study);

}  // namespace headless::balance
