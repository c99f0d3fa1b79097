#pragma once

#include <filesystem>
#include <map>
#include <utility>

#include "engine/formats/tiled/reading.hpp"

namespace formats {

/// Lets several maps share one reading of each tileset's file, which takes far longer than a map does. It
/// never sees an edit, so keep it only while those maps are read, and read them all with the same options.
class TilesetCache {
public:
    /// For the map reader. Afterwards `reading` is as if it had read the file itself.
    [[nodiscard]] Tileset read(const std::filesystem::path& file, tiled::Reading& reading) {
        auto entry = entries_.find(file);
        if (entry == entries_.end()) {
            tiled::Reading own{reading.options()};
            Tileset tileset = tiled::read_external_tileset(file, own);
            entry = entries_.emplace(file, Entry{std::move(tileset), std::move(own)}).first;
        }
        reading.include(entry->second.reading, Node{.file = &file});
        return entry->second.tileset;
    }

private:
    struct Entry {
        Tileset tileset;
        tiled::Reading reading;  ///< What it named, and what it cost.
    };

    std::map<std::filesystem::path, Entry> entries_;
};

}  // namespace formats
