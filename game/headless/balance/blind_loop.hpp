#pragma once

#include <string>
#include <vector>

#include "game/headless/session.hpp"

namespace headless::balance {

/// Keys that are pressed round and round, whatever the screen shows.
struct BlindLoop {
    /// He holds a direction for a while, and taps some keys at the start of it.
    struct Step {
        sim::Direction direction{};
        int ticks = 1;
        std::vector<input::Action> taps;
    };

    std::vector<Step> steps;

    /// Such as "e 18 dash, s 18 dash attack".
    [[nodiscard]] std::string text() const;
};

/// A square of dashes, with that many on each side and that many ticks to each.
[[nodiscard]] BlindLoop dash_square(int dashes_a_side, int ticks, bool attacks);

/// A polygon or a wander, of any pace, with any keys.
[[nodiscard]] BlindLoop random_loop(sim::Random& random);

/// Plays until the game is decided, a room of a run is cleared or the ticks are spent.
void play_loop(Session& session, const BlindLoop& loop, int most_ticks);

}  // namespace headless::balance
