#pragma once

#include <optional>
#include <string>

#include "game/content/catalogue.hpp"
#include "game/screens/play/running_game.hpp"

namespace screens {

/// What killed the hero. It holds names, so it can outlive the room.
struct Death {
    int tick = 0;            ///< On the game's timeline.
    std::string_view cause;  ///< The key of its text. Empty if the cause is unknown.
    std::string move;
    std::string sender;  ///< The kind that sent the echo.
};

/// None unless he died in the tick that the game has just run.
[[nodiscard]] std::optional<Death> death_in_last_tick(const RunningGame& game);

/// Such as "Slain by the Brute's slam."
[[nodiscard]] std::string explain(const Death& death, const sim::Roster& roster,
                                  const content::Catalogue& catalogue);

}  // namespace screens
