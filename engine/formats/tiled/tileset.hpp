#pragma once

#include "engine/formats/tiled/reading.hpp"

namespace formats::tiled {

[[nodiscard]] Tileset read_embedded_tileset(const Node& node, Reading& reading);
[[nodiscard]] Tileset read_external_tileset(const std::filesystem::path& file, Reading& reading);

}  // namespace formats::tiled
