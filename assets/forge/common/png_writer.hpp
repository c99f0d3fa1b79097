#pragma once

#include <filesystem>

#include "engine/gfx/image.hpp"

namespace forge {

/// Writes pixel art as a PNG that is small and quick to decode: with a palette if it has at most 256 colours.
/// Every pixel reads back as it was. Throws `std::runtime_error`.
void write_png(const gfx::Image& image, const std::filesystem::path& file);

}  // namespace forge
