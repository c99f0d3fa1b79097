#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "assets/forge/common/palette.hpp"
#include "engine/gfx/image.hpp"

namespace forge {

/// A picture written as text, a character to a pixel. A dot is left alone.
using Stencil = std::vector<std::string>;
using Legend = std::map<char, gfx::Color>;

/// Splits pictures that are drawn side by side, with spaces between them.
[[nodiscard]] std::vector<Stencil> read_stencils(std::string_view drawing);

void stamp(gfx::Image& image, const Stencil& stencil, gfx::Point corner, const Legend& legend);

/// The digits 0 to 4 are the tones of `first`, and 5 to 9 those of `second`; `k` is ink and `w` is white.
[[nodiscard]] Legend legend_of(const Ramp& first, const Ramp& second = palette::navy);

[[nodiscard]] gfx::Image stencilled(const Stencil& stencil, const Legend& legend);

}  // namespace forge
