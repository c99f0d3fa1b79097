#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/formats/sprite_sheet.hpp"
#include "engine/gfx/draw.hpp"
#include "engine/gfx/silhouette.hpp"
#include "engine/gfx/tile_painter.hpp"

namespace gfx {

/// A tag's frames, by their numbers in the sheet.
using Clip = std::span<const int>;

/// A sprite sheet ready to draw. Its picture is decoded when first needed, and can be released again.
/// Whatever finds a fault in its files throws `formats::InputError`.
class Sheet {
public:
    /// It is resized by `scale_percent`, with no smoothing.
    Sheet(const std::filesystem::path& file, ImageLoader load, const formats::ReadOptions& options = {},
          int scale_percent = 100);

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    [[nodiscard]] const formats::SpriteSheet& layout() const { return layout_; }
    [[nodiscard]] Clip clip(std::string_view tag) const;

    /// One fault names all of these tags that the sheet lacks.
    void require(std::span<const std::string> tags) const;

    [[nodiscard]] int looped_frame(Clip clip, int milliseconds) const;

    /// With the clip stretched from 0 to 1 in proportion to its frames' durations. Past 1 the last one holds.
    [[nodiscard]] int stretched_frame(Clip clip, float progress) const;

    /// Where the frame's pixels lie when its pivot is at 0 0.
    [[nodiscard]] Rect extent(int frame) const;

    void draw(Image& canvas, int frame, Point pivot, BlitStyle style = {}) const;

    /// Call just after `draw` with the same frame and pivot.
    void remember_shape(const Image& canvas, int frame, Point pivot, Silhouette& silhouette) const;

    /// Fills a rectangle from the frame, repeating its middle and keeping its corners, each a third of it.
    void draw_panel(Image& canvas, int frame, Rect rect, BlitStyle style = {}) const;

    const Image& image() const;  ///< Also called just to decode it.
    void release_image() const { image_.reset(); }

private:
    [[nodiscard]] int length(Clip clip) const;
    [[nodiscard]] int frame_at(Clip clip, int milliseconds) const;

    std::filesystem::path file_;
    formats::SpriteSheet layout_;
    ImageLoader load_;
    int scale_percent_;
    mutable std::optional<Image> image_;
};

}  // namespace gfx
