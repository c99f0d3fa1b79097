#pragma once

#include "engine/formats/tiled/reading.hpp"

namespace formats::tiled {

/// Decodes a tile layer's data, or joins its chunks. The gids are not yet checked against the tilesets.
[[nodiscard]] TileLayer read_tile_layer(const Node& layer, bool infinite, Reading& reading);

/// The box round both. Throws an error at `where` if that is larger than a map may be.
[[nodiscard]] Area widened(Area area, Area other, const Node& where);

}  // namespace formats::tiled
