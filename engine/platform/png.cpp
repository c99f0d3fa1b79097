#include "engine/platform/png.hpp"

#include <algorithm>
#include <stdexcept>
#include <vector>

#include <fmt/format.h>
#include <png.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/limits.hpp"
#include "engine/formats/safe_file.hpp"
#include "engine/formats/text_file.hpp"

namespace platform {
namespace {

// libpng's shorter `png_image` functions do not suit. They correct gamma, which Tiled does not, and they
// filter the rows that they write, which makes pixel art larger and slower to read.

void ignore_warning(png_structp /*png*/, png_const_charp /*text*/) {}

struct PngReader {
    PngReader(const std::filesystem::path& its_file, std::string_view bytes)
        : file{its_file}, unread{bytes} {}
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&png, &info, nullptr); }

    static void read(png_structp png, png_bytep to, std::size_t count) {
        std::string_view& unread = static_cast<PngReader*>(png_get_io_ptr(png))->unread;
        if (count > unread.size()) png_error(png, "the file ends too soon");
        unread.remove_prefix(unread.copy(reinterpret_cast<char*>(to), count));
    }

    static void fail(png_structp png, png_const_charp cause) {
        throw formats::InputError{static_cast<PngReader*>(png_get_error_ptr(png))->file,
                                  fmt::format("cannot read the image: {}", cause)};
    }

    const std::filesystem::path& file;
    std::string_view unread;
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, ignore_warning);
    png_infop info = png_create_info_struct(png);
};

struct PngWriter {
    PngWriter() = default;
    PngWriter(const PngWriter&) = delete;
    PngWriter& operator=(const PngWriter&) = delete;
    ~PngWriter() { png_destroy_write_struct(&png, &info); }

    static void write(png_structp png, png_bytep from, std::size_t count) {
        static_cast<std::string*>(png_get_io_ptr(png))->append(reinterpret_cast<char*>(from), count);
    }

    static void fail(png_structp /*png*/, png_const_charp cause) {
        throw std::runtime_error{fmt::format("cannot make the image: {}", cause)};
    }

    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, fail, ignore_warning);
    png_infop info = png_create_info_struct(png);
};

/// `colors` is empty if the image has more than a palette holds.
struct Indexed {
    explicit Indexed(const gfx::Image& image) {
        std::vector<gfx::Color> palette;
        for (const gfx::Color pixel : image.pixels()) {
            const auto place = std::ranges::find(palette, pixel) - palette.begin();
            if (place == PNG_MAX_PALETTE_LENGTH) return;
            if (place == std::ssize(palette)) palette.push_back(pixel);
            pixels.push_back(place);
        }
        for (const gfx::Color color : palette) {
            colors.push_back({color.r, color.g, color.b});
            alphas.push_back(color.a);
        }
    }

    std::vector<png_color> colors;
    std::vector<png_byte> alphas;
    std::vector<png_byte> pixels;
};

}  // namespace

gfx::Image load_image(const std::filesystem::path& file) {
    const std::string bytes = formats::read_file(file);
    PngReader reader{file, bytes};
    png_structp png = reader.png;
    png_set_read_fn(png, &reader, PngReader::read);
    png_read_info(png, reader.info);

    // A small file can unpack to gigabytes.
    namespace limits = formats::limits;
    const std::size_t width = png_get_image_width(png, reader.info);
    const std::size_t height = png_get_image_height(png, reader.info);
    if (width > limits::image_side || height > limits::image_side || width * height > limits::image_pixels) {
        throw formats::InputError{
            file, fmt::format("the image is {}x{}; the limit is {} a side and {} pixels", width, height,
                              limits::image_side, limits::image_pixels)};
    }

    gfx::Image image{static_cast<int>(width), static_cast<int>(height)};
    std::vector<png_bytep> rows(height);
    for (int y = 0; y < image.height(); ++y) rows[y] = reinterpret_cast<png_bytep>(&image.at(0, y));
    png_set_expand(png);
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
    png_set_bgr(png);
    png_read_image(png, rows.data());
    return image;
}

std::string encode_png(const gfx::Image& image) {
    const Indexed indexed{image};
    const bool has_palette = !indexed.colors.empty();
    std::string bytes;
    const PngWriter writer;
    png_structp png = writer.png;
    png_set_write_fn(png, &bytes, PngWriter::write, [](png_structp /*png*/) {});
    png_set_IHDR(png, writer.info, image.width(), image.height(), 8,
                 has_palette ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (has_palette) {
        png_set_PLTE(png, writer.info, indexed.colors.data(), std::ssize(indexed.colors));
        png_set_tRNS(png, writer.info, indexed.alphas.data(), std::ssize(indexed.alphas), nullptr);
    }
    png_set_filter(png, PNG_FILTER_TYPE_DEFAULT, PNG_FILTER_NONE);
    png_set_compression_level(png, 9);
    png_write_info(png, writer.info);
    png_set_bgr(png);
    for (int y = 0; y < image.height(); ++y)
        png_write_row(png, has_palette ? &indexed.pixels[y * image.width()]
                                       : reinterpret_cast<png_const_bytep>(&image.at(0, y)));
    png_write_end(png, nullptr);
    return bytes;
}

void save_png(const gfx::Image& image, const std::filesystem::path& file) {
    formats::write_safely(file, encode_png(image));
}

}  // namespace platform
