#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/view/picture/hud/action_badge.hpp"

// A chart as a player sees it. It is a plain value: `arrange` finds where its parts lie, and `paint` draws
// it. Looks may change from one frame to the next, with no need to arrange it again.

namespace view::charts {

struct State {
    std::optional<sim::Move> action;  ///< Any state of any kind. With none, the badge is empty.
    std::string name;
    BadgeRing ring = BadgeRing::plain;
    bool is_current = false;  ///< It glows.
    float clock = 0;          ///< The share of a wait that is left, shown as a pale sector over the badge.
    int opacity = 255;
    int parent = fsm::none;   ///< A state that has children is a box round them, and has no badge.
    bool is_initial = false;  ///< Of the chart or of its parent. It has a dot.
    bool is_any = false;      ///< It stands for any state.
    bool is_locked = false;
    bool has_a_mistake = false;
    std::string picture;  ///< A clip of the sheet of actions, for a state that is in no kind yet.
    std::vector<fsm::History> histories;  ///< Of a box: those that an arrow could point to.
};

/// What an editor lets the player do with a part.
enum class Grip : std::uint8_t {
    none,
    locked,
    open,
    changed,
};

enum class ArrowLook : std::uint8_t {
    plain,
    faint,    ///< For those that matter less just now.
    lit,      ///< It has just been taken.
    undrawn,  ///< Dashed: it is not in the chart yet.
    wrong,
    hidden,  ///< It has no line, and no place for words.
};

struct Arrow {
    int from = 0;  ///< Places in `Chart::states`.
    int to = 0;
    std::string condition;
    ArrowLook look = ArrowLook::plain;
    float drawn = 1;             ///< The share of its length that shows. The condition appears with it.
    std::optional<float> spark;  ///< Where a spark is on it, from 0 to 1.
    fsm::History history = fsm::History::forget;  ///< Shown as H or H* at its head.
    Grip grip = Grip::none;
    Grip condition_grip = Grip::none;
    std::optional<bool> holds;  ///< Whether its condition is true now, if that is being asked.
};

struct Chart {
    std::vector<State> states;  ///< The first tends to lie on the left.
    std::vector<Arrow> arrows;
    BadgeSize size = BadgeSize::full;
    bool keeps_all_words = false;  ///< Even a condition that has no clear place is shown.
    bool is_crowded = false;       ///< Each name goes below its state.

    [[nodiscard]] bool is_a_box(int state) const {
        return std::ranges::count(states, state, &State::parent) > 0;
    }
    /// Whether that is the state itself, or a box round it.
    [[nodiscard]] bool holds(int outer, int state) const {
        return state != fsm::none && (state == outer || holds(outer, states[state].parent));
    }
};

}  // namespace view::charts
