#pragma once

#include <vector>

#include "engine/gfx/draw.hpp"

namespace gfx {

/// Shows a sprite's shape through whatever is drawn over it.
class Silhouette {
public:
    /// Call just after `blit` with the same part and place.
    void remember(const Image& canvas, const Image& source, Rect part, Point at);

    /// Brings back the sprite's pixels that have changed since, outlined, and tinted by as much as the tint's
    /// alpha.
    void show_through(Image& canvas, Color rim, Color tint) const;

private:
    enum class Region : std::uint8_t { rim, inside, glow };

    struct Pixel {
        Point place;
        Color seen;
        Region region;
    };

    std::vector<Pixel> pixels_;
};

}  // namespace gfx
