#pragma once

#include "assets/forge/interface/actions/sketch.hpp"

// What the pictures of actions that are no attacks share.
namespace forge {

inline constexpr Ramp calm = shades(0x141a40, 0x4aa6dc, 0x9be0f5, 0xd8f6ff, 0xffffff);
inline constexpr gfx::Color pale = calm[tone::light];
inline constexpr gfx::Color deep = calm[tone::shadow];

[[nodiscard]] inline Figure pawn(Spot foot, double height) {
    return (disc({0, -0.78}, 0.23) | polygon({{-0.36, 0}, {-0.16, -0.55}, {0.16, -0.55}, {0.36, 0}}))
        .scaled(height)
        .moved(foot);
}

}  // namespace forge
