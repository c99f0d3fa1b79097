#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/gfx/font.hpp"

namespace test {

/// A line for each text that leaves the screen, crosses the edge of a box, runs into another text, is cut
/// short, or has a letter that cannot be drawn or a placeholder that was not filled in. `whole_texts` are
/// those that end in an ellipsis of their own.
[[nodiscard]] std::vector<std::string> layout_faults(std::span<const gfx::LayoutLog::Entry> entries,
                                                     const gfx::Font& font,
                                                     const std::vector<std::string>& whole_texts = {});

}  // namespace test
