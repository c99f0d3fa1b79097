#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include <glm/vec2.hpp>

#include "engine/formats/area.hpp"

namespace formats {

/// To stand a frame on a point, draw `area` with its top left at `point - pivot + offset`.
struct SheetFrame {
    Area area;            ///< Its pixels in the sheet's image, after trimming. May be empty.
    glm::ivec2 offset{};  ///< Where those pixels lie in the untrimmed frame.
    glm::ivec2 size{};    ///< Of the untrimmed frame.
    glm::ivec2 pivot{};   ///< In the untrimmed frame.
    int milliseconds = 0;

    friend bool operator==(const SheetFrame&, const SheetFrame&) = default;
};

struct SpriteSheet {
    std::filesystem::path image;  ///< Ready to open. It exists, but has not been compared with `image_size`.
    glm::ivec2 image_size{};
    std::vector<SheetFrame> frames;  ///< In the file's order; never empty.

    /// For each tag, the indices into `frames` of one cycle in its direction; never empty.
    std::map<std::string, std::vector<int>, std::less<>> tags;

    friend bool operator==(const SpriteSheet&, const SpriteSheet&) = default;
};

/// Reads the JSON that Aseprite exports beside a sheet. Throws `InputError`.
[[nodiscard]] SpriteSheet read_sprite_sheet(const std::filesystem::path& file);

}  // namespace formats
