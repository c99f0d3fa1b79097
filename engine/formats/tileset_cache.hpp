#pragma once

#include <filesystem>
#include <map>

#include "engine/formats/tiled/reading.hpp"

namespace formats {

/// Lets several maps share one reading of each tileset's file, which takes far longer than a map does. It
/// never sees an edit, so keep it only while those maps are read, and read them all with the same options.
class TilesetCache {
public:
    /// For the map reader. Afterwards `reading` is as if it had read the file itself.
    [[nodiscard]] Tileset read(const std::filesystem::path& file, tiled::Reading& reading);

private:
    struct Entry {
        Tileset tileset;
        tiled::Reading reading;  ///< What it named, and what it cost.
    };

    std::map<std::filesystem::path, Entry> entries_;
};

}  // namespace formats
