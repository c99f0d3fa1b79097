#pragma once

#include <filesystem>

// What is unpacked into a `TemporaryFolder` came from a stranger, so it may name no file outside that folder.
// Only the text of a path is looked at: on Windows, just asking about a network path sends the user's name.

namespace formats {

/// Whether `file` may name `named`. True for any file that is not in a temporary folder.
[[nodiscard]] bool may_name(const std::filesystem::path& file, const std::filesystem::path& named);

/// A path that ends as `named` does, and where no file can be. `ReadOptions::locate` may know it by that end,
/// as it knows a tileset that a map names on its maker's disk.
[[nodiscard]] std::filesystem::path stand_in_for(const std::filesystem::path& file,
                                                 const std::filesystem::path& named);

}  // namespace formats
