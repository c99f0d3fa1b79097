#pragma once

#include <filesystem>

#include "engine/gfx/image.hpp"

namespace platform {

/// Reads a picture that SDL_image knows by its content, within `formats::limits`. Throws
/// `formats::InputError`.
[[nodiscard]] gfx::Image load_image(const std::filesystem::path& file);

/// Throws `formats::InputError`.
void save_png(const gfx::Image& image, const std::filesystem::path& file);

}  // namespace platform
