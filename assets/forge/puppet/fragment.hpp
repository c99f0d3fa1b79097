#pragma once

#include <span>

#include "assets/forge/common/sheet_writer.hpp"
#include "assets/forge/puppet/material.hpp"

namespace forge {

/// What one pixel's ray found on one shape. Pixels count from the world's origin, with y down.
struct Fragment {
    gfx::Point pixel;
    float depth;  ///< Greater is nearer.
    Vec normal;   ///< As `seen`.
    int part;
    Material material;
};

/// An exact pixel, laid on after shading unless something nearer than `depth` hides it.
struct Dot {
    gfx::Point pixel;
    float depth;
    gfx::Color color;
    int part;  ///< It shows only on this part, or anywhere, even in the air, if this is `any_part`.
};

inline constexpr int any_part = -1;

/// Keeps each pixel's nearest fragment and applies a pixel artist's rules: a few flat tones, no lone pixels,
/// shadows under overhangs, lines between parts and an outline. The pivot is the world's origin.
[[nodiscard]] Picture shade(std::span<const Fragment> fragments, std::span<const Dot> dots);

}  // namespace forge
