#pragma once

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
};

enum class ArrowLook : std::uint8_t {
    plain,
    faint,    ///< For those that matter less just now.
    lit,      ///< It has just been taken.
    undrawn,  ///< Dashed: it is not in the chart yet.
};

struct Arrow {
    int from = 0;  ///< Places in `Chart::states`.
    int to = 0;
    std::string condition;
    ArrowLook look = ArrowLook::plain;
    float drawn = 1;             ///< The share of its length that shows. The condition appears with it.
    std::optional<float> spark;  ///< Where a spark is on it, from 0 to 1.
};

struct Chart {
    std::vector<State> states;  ///< The first tends to lie on the left.
    std::vector<Arrow> arrows;
    BadgeSize size = BadgeSize::full;
};

}  // namespace view::charts
