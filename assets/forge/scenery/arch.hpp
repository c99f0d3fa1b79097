#pragma once

#include "assets/forge/scenery/theme.hpp"

namespace scenery {

/// An opening in a wall: round-headed in the crypt, with cut corners in the vault.
struct Arch {
    Point spring;  ///< The centre of its head.
    int radius = 0;
    int sill = 0;  ///< The first row below it.
    bool angular = false;

    /// How far a pixel is outside the head or the jambs; negative within.
    [[nodiscard]] float outside(int x, int y) const;
    [[nodiscard]] bool contains(int x, int y) const { return y < sill && outside(x, y) < 0; }
};

/// Builds a ring of wedge stones round an arch, and fills the opening with `within`.
void build_arch(Image& image, const Theme& theme, const Arch& arch, int thickness, const Shader& within);

}  // namespace scenery
