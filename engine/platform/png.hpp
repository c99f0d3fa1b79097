#pragma once

#include <filesystem>
#include <string>

#include "engine/gfx/image.hpp"

namespace platform {

/// Reads a PNG within `formats::limits`. Throws `formats::InputError`.
[[nodiscard]] gfx::Image load_image(const std::filesystem::path& file);

/// The bytes of a PNG file, with a palette if the image has at most 256 colours. Throws `std::runtime_error`.
[[nodiscard]] std::string encode_png(const gfx::Image& image);

/// Throws `formats::InputError`.
void save_png(const gfx::Image& image, const std::filesystem::path& file);

}  // namespace platform
