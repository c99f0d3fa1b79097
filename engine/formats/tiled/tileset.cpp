#include "engine/formats/tiled/tileset.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/formats/tiled/objects.hpp"

namespace formats::tiled {
namespace {

constexpr int longest_side = limits::image_side;

glm::dvec2 read_alignment(const Node& tileset) {
    if (tileset.text_or("objectalignment", "unspecified") == "unspecified") return {0, 1};
    const auto index = tileset["objectalignment"].choice(
        {"topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"});
    return glm::dvec2{index % 3, index / 3} / 2.0;
}

/// A file may leave the count out; if it also leaves out the image's size, only the painter can tell.
int count_tiles(const Node& node, const Tileset& tileset) {
    const glm::ivec2 size = tileset.image->stated_size;
    const glm::ivec2 grid = (size - tileset.margin + tileset.spacing) / (tileset.tile_size + tileset.spacing);
    const int fitting =
        size.x > 0 && size.y > 0 ? std::max(grid.x, 0) * std::max(grid.y, 0) : limits::tile_id;
    const int stated = node.integer_or("tilecount", 0, 0, limits::tile_id);
    return stated > 0 ? stated : std::min(fitting, limits::tile_id);
}

Tile read_tile(const Node& node, Reading& reading) {
    Tile tile{.class_name = read_class(node),
              .properties = read_properties(node),
              .image = reading.image_of(node),
              .area = {node.integer_or("x", 0, 0, longest_side), node.integer_or("y", 0, 0, longest_side),
                       node.integer_or("width", 0, 0, longest_side),
                       node.integer_or("height", 0, 0, longest_side)}};
    if (node.list("animation").size() > limits::tile_frames) {
        node.fail(fmt::format("the animation has more than the limit of {} frames", limits::tile_frames));
    }
    for (const Node& frame : node.list("animation")) {
        tile.animation.push_back({frame["tileid"].integer(0, limits::tile_id),
                                  frame["duration"].integer(0, limits::frame_milliseconds)});
    }
    if (const Node* collision = node.find("objectgroup")) {
        for (const Node& shape : collision->list("objects")) {
            // A shape has no map in which to look a tile up.
            tile.shapes.emplace_back(read_object(shape, reading)).gid = {};
        }
    }
    return tile;
}

void check_animations(const Node& node, const Tileset& tileset) {
    for (const Node& tile : node.list("tiles")) {
        for (const Node& frame : tile.list("animation")) {
            if (const int id = frame["tileid"].integer(0, limits::tile_id); !tileset.has_tile(id)) {
                frame.fail(fmt::format("an animation shows tile {}, which this tileset does not have", id));
            }
        }
    }
}

}  // namespace

Tileset read_embedded_tileset(const Node& node, Reading& reading) {
    reading.tilesets.spend(1, node);
    Tileset tileset{.name = node.text_or("name"),
                    .file = *node.file,
                    .line = node.line,
                    .image = reading.image_of(node),
                    .margin = node.integer_or("margin", 0, 0, longest_side),
                    .spacing = node.integer_or("spacing", 0, 0, longest_side),
                    .object_alignment = read_alignment(node),
                    .fills_grid = node.text_or("tilerendersize") == "grid",
                    .keeps_aspect = node.text_or("fillmode") == "preserve-aspect-fit",
                    .properties = read_properties(node)};
    const int smallest = tileset.image ? 1 : 0;
    tileset.tile_size = {node["tilewidth"].integer(smallest, longest_side),
                         node["tileheight"].integer(smallest, longest_side)};
    if (const Node* offset = node.find("tileoffset")) {
        tileset.offset = {offset->integer_or("x", 0, -longest_side, longest_side),
                          offset->integer_or("y", 0, -longest_side, longest_side)};
    }
    for (const Node& tile : node.list("tiles")) {
        tileset.tiles[tile["id"].integer(0, limits::tile_id)] = read_tile(tile, reading);
    }
    tileset.tile_count = tileset.image ? count_tiles(node, tileset) : static_cast<int>(tileset.tiles.size());
    check_animations(node, tileset);
    return tileset;
}

Tileset read_external_tileset(const std::filesystem::path& file, Reading& reading) {
    const Node root = reading.open(file, "tileset");
    if (const Node* nested = root.find("source")) {
        nested->fail("a tileset cannot include itself or another tileset");
    }
    return read_embedded_tileset(root, reading);
}

}  // namespace formats::tiled
