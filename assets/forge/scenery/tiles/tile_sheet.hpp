#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "assets/forge/scenery/tiles/terrain.hpp"

namespace scenery {

/// The class of a tile, which decides what it stops.
enum class Footing { floor, wall, water, lava, pit, bridge };

/// A Tiled tileset in the making. Each picture goes into the first gap that fits it, so adding one at the
/// end never moves the tiles that rooms already use.
class TileSheet {
public:
    /// Adds a picture of whole tiles, to be picked up in Tiled as one stamp.
    void stamp(std::string_view label, const Image& image, Footing footing = Footing::floor);
    void animated_stamp(std::string_view label, const Frames& frames, int frame_ms,
                        Footing footing = Footing::floor);
    /// Adds a set of cells that Tiled's terrain brush can paint with.
    void terrain(std::string_view label, const TerrainPainter& painter, Footing footing = Footing::floor);

    /// Writes NAME.png and NAME.tsx.
    void write(const std::filesystem::path& folder, std::string_view name) const;

private:
    struct Tile {
        Footing footing = Footing::floor;
        std::string elements;
    };

    static constexpr int columns = 32;
    static constexpr int most_rows = 64;

    /// Returns the id of the picture's top left tile.
    int place(const Image& image, Footing footing);
    [[nodiscard]] static std::vector<int> ids_under(const Image& image, int first);

    Image image_{columns * tile_size, most_rows* tile_size};
    std::map<int, Tile> tiles_;
    std::string terrains_;
};

}  // namespace scenery
