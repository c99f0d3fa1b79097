#pragma once

#include <array>
#include <chrono>
#include <memory>
#include <string>
#include <vector>

#include <rapidcheck.h>

#include "tests/unit/fsm/probe.hpp"

// Descriptions of any shape, drawn by chance. They name the actions "enter", "exit", "meddle" and "step", the
// guards "heads", "tails" and "old", the quantity "a_while" and the coroutine "pause".

namespace fsm_test {

template <class Features>
std::vector<fsm::StateDescription> draw_states(Dice& dice) {
    std::vector<fsm::StateDescription> states(4 + dice.below(14));
    for (int number = 0; number < std::ssize(states); ++number) {
        fsm::StateDescription& state = states[number];
        state = {.name = std::to_string(number), .enter = "enter", .exit = "exit"};
        state.update = std::array{"", "meddle", "step"}[dice.below(3)];
        if (Features::coroutines && dice.below(4) == 0) state.coroutine = "pause";
        if (dice.below(6) == 0) state.defer = {"Ping"};
        if (Features::regions && dice.below(3) == 0)
            state.suspends = {std::to_string(dice.below(static_cast<int>(states.size())))};
        state.pass_through = dice.below(8) == 0;
        state.ends_parent = dice.below(4) == 0;
        if (number == 0 || dice.below(Features::regions ? 6 : 3) == 0) continue;
        fsm::StateDescription& parent = states[dice.below(number)];
        const bool as_region =
            Features::regions && parent.children.empty() && (!parent.regions.empty() || dice.below(2) == 0);
        auto& siblings = as_region ? parent.regions : parent.children;
        siblings.insert(dice.below(2) == 0 ? siblings.begin() : siblings.end(), state.name);
    }
    return states;
}

inline std::string draw_guard(Dice& dice) {
    return std::array{"",
                      "",
                      "heads",
                      "heads",
                      "not tails",
                      "old",
                      "heads and not tails",
                      "tails and (old or heads)",
                      "not likely"}[dice.below(9)];
}

template <class Features>
fsm::RowDescription draw_row(Dice& dice, int state_count) {
    const auto state = [&] { return std::to_string(dice.below(state_count + 1)); };
    const std::vector<std::string> causes{"", "", "", "", "Ping", "Ping", "done", "request"};
    fsm::RowDescription row{.reenter = dice.below(4) == 0, .on = causes[dice.below(8)], .action = "meddle"};
    for (int sources = (dice.below(7) + 4) / 5; sources > 0; --sources) row.from.push_back(state());
    if (dice.below(5) == 0) row.except = {state()};
    if (dice.below(8) > 0) row.to = state();
    if (dice.below(4) == 0) row.history = static_cast<fsm::History>(dice.below(3));
    if (dice.below(3) == 0) {
        fsm::Quantity& length = row.to.empty() && dice.below(2) == 0 ? row.every : row.after;
        length = dice.below(4) == 0 ? fsm::Quantity{"a_while"} : dice.below(5);
        if (Features::durations && dice.below(3) > 0) length = std::chrono::milliseconds{dice.below(20)};
    }
    row.when = draw_guard(dice);
    if (dice.below(6) == 0) row.weight = dice.below(4) - 1;
    return row;
}

/// Mends what each mistake points to, until none is left.
template <class Chart>
std::shared_ptr<const Chart> draw_chart(Dice& dice, const typename Chart::Vocabulary& words) {
    using Features = typename Chart::Features;
    fsm::Description description{.states = draw_states<Features>(dice)};
    description.guards = {{"likely", "not heads or tails"}};
    if (dice.below(3) == 0) description.events = {{"Ping", 3}};
    for (int row = 0; row < 28; ++row)
        description.rows.push_back(draw_row<Features>(dice, static_cast<int>(description.states.size())));
    for (int attempt = 0; attempt < 100; ++attempt) {
        const auto [chart, mistake] = Chart::build(description, words);
        if (chart) return chart;
        if (mistake.row != fsm::none) {
            description.rows.erase(description.rows.begin() + mistake.row);
            continue;
        }
        fsm::StateDescription& state = description.states.at(mistake.state);
        state = {state.name, state.children, state.regions, state.enter, state.update, "", state.exit};
    }
    RC_FAIL("a mistake points to the wrong place");
}

/// Some of these are refused.
inline fsm::Edit draw_edit(Dice& dice, const fsm::Listing& chart) {
    const int row = dice.below(chart.row_count() + 1);
    const std::string state = std::to_string(dice.below(chart.state_count()));
    switch (dice.below(5)) {
        case 0:
            return fsm::SetAction{.state = state, .update = std::array{"", "meddle", "step"}[dice.below(3)]};
        case 1: return fsm::SetAction{.state = state, .coroutine = dice.below(2) == 0 ? "pause" : ""};
        case 2: return fsm::SetTarget{row, state, static_cast<fsm::History>(dice.below(5) / 2)};
        case 3: return fsm::SetGuard{row, draw_guard(dice)};
        default: return fsm::MoveRow{row, dice.below(chart.row_count() + 1) - 1};
    }
}

/// An actor for those charts that writes down each callback. Its guards roll its dice, so one that is asked
/// twice or not at all shows.
struct Diarist {
    mutable Dice dice;
    std::string log;
};

template <class Chart>
typename Chart::Vocabulary diarist_words() {
    using Self = typename Chart::Self;
    typename Chart::Vocabulary words;
    for (const std::string name : {"enter", "exit", "meddle"}) {
        words.action(name, [name](Diarist& actor, Self& self) {
            actor.log += name + std::to_string(self.ticks()) + ' ';
            if (actor.dice.below(12) == 0) self.raise(Ping{});
        });
    }
    words.action("step", [](Diarist& actor) { actor.log += "step "; });
    words.guard("heads", [](const Diarist& actor) { return actor.dice.below(4) == 0; });
    words.guard("tails", [](const Diarist& actor) { return actor.dice.below(4) > 0; });
    words.guard("old", [](const Diarist& /*actor*/, const Self& self) { return self.ticks() % 4 == 3; });
    words.quantity("a_while", [](const Diarist& actor) { return 2 + actor.dice.below(3); });
    words.chance([](Diarist& actor, int total) { return actor.dice.below(total); });
    words.unhandled([](Diarist& actor) { actor.log += "dropped "; });
    return words;
}

}  // namespace fsm_test
