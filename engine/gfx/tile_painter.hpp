#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <unordered_map>
#include <utility>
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

/// The frame of a tile's animation that shows at that time.
[[nodiscard]] const Image& picture_at(std::span<const TilePicture> frames, std::int64_t milliseconds);

/// Draws any part of a map's tile and image layers. Places are map pixels: 0 0 is the top left of tile 0 0.
class TilePainter {
public:
    /// Loads each image that the map shows, once. Throws `formats::InputError` if one lacks a used tile.
    TilePainter(formats::TiledMap map, const ImageLoader& load, Blending blending = Blending::tiled);

    [[nodiscard]] const formats::TiledMap& map() const { return map_; }

    /// What Tiled's rasterizer would draw: the map's area, widened by the offsets of its layers.
    [[nodiscard]] Rect bounds() const;

    /// A picture of `area` on a transparent ground, with animations as they stand at that time.
    /// Throws `formats::InputError` past `formats::limits::picture_pixels`.
    [[nodiscard]] Image paint(Rect area, std::int64_t milliseconds = 0, const LayerFilter& filter = {}) const;

    /// Whether `paint` of this area depends on the time.
    [[nodiscard]] bool is_animated(Rect area, const LayerFilter& filter = {}) const;

    /// The longest time in which no tile of the layers changes; 0 if none is animated.
    [[nodiscard]] int animation_step() const;

    /// A tile that the map shows, at its own size and flipped as the gid says: each frame of its animation,
    /// or one if it has none.
    [[nodiscard]] std::vector<TilePicture> tile_frames(formats::Gid gid) const;

private:
    /// One frame of a tile: a rectangle of one of the loaded images.
    struct Cutting {
        const Image* image = nullptr;
        Rect area;
        int milliseconds = 0;
    };

    void load_images(const ImageLoader& load);
    void survey_tiles();
    [[nodiscard]] const Image& image_of(const formats::ImageSource& source) const;
    [[nodiscard]] Cutting cut(const formats::Tileset& tileset, formats::TileFrame frame) const;
    [[nodiscard]] std::vector<Cutting> frames_of(formats::Gid gid) const;
    /// Where a picture of that size goes, from the top left of its cell.
    [[nodiscard]] Rect place(formats::Gid gid, Rect source) const;
    /// Calls `visit(gid, corner)`, in the map's render order, for the cells that may show in `area`.
    void visit_cells(const formats::Layer& layer, Rect area, const auto& visit) const;

    formats::TiledMap map_;
    Blending blending_;
    /// By file and colour key. Shared, so that a copy of the painter keeps its cuttings valid.
    std::map<std::pair<std::filesystem::path, std::uint32_t>, std::shared_ptr<const Image>> images_;
    std::unordered_map<std::uint32_t, std::vector<Cutting>> layer_tiles_;  ///< By `Gid::number`.
    Rect reach_;  ///< Around every tile of the layers, from the top left of its cell.
};

}  // namespace gfx
