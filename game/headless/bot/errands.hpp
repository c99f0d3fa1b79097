#pragma once

#include <cstdint>

#include "game/headless/bot/situation.hpp"

namespace headless::bot {

/// What to do with no enemy on the screen: find one, or take a card, a drink and a door. `whim` settles the
/// free choices, so keep it the same throughout a room.
[[nodiscard]] Intent run_errands(const Situation& now, std::uint64_t whim);

}  // namespace headless::bot
