#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "game/view/picture/canvas.hpp"

namespace view {

/// Finds places on the screen for signs that each belong beside something, so that they hide as little as
/// they can. A sign keeps its side from frame to frame unless another is much better.
class SignPlaces {
public:
    enum class Side : std::uint8_t { above, below };

    /// Call at the start of each frame.
    void clear_obstacles() { obstacles_.clear(); }

    /// `weight` is how bad it is to hide one pixel of that.
    void avoid(gfx::Rect area, int weight) { obstacles_.push_back({area, weight}); }

    /// Always on the screen. Later signs avoid it. `key` names the sign from one frame to the next.
    [[nodiscard]] gfx::Rect place(std::uint32_t key, gfx::Point size, gfx::Rect beside, Side usual);

private:
    struct Obstacle {
        gfx::Rect area;
        int weight;
    };

    [[nodiscard]] int cost_of(gfx::Rect sign) const;

    std::vector<Obstacle> obstacles_;
    std::map<std::uint32_t, std::size_t> last_choice_;
};

}  // namespace view
