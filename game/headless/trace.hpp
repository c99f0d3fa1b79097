#pragma once

#include <string>

#include "game/headless/session.hpp"

namespace headless {

/// The line of JSON for the tick that has just run, with its line break.
[[nodiscard]] std::string trace_line(const Session& session);

}  // namespace headless
