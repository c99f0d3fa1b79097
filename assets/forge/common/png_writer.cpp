#include "assets/forge/common/png_writer.hpp"

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>
#include <zlib.h>

namespace forge {
namespace {

/// Empty if the image has more colours than a palette holds.
std::vector<gfx::Color> palette_of(const gfx::Image& image) {
    constexpr std::size_t most_colors = 256;
    std::vector<gfx::Color> palette;
    for (const gfx::Color pixel : image.pixels()) {
        if (std::ranges::find(palette, pixel) != palette.end()) continue;
        if (palette.size() == most_colors) return {};
        palette.push_back(pixel);
    }
    return palette;
}

std::string big_endian(std::uint32_t number) {
    return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
            static_cast<char>(number)};
}

std::string rgb_bytes(gfx::Color color) {
    return {static_cast<char>(color.r), static_cast<char>(color.g), static_cast<char>(color.b)};
}

std::string png_chunk(std::string_view type, std::string_view content) {
    const std::string body = std::string{type}.append(content);
    const auto check = crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size());
    return big_endian(content.size()) + body + big_endian(check);
}

std::string palette_chunks(const std::vector<gfx::Color>& palette) {
    std::string colors;
    std::string alphas;
    for (const gfx::Color color : palette) {
        colors += rgb_bytes(color);
        alphas += static_cast<char>(color.a);
    }
    return png_chunk("PLTE", colors) + png_chunk("tRNS", alphas);
}

/// No row is filtered: PNG's filters are for photographs, and only hide the repeats in pixel art.
std::string png_rows(const gfx::Image& image, const std::vector<gfx::Color>& palette) {
    std::string rows;
    for (int y = 0; y < image.height(); ++y) {
        rows += '\0';
        for (int x = 0; x < image.width(); ++x) {
            const gfx::Color pixel = image.at(x, y);
            if (palette.empty()) {
                rows += rgb_bytes(pixel) + static_cast<char>(pixel.a);
            } else {
                rows += static_cast<char>(std::ranges::find(palette, pixel) - palette.begin());
            }
        }
    }
    return rows;
}

std::string deflated(std::string_view bytes) {
    uLongf size = compressBound(bytes.size());
    std::string packed(size, '\0');
    if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size,
                  reinterpret_cast<const Bytef*>(bytes.data()), bytes.size(), Z_BEST_COMPRESSION) != Z_OK)
        throw std::runtime_error{"there is not enough memory to compress an image"};
    packed.resize(size);
    return packed;
}

}  // namespace

void write_png(const gfx::Image& image, const std::filesystem::path& file) {
    constexpr char bit_depth = 8;
    constexpr char indexed = 3;
    constexpr char true_color_with_alpha = 6;
    const std::vector<gfx::Color> palette = palette_of(image);
    const std::string format{bit_depth, palette.empty() ? true_color_with_alpha : indexed, 0, 0, 0};

    std::ofstream out{file, std::ios::binary};
    out << "\x89PNG\r\n\x1a\n"
        << png_chunk("IHDR", big_endian(image.width()) + big_endian(image.height()) + format);
    if (!palette.empty()) out << palette_chunks(palette);
    out << png_chunk("IDAT", deflated(png_rows(image, palette))) << png_chunk("IEND", "");
    if (!out.flush()) throw std::runtime_error{fmt::format("{}: cannot be written", file.string())};
}

}  // namespace forge
