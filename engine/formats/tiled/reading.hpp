#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <set>
#include <string_view>
#include <vector>

#include "engine/formats/limits.hpp"
#include "engine/formats/node.hpp"
#include "engine/formats/tiled_map.hpp"

namespace formats::tiled {

/// A running total that may not pass its limit.
class Budget {
public:
    Budget(std::size_t limit, std::string_view unit) : limit_{limit}, unit_{unit} {}

    /// Call it before doing the work. Throws an error at `where`.
    void spend(std::size_t amount, const Node& where);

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
    /// Parses a file in either format, and checks that it holds a "map", "tileset" or "template".
    [[nodiscard]] Node open(const std::filesystem::path& file, std::string_view type);

    /// The image of a tileset, tile or layer, if it names one.
    [[nodiscard]] std::optional<ImageSource> image_of(const Node& owner);

    /// Every file opened and image named so far.
    [[nodiscard]] std::vector<std::filesystem::path> sources() const {
        return {files_.begin(), files_.end()};
    }

    Budget layers{limits::layers, "layers"};
    Budget tilesets{limits::tilesets, "tilesets"};
    Budget objects{limits::objects, "objects"};
    Budget cells{limits::cells, "cells"};
    Budget chunk_cells{2 * limits::cells, "cells in chunks"};
    /// Copies count too: a thousand objects may each inherit the same large property.
    Budget bytes{limits::map_bytes, "bytes, with its tilesets and templates written out"};

    std::map<std::filesystem::path, ObjectTemplate> templates;

private:
    std::set<std::filesystem::path> files_;  ///< Nodes point at these.
};

/// `#RRGGBB` or `#AARRGGBB`; the `#` may be left out.
[[nodiscard]] Rgba read_color(const Node& node);
[[nodiscard]] std::optional<Rgba> read_color(const Node& owner, std::string_view key);

[[nodiscard]] Properties read_properties(const Node& owner);

/// Adds the properties of `base` that `own` lacks.
void inherit(Properties& own, const Properties& base, Reading& reading, const Node& where);

/// Tiled 1.9 alone writes "class" where the others write "type".
[[nodiscard]] std::string read_class(const Node& owner);

}  // namespace formats::tiled
