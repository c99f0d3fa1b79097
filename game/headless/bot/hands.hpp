#pragma once

#include <array>
#include <optional>
#include <vector>

#include "engine/input/input.hpp"
#include "game/sim/basics/geometry.hpp"
#include "game/sim/hero/hero.hpp"

namespace headless::bot {

/// What to do with the keys until the next decision.
struct Intent {
    std::optional<sim::Direction> heading;
    std::optional<input::Action> tap;
};

/// Turns intents into presses and releases.
class Hands {
public:
    /// Whether that heading can be had now without a press that would count as a double tap.
    [[nodiscard]] bool can_steer(std::optional<sim::Direction> heading, const sim::Hero& hero, int now) const;

    /// A key that would make a double tap is left up.
    [[nodiscard]] std::vector<input::Change> perform(const Intent& intent, const sim::Hero& hero, int now);

private:
    [[nodiscard]] bool would_dash(input::Action key, const sim::Hero& hero, int now) const;

    static constexpr int long_ago = -1000;
    std::array<int, 4> pressed_at_{long_ago, long_ago, long_ago, long_ago};  ///< By direction key.
};

}  // namespace headless::bot
