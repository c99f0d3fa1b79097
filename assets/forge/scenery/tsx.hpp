#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace scenery {

/// The element that makes a tile play the tiles `ids` in a loop.
[[nodiscard]] std::string animation_element(std::span<const int> ids, int frame_ms);

/// Writes NAME.tsx: a tileset element with further `attributes`, round `elements`.
void write_tsx(const std::filesystem::path& folder, std::string_view name, std::string_view attributes,
               std::string_view elements);

}  // namespace scenery
