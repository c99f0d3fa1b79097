#pragma once

#include <functional>
#include <vector>

#include "assets/forge/scenery/canvas.hpp"

namespace scenery {

enum class Side { north, east, south, west };

/// Where a pixel lies against the nearest edge of its terrain.
struct Edge {
    int depth = 0;  ///< 0 for the outermost pixel; at least `tile_size` where no edge is near.
    Side side = Side::north;
    int along = 0;  ///< The pixel's x on a north or south edge, otherwise its y.

    [[nodiscard]] bool upright() const { return side == Side::east || side == Side::west; }
};

/// Which of a cell's eight neighbours hold the same terrain: one bit each, clockwise from north, which is
/// also the order of a Wang id in Tiled.
struct Neighbours {
    unsigned bits = 0;

    [[nodiscard]] bool has(int direction) const { return (bits >> direction % 8 & 1U) != 0; }
    [[nodiscard]] Edge edge(int x, int y) const;
};

/// The 47 different cells of a terrain, and then its four straight edges twice more for variety.
[[nodiscard]] std::vector<Neighbours> terrain_cells();

/// Draws one cell of a terrain. Cells drawn with different seeds must still join.
using TerrainPainter = std::function<Image(Neighbours, int seed)>;

}  // namespace scenery
