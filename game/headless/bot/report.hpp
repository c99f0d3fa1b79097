#pragma once

#include <string>

#include "game/headless/bot/playthrough.hpp"

// One line about a run that has ended, with its line break.

namespace headless {

[[nodiscard]] std::string text_report(const Playthrough& run, const Session& session);
[[nodiscard]] std::string json_report(const Playthrough& run, const Session& session);

}  // namespace headless
