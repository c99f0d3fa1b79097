#pragma once

#include <vector>

#include "game/sim/scene/actor.hpp"
#include "game/view/picture/hud/action_badge.hpp"

// What cuts, trades and bosses have made of one monster's chart.

namespace view::insight {

/// A state that does not hold its own attack now.
struct Holding {
    int state;
    sim::Move move;
    BadgeRing ring;  ///< `threat` if it came by a boss's swap.
    int ticks_lost;  ///< Until it grows back.
};

struct Holdings {
    Holdings() = default;
    /// Empty unless it is a monster.
    explicit Holdings(const sim::Actor& actor);

    std::vector<Holding> states;
    std::vector<int> undrawn_rows;  ///< They answer habits that it has not learnt.
};

/// A line for each state, over the room and just above the lower panel.
void draw_holdings(const Widgets& widgets, const fsm::Listing& chart, const Holdings& holdings);

}  // namespace view::insight
