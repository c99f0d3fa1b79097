#pragma once

#include <filesystem>
#include <string_view>

#include "engine/formats/node.hpp"

namespace formats::tiled {

/// Turns a TMX, TSX or TX file into the tree that its JSON twin would give, so that one reader serves both.
/// `file` must outlive the result.
[[nodiscard]] Node parse_tmx(std::string_view text, const std::filesystem::path& file);

}  // namespace formats::tiled
