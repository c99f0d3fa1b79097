#include <algorithm>

#include <fmt/format.h>
#include <glm/common.hpp>

#include "engine/formats/png_size.hpp"
#include "engine/formats/tiled/reading.hpp"

namespace formats::tiled {
namespace {

constexpr int longest_side = limits::image_side;

glm::dvec2 read_alignment(const Node& tileset) {
    if (tileset.text_or("objectalignment", "unspecified") == "unspecified") return {0, 1};
    const auto index = tileset["objectalignment"].choice(
        {"topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"});
    return glm::dvec2{index % 3, index / 3} / 2.0;
}

/// Tiled goes by the image as it is today, which may have been redrawn since the tileset was saved.
void measure(ImageSource& image) {
    if (image.missing) return;
    if (const auto size = png_size(image.file)) image.size = glm::min(*size, glm::uvec2{longest_side});
}

/// If neither the count nor the image's size is known, only the painter can tell.
int count_tiles(const Node& node, const Tileset& tileset) {
    const glm::ivec2 size = tileset.image->size;
    const int stated = node.integer_or("tilecount", 0, 0, limits::tile_id);
    if (size.x == 0 || size.y == 0) return stated > 0 ? stated : limits::tile_id;
    const glm::ivec2 grid = (size - tileset.margin + tileset.spacing) / (tileset.tile_size + tileset.spacing);
    return std::clamp(std::max(grid.x, 0) * std::max(grid.y, 0), stated, limits::tile_id);
}

Tile read_tile(const Node& node, Reading& reading) {
    reading.warn_of_unknown_members(node,
                                    "id type class terrain probability x y width height properties image "
                                    "imagewidth imageheight transparentcolor objectgroup animation");
    Tile tile{
        .class_name = read_class(node),
        .properties = read_properties(node, reading.reporter),
        .image = reading.image_of(node),
        .area = {node.integer_or("x", 0, 0, longest_side), node.integer_or("y", 0, 0, longest_side),
                 node.integer_or("width", 0, 0, longest_side), node.integer_or("height", 0, 0, longest_side)},
        .line = node.line};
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
    // A collection may hold hundreds of images, so only those whose size decides something are opened.
    if (tile.image && (!tile.shapes.empty() || tile.image->size.x == 0)) measure(*tile.image);
    return tile;
}

void drop_missing_frames(Tileset& tileset, const Reporter& reporter) {
    for (auto& entry : tileset.tiles) {
        std::erase_if(entry.second.animation, [&](TileFrame frame) {
            if (tileset.has_tile(frame.tile)) return false;
            reporter.warn(
                {tileset.file, entry.second.line,
                 fmt::format("an animation shows tile {}, which this tileset does not have", frame.tile)});
            return true;
        });
    }
}

}  // namespace

Tileset read_embedded_tileset(const Node& node, Reading& reading) {
    reading.tilesets.spend(1, node);
    reading.warn_of_unknown_members(
        node,
        "firstgid type version tiledversion name class tilewidth tileheight spacing margin tilecount columns "
        "objectalignment tilerendersize fillmode backgroundcolor image imagewidth imageheight "
        "transparentcolor tileoffset grid properties terraintypes terrains wangsets transformations tiles "
        "editorsettings");
    Tileset tileset{.name = node.text_or("name"),
                    .class_name = node.text_or("class"),
                    .file = *node.file,
                    .line = node.line,
                    .image = reading.image_of(node),
                    .margin = node.integer_or("margin", 0, 0, longest_side),
                    .spacing = node.integer_or("spacing", 0, 0, longest_side),
                    .object_alignment = read_alignment(node),
                    .fills_grid = node.text_or("tilerendersize") == "grid",
                    .keeps_aspect = node.text_or("fillmode") == "preserve-aspect-fit",
                    .properties = read_properties(node, reading.reporter)};
    const int smallest = tileset.image ? 1 : 0;
    tileset.tile_size = {node["tilewidth"].integer(smallest, longest_side),
                         node["tileheight"].integer(smallest, longest_side)};
    if (const Node* offset = node.find("tileoffset")) {
        tileset.offset = {offset->integer_or("x", 0, -longest_side, longest_side),
                          offset->integer_or("y", 0, -longest_side, longest_side)};
    }
    for (const Node& tile : node.list("tiles")) {
        reading.reporter.attempt(
            [&] { tileset.tiles[tile["id"].integer(0, limits::tile_id)] = read_tile(tile, reading); });
    }
    if (tileset.image) measure(*tileset.image);
    tileset.tile_count = tileset.image ? count_tiles(node, tileset) : static_cast<int>(tileset.tiles.size());
    drop_missing_frames(tileset, reading.reporter);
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
