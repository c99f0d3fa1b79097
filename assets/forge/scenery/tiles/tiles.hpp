#pragma once

#include "assets/forge/scenery/theme.hpp"
#include "assets/forge/scenery/tiles/tile_sheet.hpp"

namespace scenery {

/// Tiles change on multiples of one beat, so that the game repaints the ground as seldom as it can.
inline constexpr int tile_beat_ms = 90;

/// Paving, inlay, carpet, mosaics and the entrance stairs.
void add_floors(TileSheet& sheet, const Theme& theme);
/// Wall faces and tops, and the shade at their feet.
void add_walls(TileSheet& sheet, const Theme& theme);
/// Water or lava, pits, their banks, and bridges.
void add_pools(TileSheet& sheet, const Theme& theme);
/// What is laid over a wall's face: pilasters, windows, niches, ivy, spouts.
void add_wall_features(TileSheet& sheet, const Theme& theme);
/// What is laid over the floor: moss or ash, cracks, rubble, bones.
void add_decals(TileSheet& sheet, const Theme& theme);

// The foundry is a second sheet for the vault.

/// Plating, gratings, marble, rails, conduits, veins of amethyst and the star chart.
void add_foundry_floors(TileSheet& sheet);
/// The cold water in which metal is quenched, and its bank.
void add_cold_pool(TileSheet& sheet);
/// A furnace's mouth, and a window with cold light behind it.
void add_foundry_walls(TileSheet& sheet);

}  // namespace scenery
