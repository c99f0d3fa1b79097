#pragma once

#include "game/content/room_file.hpp"
#include "game/sim/world/tuning.hpp"

// What Tiled can say in a map and a room has no use for. None of it stops the game.

namespace content {

/// Of the map's class, its layers, its tilesets and the tiles in its layers.
void warn_of_unused_settings(const RoomFile& room, const formats::Reporter& reporter);

/// Of an object that only marks a place, such as a spawn or a door. `kind` is its class.
void warn_of_unused_looks(const formats::TiledMap& map, const formats::Layer& layer,
                          const formats::MapObject& object, std::string_view kind,
                          const formats::Reporter& reporter);

/// Warns of each enemy and each door that the hero cannot walk up to from where he starts, and of each
/// spawn whose class, marks or group do not suit its kind.
void warn_of_missing_ways(const RoomFile& room, const sim::Tuning& tuning, formats::Reporter reporter);

}  // namespace content
