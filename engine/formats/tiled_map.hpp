#pragma once

// Tiled maps as plain values. Whichever way a map was saved, it reads the same: groups are flattened,
// templates and external tilesets are resolved, and every path is ready to open.
// Lengths are in pixels, with y pointing down, unless a name says otherwise.

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include <glm/vec2.hpp>

#include "engine/formats/area.hpp"
#include "engine/formats/findings.hpp"

namespace formats {

struct Rgba {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;

    friend constexpr bool operator==(Rgba, Rgba) = default;
};

/// A property that points at an object of the map. 0 is none.
struct ObjectId {
    int id = 0;

    friend constexpr bool operator==(ObjectId, ObjectId) = default;
};

using Property = std::variant<bool, int, double, std::string, Rgba, std::filesystem::path, ObjectId>;

/// The members of a class are listed as `outer.inner`, and the items of a list as `outer[0]`. An unset colour
/// is left out.
using Properties = std::map<std::string, Property, std::less<>>;

/// A tile of one of the map's tilesets, and how it is turned.
struct Gid {
    std::uint32_t bits = 0;

    /// 0 is no tile.
    [[nodiscard]] constexpr std::uint32_t number() const { return bits & 0x0fff'ffffU; }
    [[nodiscard]] constexpr bool empty() const { return number() == 0; }
    [[nodiscard]] constexpr bool flips_x() const { return (bits & 0x8000'0000U) != 0; }
    [[nodiscard]] constexpr bool flips_y() const { return (bits & 0x4000'0000U) != 0; }
    /// Applies before the other two flips.
    [[nodiscard]] constexpr bool swaps_axes() const { return (bits & 0x2000'0000U) != 0; }
    /// Another tile, turned the same way.
    [[nodiscard]] constexpr Gid with_number(std::uint32_t other) const { return {bits - number() + other}; }

    friend constexpr bool operator==(Gid, Gid) = default;
};

struct ImageSource {
    std::filesystem::path file;
    std::optional<Rgba> color_key;  ///< Pixels of this colour are transparent.
    glm::ivec2 size{};              ///< As Tiled last saved it, unless it was measured; 0 0 if unknown.
    bool missing = false;           ///< There is no such file. That is a fault only if the map shows it.

    friend bool operator==(const ImageSource&, const ImageSource&) = default;
};

enum class Shape { rectangle, ellipse, capsule, point, polygon, polyline, text, tile };

struct MapObject {
    int id = 0;
    std::string name;
    std::string class_name;  ///< Its own, or else its template's, or else its tile's.
    Properties properties;   ///< Its own, over its template's, over its tile's.
    Shape shape = Shape::rectangle;
    glm::dvec2 position{};  ///< As Tiled shows it. The layer's offset is not included.
    glm::dvec2 size{};
    glm::dvec2 alignment{};  ///< Where `position` lies in the box: 0 0 is top left; tiles usually have 0 1.
    double rotation = 0;     ///< Degrees clockwise about `position`.
    bool visible = true;
    double opacity = 1;
    Gid gid;                         ///< Of a tile object.
    std::vector<glm::dvec2> points;  ///< Of a polygon or polyline, from `position`.
    std::string text;
    int line = 1;  ///< Where the object begins in its file.

    /// Before rotation, and without the tileset's offset.
    [[nodiscard]] glm::dvec2 top_left() const { return position - alignment * size; }

    friend bool operator==(const MapObject&, const MapObject&) = default;
};

struct TileFrame {
    int tile = 0;  ///< An id within the same tileset.
    int milliseconds = 0;

    friend constexpr bool operator==(TileFrame, TileFrame) = default;
};

/// What a tileset says of one of its tiles.
struct Tile {
    std::string class_name;
    Properties properties;
    std::vector<TileFrame> animation;
    std::vector<MapObject> shapes;     ///< From the collision editor, measured from the tile's top left.
    std::optional<ImageSource> image;  ///< Only in a collection of images.
    Area area;                         ///< The part of `image` to use; an empty one means all of it.
    int line = 1;

    friend bool operator==(const Tile&, const Tile&) = default;
};

/// Where a tile's picture lies, after its flips.
struct TileBox {
    glm::dvec2 corner{};
    glm::dvec2 size{};
};

struct Tileset {
    std::string name;
    std::string class_name;
    std::filesystem::path file;  ///< The map itself, if the tileset is embedded.
    int line = 1;
    std::uint32_t first_gid = 1;
    std::optional<ImageSource> image;  ///< None for a collection of images.
    glm::ivec2 tile_size{};
    int margin = 0;
    int spacing = 0;
    int tile_count = 0;
    glm::ivec2 offset{};                ///< Moves each tile's picture.
    glm::dvec2 object_alignment{0, 1};  ///< See `MapObject::alignment`.
    bool fills_grid = false;            ///< In tile layers, tiles are scaled to the map's tile size.
    bool keeps_aspect = false;          ///< Scaled tiles keep their proportions.
    Properties properties;
    std::map<int, Tile> tiles;  ///< By id. Of a tileset with one image, only those that the file describes.

    [[nodiscard]] bool has_tile(int id) const;
    [[nodiscard]] const ImageSource& image_of(int id) const { return image ? *image : *tiles.at(id).image; }

    /// Scales a picture of the `natural` size into `box`, and moves it by the offset, as Tiled does for a
    /// cell or a tile object. The result is measured from the bottom left of the box.
    [[nodiscard]] TileBox fit(Gid flips, glm::dvec2 natural, glm::dvec2 box) const;

    friend bool operator==(const Tileset&, const Tileset&) = default;
};

struct TileLayer {
    Area area;               ///< In tiles. On an infinite map, the box around the painted 16 x 16 chunks.
    std::vector<Gid> cells;  ///< Row by row.

    /// Empty outside `area`.
    [[nodiscard]] Gid at(int x, int y) const;

    friend bool operator==(const TileLayer&, const TileLayer&) = default;
};

struct ImageLayer {
    std::optional<ImageSource> image;
    bool repeats_x = false;
    bool repeats_y = false;

    friend bool operator==(const ImageLayer&, const ImageLayer&) = default;
};

struct ObjectLayer {
    std::vector<MapObject> objects;
    bool manual_order = false;  ///< Tiled draws them in the file's order, not from the top down.

    friend bool operator==(const ObjectLayer&, const ObjectLayer&) = default;
};

/// The modes of the W3C's compositing specification that Tiled has.
enum class BlendMode {
    normal,
    add,
    multiply,
    screen,
    overlay,
    darken,
    lighten,
    color_dodge,
    color_burn,
    hard_light,
    soft_light,
    difference,
    exclusion,
};

/// Visibility, opacity, offset, parallax, tint and properties include those of the layer's groups.
struct Layer {
    std::string name;
    std::string class_name;
    Properties properties;
    bool visible = true;
    double opacity = 1;
    glm::dvec2 offset{};
    glm::dvec2 parallax{1};
    Rgba tint;
    BlendMode blend_mode = BlendMode::normal;
    std::variant<TileLayer, ImageLayer, ObjectLayer> content;
    int line = 1;

    friend bool operator==(const Layer&, const Layer&) = default;
};

enum class RenderOrder { right_down, right_up, left_down, left_up };

/// What a gid stands for. It points into the map.
struct TileRef {
    const Tileset* tileset = nullptr;  ///< Null if the gid names no tile.
    int id = 0;
    const Tile* details = nullptr;  ///< Null if the tileset says nothing of this tile.

    /// Of its picture; 0 0 if that is unknown.
    [[nodiscard]] glm::ivec2 size() const;
};

struct TiledMap {
    std::filesystem::path file;
    std::string class_name;
    Properties properties;
    bool infinite = false;
    Area area;  ///< In tiles. On an infinite map, the box around all tile layers; x and y may be negative.
    glm::ivec2 tile_size{};
    RenderOrder render_order = RenderOrder::right_down;
    std::optional<Rgba> background;
    std::vector<Tileset> tilesets;  ///< By rising `first_gid`. Those that only templates use come last.
    std::vector<Layer> layers;      ///< From the bottom up.
    std::vector<std::filesystem::path> sources;  ///< The map, its tilesets, templates and images, once each.
    bool lacks_objects = false;  ///< Some were left out, because of faults that were collected.

    /// Every gid in a map that was read is either empty or found here.
    [[nodiscard]] TileRef find_tile(Gid gid) const;

    // What the visible layers and objects use. Tiles are given by `Gid::number`, and an image may repeat.
    [[nodiscard]] std::set<std::uint32_t> shown_tiles() const;
    [[nodiscard]] std::vector<const ImageSource*> shown_images() const;
};

class TilesetCache;

/// Reads an orthogonal map, TMX or JSON. The images that it shows must exist, but are not decoded. Throws
/// `InputError`.
[[nodiscard]] TiledMap read_tiled_map(const std::filesystem::path& file, const ReadOptions& options = {},
                                      TilesetCache* cache = nullptr);

/// Reads a tileset that has a file of its own, TSX or JSON. Throws `InputError`.
[[nodiscard]] Tileset read_tileset(const std::filesystem::path& file, const ReadOptions& options = {});

/// The default properties of each class, by its name.
using ClassDefaults = std::map<std::string, Properties, std::less<>>;

/// Reads the classes that a `.tiled-project` file defines. Throws `InputError`.
[[nodiscard]] ClassDefaults read_tiled_project(const std::filesystem::path& file);

}  // namespace formats
