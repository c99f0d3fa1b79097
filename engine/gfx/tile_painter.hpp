#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <vector>

#include "engine/formats/tiled_map.hpp"
#include "engine/gfx/image.hpp"

namespace gfx {

using ImageLoader = std::function<Image(const std::filesystem::path&)>;

/// Says which of the visible layers to paint. An empty one takes them all.
using LayerFilter = std::function<bool(const formats::Layer&)>;

enum class Blending {
    tiled,  ///< As Tiled draws.
    glow,   ///< A pixel of `glowing_alpha` replaces what is under it, and no other ends up with that alpha.
};

struct TilePicture {
    Image image;
    int milliseconds = 0;  ///< 0 for a tile that is not animated.
};

/// Draws any part of a map's tile and image layers. Places are map pixels: 0 0 is the top left of tile 0 0.
class TilePainter {
public:
    /// Loads each of the map's images once. Throws `formats::InputError` if one lacks a tile that is used.
    TilePainter(formats::TiledMap map, const ImageLoader& load, Blending blending = Blending::tiled);

    [[nodiscard]] const formats::TiledMap& map() const { return map_; }

    /// What Tiled's rasterizer would draw: the map's area, widened by the offsets of its layers.
    [[nodiscard]] Rect bounds() const;

    /// A picture of `area` on a transparent ground, with animations as they stand at that time.
    [[nodiscard]] Image paint(Rect area, std::int64_t milliseconds = 0, const LayerFilter& filter = {}) const;

    /// Whether `paint` of this area depends on the time.
    [[nodiscard]] bool is_animated(Rect area, const LayerFilter& filter = {}) const;

    /// One tile at its own size, flipped as the gid says. Empty if the gid is.
    [[nodiscard]] Image tile_image(formats::Gid gid, std::int64_t milliseconds = 0) const;

    /// The same for each frame of its animation, or once if it has none.
    [[nodiscard]] std::vector<TilePicture> tile_frames(formats::Gid gid) const;

private:
    formats::TiledMap map_;
};

}  // namespace gfx
