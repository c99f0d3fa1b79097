#include "engine/platform/png.hpp"

#include <cstring>
#include <memory>

#include <SDL_image.h>
#include <fmt/core.h>

#include "engine/formats/input_error.hpp"

namespace platform {
namespace {

using Surface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

}  // namespace

gfx::Image load_image(const std::filesystem::path& file) {
    const Surface loaded{IMG_Load(file.c_str()), SDL_FreeSurface};
    const Surface surface{loaded ? SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_BGRA32, 0) : nullptr,
                          SDL_FreeSurface};
    if (!surface) throw formats::InputError{file, fmt::format("cannot read the image: {}", SDL_GetError())};

    gfx::Image image{surface->w, surface->h};
    for (int y = 0; y < surface->h; ++y) {
        std::memcpy(&image.at(0, y), static_cast<const char*>(surface->pixels) + y * surface->pitch,
                    surface->w * sizeof(gfx::Color));
    }
    return image;
}

void save_png(const gfx::Image& image, const std::filesystem::path& file) {
    // SDL asks for mutable pixels, though saving only reads them.
    const Surface surface{
        SDL_CreateRGBSurfaceWithFormatFrom(const_cast<gfx::Color*>(image.pixels().data()), image.width(),
                                           image.height(), 32, image.width() * 4, SDL_PIXELFORMAT_BGRA32),
        SDL_FreeSurface};
    if (!surface || IMG_SavePNG(surface.get(), file.c_str()) != 0) {
        throw formats::InputError{file, fmt::format("cannot write the image: {}", SDL_GetError())};
    }
}

}  // namespace platform
