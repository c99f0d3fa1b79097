#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace formats {

/// Each file's bytes, by its relative path with `/`.
using Files = std::map<std::string, std::string, std::less<>>;

struct ArchiveLimits {
    std::size_t bytes = std::size_t{128} << 20;  ///< Of all the files, unpacked.
    std::size_t files = 4'096;
};

/// The same files give the same bytes. Throws `InputError` unless their names are `PortableNames`.
[[nodiscard]] std::string zip(const Files& files);

/// The files of a zip that any system's tool has made, less what systems add unasked, such as `__MACOSX`.
/// Their names are `PortableNames`. Throws `InputError`, which calls the zip `name`.
[[nodiscard]] Files unzip(std::string_view bytes, const std::filesystem::path& name, ArchiveLimits most = {});

}  // namespace formats
