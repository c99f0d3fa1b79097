#pragma once

#include <map>
#include <string>
#include <vector>

#include <fsm/listing.hpp>
#include <glm/vec2.hpp>

#include "game/content/workshop/keys.hpp"
#include "game/sim/monsters/files/words.hpp"

namespace content::workshop {

/// What a row's `from` is if it leaves every state.
inline constexpr std::string_view any_state = "any";

/// A column and a line of the grid that a chart is drawn on.
using Seat = glm::ivec2;
inline constexpr int seat_lines = 3;
inline constexpr int most_seat_columns = 64;

struct State {
    std::string name;
    Keys keys;

    [[nodiscard]] Words children() const { return words_in(keys, "children"); }
    [[nodiscard]] bool is_a_box() const { return keys.contains("children"); }
    /// Whether its verb's name tells more than its own.
    [[nodiscard]] bool name_says_little() const {
        return (name == "move" || name == "attack") && verb() != nullptr;
    }
    [[nodiscard]] bool is_dead() const { return name == "dead"; }
    /// The first part of its numbers' names.
    [[nodiscard]] std::string prefix() const { return keys.contains("key") ? word_in(keys, "key") : name; }
    /// Null if it has none.
    [[nodiscard]] const sim::files::Verb* verb() const;

    friend bool operator==(const State&, const State&) = default;
};

/// A monster file while it is being edited. It may have mistakes, but every state that it names is there, no
/// state lies in two others or in itself, and every condition can be read.
struct Kind {
    std::string name;
    Keys top;
    Keys senses;
    std::vector<State> states;                       ///< It starts in the first.
    std::vector<Keys> rows;                          ///< Each is one arrow, so it has one `from`.
    std::map<std::string, Seat, std::less<>> seats;  ///< By state, and for `any_state`. Some may lack one.

    // These give `fsm::none` if there is no such state.
    [[nodiscard]] int place_of(std::string_view state) const;
    [[nodiscard]] int parent_of(int state) const;
    [[nodiscard]] int source_of(int row) const { return place_of(word_in(rows.at(row), "from")); }
    [[nodiscard]] int target_of(int row) const { return place_of(word_in(rows.at(row), "to")); }

    [[nodiscard]] fsm::History history_of(int row) const;
    /// Whether that is the state itself, or one that it lies in.
    [[nodiscard]] bool holds(int outer, int state) const;
    /// Whether the row is tried in that state.
    [[nodiscard]] bool leaves(int row, int state) const;
    /// Whether it is the first of its box, or else the one that holds the start.
    [[nodiscard]] bool is_first(int state) const;
    /// Of a puzzle. Only a monster has the state `dead`.
    [[nodiscard]] bool is_an_actor() const { return place_of("dead") == fsm::none; }
    /// Whether its puzzle shows its chart.
    /// What its maker calls it, in any letters. Empty if its name will do.
    [[nodiscard]] std::string title() const { return word_in(top, "title"); }
    [[nodiscard]] bool is_shown() const { return !top.contains("shown") || flag_in(top, "shown"); }
    [[nodiscard]] int state_count() const { return static_cast<int>(states.size()); }
    [[nodiscard]] int row_count() const { return static_cast<int>(rows.size()); }

    friend bool operator==(const Kind&, const Kind&) = default;
};

/// Of a movement or an attack. Null if there is none of that name.
[[nodiscard]] const sim::files::Verb* find_verb(std::string_view name);
[[nodiscard]] const sim::files::Sense* find_sense(std::string_view name);

}  // namespace content::workshop
