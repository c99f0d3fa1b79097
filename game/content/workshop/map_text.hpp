#pragma once

#include <filesystem>
#include <string>

#include "game/content/assets.hpp"
#include "game/content/workshop/design.hpp"

// A design's room as a Tiled map. Whatever finds a fault throws `formats::InputError`.

namespace content::workshop {

/// Gives the design that map's ground, and all that is placed on it.
void take_map(Design& design, const std::filesystem::path& file, const Assets& assets);

[[nodiscard]] std::string map_text(const Design& design);

/// For a link. If the ground is one of the game's own, this only names it.
[[nodiscard]] std::string short_map_text(const Design& design, const Assets& assets);

/// The whole map for a short one. Any other stays as it is.
[[nodiscard]] std::string long_map_text(std::string text, const std::filesystem::path& name,
                                        const Assets& assets);

}  // namespace content::workshop
