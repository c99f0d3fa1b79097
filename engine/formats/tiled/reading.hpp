#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "engine/formats/limits.hpp"
#include "engine/formats/node.hpp"
#include "engine/formats/tiled_map.hpp"

// What the parts of the map reader share.
namespace formats::tiled {

/// A running total that may not pass its limit.
class Budget {
public:
    Budget(std::size_t limit, std::string_view unit) : limit_{limit}, unit_{unit} {}

    /// Call it before doing the work. Throws an error at `where`.
    void spend(std::size_t amount, const Node& where);
    [[nodiscard]] std::size_t spent() const { return spent_; }

private:
    std::size_t limit_;
    std::string_view unit_;
    std::size_t spent_ = 0;
};

struct ObjectTemplate {
    MapObject object;               ///< Its gid counts from `first_gid`, not as the map's do.
    std::filesystem::path tileset;  ///< Only for a tile object.
    std::uint32_t first_gid = 1;
};

/// What the files of one map share while they are read.
class Reading {
public:
    explicit Reading(const ReadOptions& options) : reporter{options.reporter}, locate_{options.locate} {}

    [[nodiscard]] ReadOptions options() const { return {locate_, reporter}; }

    /// Adds the files and the spent budgets of another reading, which is that of a cached tileset.
    void include(const Reading& other, const Node& where);

    /// Parses a file in either format, and checks that it holds a "map", "tileset" or "template".
    [[nodiscard]] Node open(const std::filesystem::path& file, std::string_view type);

    /// The file that a node names. `role` is its name in a message, such as "image". If it is missing, the
    /// fault is kept until it is known whether the map needs that file.
    [[nodiscard]] std::filesystem::path find_file(const Node& name, std::string_view role);
    [[nodiscard]] bool is_missing(const std::filesystem::path& file) const { return missing_.contains(file); }

    /// The same for a file that is needed at once.
    [[nodiscard]] std::filesystem::path require_file(const Node& name, std::string_view role);

    /// Makes it a fault that this file is missing, if it is.
    void need(const std::filesystem::path& file);

    /// Call last. The missing files that were not needed become warnings.
    void warn_of_missing_files() const;

    /// The image of a tileset, tile or layer, if it names one.
    [[nodiscard]] std::optional<ImageSource> image_of(const Node& owner);

    /// `known` is the names of the members that Tiled writes there, with a space after each but the last.
    void warn_of_unknown_members(const Node& record, std::string_view known) const;

    /// Every file opened and image named so far.
    [[nodiscard]] std::vector<std::filesystem::path> sources() const {
        return {files_.begin(), files_.end()};
    }

    Reporter reporter;

    Budget layers{limits::layers, "layers"};
    Budget tilesets{limits::tilesets, "tilesets"};
    Budget objects{limits::objects, "objects"};
    Budget cells{limits::cells, "cells"};
    Budget chunk_cells{2 * limits::cells, "cells in chunks"};
    /// Copies count too: a thousand objects may each inherit the same large property.
    Budget bytes{limits::map_bytes, "bytes, with its tilesets and templates written out"};

    std::map<std::filesystem::path, ObjectTemplate> templates;

private:
    struct Missing {
        InputError error;
        bool needed = false;
    };

    decltype(ReadOptions::locate) locate_;
    std::map<std::filesystem::path, Missing> missing_;
    std::set<std::filesystem::path> files_;  ///< Nodes point at these.
};

/// `#RRGGBB` or `#AARRGGBB`; the `#` may be left out.
[[nodiscard]] Rgba read_color(const Node& node);
[[nodiscard]] std::optional<Rgba> read_color(const Node& owner, std::string_view key);

[[nodiscard]] Properties read_properties(const Node& owner, const Reporter& reporter,
                                         std::string_view list = "properties");

/// Adds the properties of `base` that `own` lacks.
void inherit(Properties& own, const Properties& base, Reading& reading, const Node& where);

/// Only Tiled 1.9 writes "class" where the others write "type".
[[nodiscard]] std::string read_class(const Node& owner);

/// Turns a TMX, TSX or TX file into the tree that its JSON twin would give, so that one reader serves both.
/// `file` must outlive the result.
[[nodiscard]] Node parse_tmx(std::string_view text, const std::filesystem::path& file);

/// Decodes a tile layer's data, or joins its chunks. The gids are not yet checked against the tilesets.
[[nodiscard]] TileLayer read_tile_layer(const Node& layer, bool infinite, Reading& reading);

/// The box around both. Throws an error at `where` if that is larger than a map may be.
[[nodiscard]] Area widened(Area area, Area other, const Node& where);

/// The template that an object names, read once for each map. Null if it names none.
[[nodiscard]] const ObjectTemplate* find_template(const Node& object, Reading& reading);

/// An object laid over its template. A gid that comes from the template is still in the template's numbering,
/// and nothing is taken from the tile yet.
[[nodiscard]] MapObject read_object(const Node& node, Reading& reading);

[[nodiscard]] Tileset read_embedded_tileset(const Node& node, Reading& reading);
[[nodiscard]] Tileset read_external_tileset(const std::filesystem::path& file, Reading& reading);

}  // namespace formats::tiled
