#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

#include "engine/formats/limits.hpp"

namespace formats {

/// The file's bytes, less a leading UTF-8 byte-order mark. Line ends stay as they are. Throws `InputError`
/// if the file is missing, unreadable, not an ordinary file, or larger than `max_bytes`.
[[nodiscard]] std::string read_file(const std::filesystem::path& file,
                                    std::size_t max_bytes = limits::file_bytes);

}  // namespace formats
