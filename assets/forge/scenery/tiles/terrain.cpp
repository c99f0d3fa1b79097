#include "assets/forge/scenery/tiles/terrain.hpp"

namespace scenery {

Edge Neighbours::edge(int x, int y) const {
    const std::array<Edge, 4> sides{{{y, Side::north, x},
                                     {tile_size - 1 - x, Side::east, y},
                                     {tile_size - 1 - y, Side::south, x},
                                     {x, Side::west, y}}};
    Edge nearest{tile_size, Side::north, x};
    for (int side = 0; side < 4; ++side) {
        Edge candidate = sides[side];
        if (has(2 * side)) {
            if (has(2 * side + 1) || !has(2 * side + 2)) continue;
            // Only the diagonal neighbour is missing: the edge turns round its corner.
            candidate = std::ranges::max(candidate, sides[(side + 1) % 4], {}, &Edge::depth);
        }
        if (candidate.depth < nearest.depth) nearest = candidate;
    }
    return nearest;
}

std::vector<Neighbours> terrain_cells() {
    std::vector<Neighbours> cells;
    for (unsigned bits = 0; bits < 256; ++bits) {
        const Neighbours cell{bits};
        // A diagonal neighbour makes a difference only between two straight ones.
        const auto matters = [&](int corner) {
            return !cell.has(corner) || (cell.has(corner - 1) && cell.has(corner + 1));
        };
        if (std::ranges::all_of(std::array{1, 3, 5, 7}, matters)) cells.push_back(cell);
    }
    for (int copy = 0; copy < 2; ++copy) {
        for (const unsigned bits : {0b01111100U, 0b11110001U, 0b11000111U, 0b00011111U})
            cells.push_back({bits});
    }
    return cells;
}

}  // namespace scenery
