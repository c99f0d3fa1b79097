#include "engine/formats/png_size.hpp"

#include <array>
#include <fstream>

#include <png.h>

namespace formats {

// `png_read_info` would read every chunk before the pixels, which can be megabytes for each tile of a
// tileset.
std::optional<glm::uvec2> png_size(const std::filesystem::path& file) {
    std::array<png_byte, 24> header{};  // It ends with the width and the height.
    std::ifstream stream{file, std::ios::binary};
    stream.read(reinterpret_cast<char*>(header.data()), header.size());
    if (!stream || png_sig_cmp(header.data(), 0, header.size()) != 0) return std::nullopt;
    return glm::uvec2{png_get_uint_32(&header[16]), png_get_uint_32(&header[20])};
}

}  // namespace formats
