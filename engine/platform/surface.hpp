#pragma once

#include <memory>

#include <SDL_surface.h>

#include "engine/gfx/image.hpp"

namespace platform {

using Surface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

/// Shares the image's pixels, which SDL asks for as mutable even where it only reads them. Null on failure.
[[nodiscard]] inline Surface surface_over(const gfx::Image& image) {
    return {SDL_CreateRGBSurfaceWithFormatFrom(const_cast<gfx::Color*>(image.pixels().data()), image.width(),
                                               image.height(), 32, image.width() * 4, SDL_PIXELFORMAT_BGRA32),
            SDL_FreeSurface};
}

}  // namespace platform
