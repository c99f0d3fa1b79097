#include "engine/formats/tileset_cache.hpp"

#include <utility>

#include "engine/formats/tiled/tileset.hpp"

namespace formats {

Tileset TilesetCache::read(const std::filesystem::path& file, tiled::Reading& reading) {
    auto entry = entries_.find(file);
    if (entry == entries_.end()) {
        tiled::Reading own{reading.options()};
        Tileset tileset = tiled::read_external_tileset(file, own);
        entry = entries_.emplace(file, Entry{std::move(tileset), std::move(own)}).first;
    }
    reading.include(entry->second.reading, Node{.file = &file});
    return entry->second.tileset;
}

}  // namespace formats
