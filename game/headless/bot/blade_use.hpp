#pragma once

#include <cstdint>

#include "game/headless/bot/situation.hpp"

namespace headless::bot {

/// What a bot that cuts does with a full blade. They are alike in all else.
enum class BladeUse : std::uint8_t {
    throws,   ///< It never trades.
    keeps,    ///< It never throws, and cuts whatever comes.
    chooses,  ///< It reads the preview on the floor.
};

/// Whether it would stand in that tell to cut it.
[[nodiscard]] bool wants_to_cut(BladeUse use, const Sight& sight, const sim::Hero& hero, const Danger& tell);
/// Whether it throws what the blade holds now. `held_ticks` is for how long it has held that.
[[nodiscard]] bool wants_to_throw(BladeUse use, const Situation& now, int held_ticks);

}  // namespace headless::bot
