#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include <fsm/description.hpp>

#include "game/content/monsters/monster_text.hpp"
#include "game/content/puzzles/editable.hpp"
#include "game/sim/dungeon/room_plan.hpp"

// A puzzle as its files give it. assets/puzzles/README.md describes them.
namespace content::puzzles {

inline constexpr int most_edits = 3;
inline constexpr int most_charts = 4;
inline constexpr int most_states = 5;
inline constexpr int most_arrows = 8;

/// What a state does. It takes its name along when it is moved.
struct Action {
    std::string name;
    monsters::Table keys;
};

/// A kind of actor. All of one kind share a chart.
struct Actor {
    struct State {
        bool is_locked = false;
        std::vector<fsm::History> histories;  ///< Of one with children: the ways in that it offers.
    };

    struct Row {
        bool arrow_is_locked = false;
        bool condition_is_locked = false;
    };

    monsters::MonsterText text;  ///< As written, with what `common.toml` gives it.
    /// Its shape. A state's `update` is the key of its action in the puzzle, and a row's `when` that of its
    /// condition.
    fsm::Description chart;
    std::vector<State> states;
    std::vector<Row> rows;
    /// Where its states are drawn: names in lines and columns, with "." for a gap. Empty leaves it to a
    /// search.
    std::vector<std::vector<std::string>> layout;

    [[nodiscard]] const std::string& name() const { return chart.name; }
};

/// What the map of chapters needs.
struct Heading {
    std::string name;
    std::filesystem::path file;
    int chapter = 0;  ///< 0 for one that is in none.
    int number = 0;
    // A text such as `puzzle.NAME.title` takes the place of each of these.
    std::string title;
    std::string goal;
    std::string note;     ///< What is new in it, shown as it opens.
    std::string failure;  ///< What `lose` means.
    std::array<std::string, 2> hints;
    std::string term;  ///< What programmers call its idea.
    std::string idea;
};

struct Puzzle : Heading {
    int allowed = 1;
    int ticks = 0;
    int beat_ticks = 1;
    std::vector<Actor> actors;  ///< Those whose charts are shown.
    std::vector<Actor> pieces;  ///< The others, and last the goal.
    std::map<std::string, Action, std::less<>> actions;
    std::map<std::string, monsters::Table, std::less<>> conditions;
    sim::RoomPlan plan;
    sim::Numbers numbers;  ///< In place of the run's.
};

}  // namespace content::puzzles
