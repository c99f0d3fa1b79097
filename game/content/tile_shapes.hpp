#pragma once

#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "engine/formats/tiled_map.hpp"
#include "engine/physics/outline.hpp"
#include "game/content/room_walls.hpp"

namespace content {

/// Lays the shapes from Tiled's collision editor wherever their tiles are placed, turned as the tiles are.
class TileShapes {
public:
    struct Solid {
        physics::Outline outline;      ///< In metres.
        Ground ground = Ground::wall;  ///< A wall, or something deep.
        int line = 1;
    };

    /// Something that needs open floor under it.
    struct Occupant {
        glm::vec2 at{};  ///< In metres.
        int line = 1;
    };

    /// Lays those of the tile layers. The map must outlive it. Throws `formats::InputError`.
    TileShapes(const formats::TiledMap& map, formats::Reporter reporter);

    void add_object(const formats::MapObject& object, glm::dvec2 layer_offset);

    /// Leaves out, with a warning, each shape that somebody stands in: he could never get out.
    void open_round(std::vector<Occupant> occupants);

    /// The cells that a shape fills exactly, row by row. They are traced with the wall tiles, so have no
    /// seams.
    [[nodiscard]] const std::vector<bool>& filled_cells() const { return filled_; }

    /// The other shapes, with neighbouring rectangles joined.
    [[nodiscard]] std::vector<Solid> take_solids();

private:
    struct Shape {
        std::vector<glm::vec2> corners;  ///< In the tile's own pixels.
        Ground ground = Ground::wall;
    };

    const std::vector<Shape>& shapes_of(formats::TileRef tile);
    void add_layer(const formats::Layer& layer, const formats::TileLayer& tiles);
    /// `to_map` takes a place that is measured as `box` is to the map's pixels.
    void lay(formats::Gid gid, formats::TileBox box, const std::function<glm::dvec2(glm::dvec2)>& to_map,
             int line);
    [[nodiscard]] std::optional<std::size_t> cell_at(glm::vec2 pixel) const;

    const formats::TiledMap& map_;
    formats::Reporter reporter_;
    std::map<const formats::Tile*, std::vector<Shape>> shapes_;
    std::vector<bool> filled_;
    std::vector<Solid> solids_;
    std::size_t corners_ = 0;
};

}  // namespace content
