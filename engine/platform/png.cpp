#include "engine/platform/png.hpp"

#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstring>
#include <stdexcept>
#include <string>
#include <vector>

#include <SDL_image.h>
#include <fmt/format.h>
#include <png.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/limits.hpp"
#include "engine/formats/png_size.hpp"
#include "engine/formats/text_file.hpp"
#include "engine/platform/surface.hpp"

namespace platform {
namespace {

void check_image_size(const std::filesystem::path& file, std::size_t width, std::size_t height) {
    namespace limits = formats::limits;
    if (width > limits::image_side || height > limits::image_side || width * height > limits::image_pixels) {
        throw formats::InputError{
            file, fmt::format("the image is {}x{}; the limit is {} a side and {} pixels", width, height,
                              limits::image_side, limits::image_pixels)};
    }
}

/// Decodes with libpng itself, since SDL_image 2.6 garbles a grey PNG that has a transparent grey.
class PngDecoder {
public:
    explicit PngDecoder(std::string_view bytes) : unread_{bytes} {}
    PngDecoder(const PngDecoder&) = delete;
    PngDecoder& operator=(const PngDecoder&) = delete;
    ~PngDecoder() { png_destroy_read_struct(&png_, &info_, nullptr); }

    /// `image` must have the size that the header states. libpng leaves by `longjmp` on a fault, so nothing
    /// here may need a destructor.
    [[nodiscard]] bool decode(gfx::Image& image) {
        if (info_ == nullptr || setjmp(png_jmpbuf(png_)) != 0) return false;
        png_set_read_fn(png_, this, read);
        png_read_info(png_, info_);
        if (png_get_color_type(png_, info_) == PNG_COLOR_TYPE_PALETTE &&
            png_get_interlace_type(png_, info_) == PNG_INTERLACE_NONE) {
            decode_indexed(image);
            return true;
        }
        png_set_expand(png_);
        png_set_strip_16(png_);
        png_set_gray_to_rgb(png_);
        png_set_add_alpha(png_, 255, PNG_FILLER_AFTER);
        png_set_bgr(png_);
        const int passes = png_set_interlace_handling(png_);
        png_read_update_info(png_, info_);
        if (png_get_rowbytes(png_, info_) != image.width() * sizeof(gfx::Color))
            png_error(png_, "bad header");
        for (int row = 0; row < passes * image.height(); ++row)
            png_read_row(png_, reinterpret_cast<png_bytep>(&image.at(0, row % image.height())), nullptr);
        return true;
    }

    [[nodiscard]] const std::string& fault() const { return fault_; }

private:
    /// The game's own pictures are like this, and one look-up a pixel is quicker than libpng's conversions.
    void decode_indexed(gfx::Image& image) {
        png_colorp colors = nullptr;
        png_bytep alphas = nullptr;
        int color_count = 0;
        int alpha_count = 0;
        png_get_PLTE(png_, info_, &colors, &color_count);
        png_get_tRNS(png_, info_, &alphas, &alpha_count, nullptr);
        std::array<gfx::Color, PNG_MAX_PALETTE_LENGTH> palette;
        palette.fill(gfx::rgb(0));
        for (int index = 0; index < color_count; ++index) {
            palette.at(index) = {colors[index].blue, colors[index].green, colors[index].red,
                                 index < alpha_count ? alphas[index] : png_byte{255}};
        }
        png_set_packing(png_);
        png_read_update_info(png_, info_);
        indices_.resize(image.width());
        if (png_get_rowbytes(png_, info_) != indices_.size()) png_error(png_, "bad header");
        for (int y = 0; y < image.height(); ++y) {
            png_read_row(png_, indices_.data(), nullptr);
            std::ranges::transform(indices_, &image.at(0, y), [&](png_byte index) { return palette[index]; });
        }
    }

    static void read(png_structp png, png_bytep to, std::size_t count) {
        std::string_view& unread = static_cast<PngDecoder*>(png_get_io_ptr(png))->unread_;
        if (count > unread.size()) png_error(png, "the file ends too soon");
        std::memcpy(to, unread.data(), count);
        unread.remove_prefix(count);
    }

    static void fail(png_structp png, png_const_charp message) {
        static_cast<PngDecoder*>(png_get_error_ptr(png))->fault_ = message;
        png_longjmp(png, 1);
    }

    std::string_view unread_;
    std::string fault_;
    std::vector<png_byte> indices_;  ///< Of one row.
    png_structp png_ =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, [](png_structp, png_const_charp) {});
    png_infop info_ = png_create_info_struct(png_);
};

}  // namespace

gfx::Image load_image(const std::filesystem::path& file) {
    const std::string bytes = formats::read_file(file);
    if (bytes.empty()) throw formats::InputError{file, "cannot read the image: the file is empty"};
    if (const auto size = formats::png_size(file)) {
        check_image_size(file, size->x, size->y);  // A small PNG can unpack to gigabytes.
        gfx::Image image{static_cast<int>(size->x), static_cast<int>(size->y)};
        if (PngDecoder decoder{bytes}; !decoder.decode(image))
            throw formats::InputError{file, fmt::format("cannot read the image: {}", decoder.fault())};
        return image;
    }
    const Surface loaded{
        IMG_Load_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), SDL_TRUE),
        SDL_FreeSurface};
    const auto fault = [&] {
        return formats::InputError{file, fmt::format("cannot read the image: {}", SDL_GetError())};
    };
    if (!loaded) throw fault();
    check_image_size(file, loaded->w, loaded->h);

    gfx::Image image{loaded->w, loaded->h};
    SDL_SetSurfaceBlendMode(loaded.get(), SDL_BLENDMODE_NONE);
    if (SDL_BlitSurface(loaded.get(), nullptr, surface_over(image).get(), nullptr) != 0) throw fault();
    return image;
}

std::string encode_png(const gfx::Image& image) {
    std::string bytes;
    SDL_RWops sink{};
    sink.hidden.unknown.data1 = &bytes;
    sink.seek = [](SDL_RWops* /*self*/, Sint64 /*offset*/, int /*whence*/) -> Sint64 { return -1; };
    sink.write = [](SDL_RWops* self, const void* data, std::size_t size, std::size_t count) {
        static_cast<std::string*>(self->hidden.unknown.data1)
            ->append(static_cast<const char*>(data), size * count);
        return count;
    };
    const Surface surface = surface_over(image);
    if (!surface || IMG_SavePNG_RW(surface.get(), &sink, SDL_FALSE) != 0)
        throw std::runtime_error{fmt::format("cannot make the image: {}", SDL_GetError())};
    return bytes;
}

void save_png(const gfx::Image& image, const std::filesystem::path& file) {
    const Surface surface = surface_over(image);
    if (!surface || IMG_SavePNG(surface.get(), file.string().c_str()) != 0) {
        throw formats::InputError{file, fmt::format("cannot write the image: {}", SDL_GetError())};
    }
}

}  // namespace platform
