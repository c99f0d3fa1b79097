#pragma once

#include "game/screens/editor/code_page.hpp"
#include "game/screens/puzzles/attempt.hpp"

namespace screens {

/// Each of a puzzle's charts as a monster file and as C++. Those that were edited come first.
[[nodiscard]] std::vector<CodePage::Listing> listings_of(const Attempt& attempt);

}  // namespace screens
