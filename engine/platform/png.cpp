#include "engine/platform/png.hpp"

#include <cstring>
#include <memory>

#include <SDL_image.h>
#include <fmt/core.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/limits.hpp"
#include "engine/formats/text_file.hpp"

namespace platform {
namespace {

using Surface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

void check_image_size(const std::filesystem::path& file, std::size_t width, std::size_t height) {
    namespace limits = formats::limits;
    if (width > limits::image_side || height > limits::image_side || width * height > limits::image_pixels) {
        throw formats::InputError{
            file, fmt::format("the image is {}x{}; the limit is {} a side and {} pixels", width, height,
                              limits::image_side, limits::image_pixels)};
    }
}

/// A small PNG can unpack to gigabytes, and SDL_image cannot be asked for the size alone.
void check_png_header(const std::filesystem::path& file, std::string_view bytes) {
    constexpr std::size_t width_at = 16;
    constexpr std::size_t height_at = 20;
    if (!bytes.starts_with("\x89PNG") || bytes.size() < height_at + 4) return;
    const auto number_at = [&](std::size_t offset) {
        Uint32 big_endian = 0;
        std::memcpy(&big_endian, &bytes[offset], sizeof big_endian);
        return SDL_SwapBE32(big_endian);
    };
    check_image_size(file, number_at(width_at), number_at(height_at));
}

}  // namespace

gfx::Image load_image(const std::filesystem::path& file) {
    const std::string bytes = formats::read_file(file);
    if (bytes.empty()) throw formats::InputError{file, "cannot read the image: the file is empty"};
    check_png_header(file, bytes);
    const Surface loaded{
        IMG_Load_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), SDL_TRUE),
        SDL_FreeSurface};
    if (loaded) check_image_size(file, loaded->w, loaded->h);
    const Surface surface{
        loaded ? SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_BGRA32, 0) : nullptr,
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
