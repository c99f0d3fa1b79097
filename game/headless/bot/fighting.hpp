#pragma once

#include "game/headless/bot/situation.hpp"

namespace headless::bot {

/// Walks at the nearest enemy on the screen, and swings when it is in reach. There must be one.
[[nodiscard]] Intent go_for_nearest(const Situation& now);

/// The same, with the Lance for those further off.
[[nodiscard]] Intent fight_with_lance(const Situation& now);

/// The wanted intent if it looks safe, or else the safe one that is most like it.
[[nodiscard]] Intent made_safe(const Situation& now, const Intent& wanted, const Hands& hands, int tick);

}  // namespace headless::bot
