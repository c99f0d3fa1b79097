#pragma once

#include <filesystem>
#include <optional>

namespace platform {

/// Where the running program lies.
[[nodiscard]] std::filesystem::path program_folder();

/// Where an application keeps a user's files: under `XDG_DATA_HOME` on Linux, and `APPDATA` on Windows.
/// None if it cannot be made.
[[nodiscard]] std::optional<std::filesystem::path> user_folder(const char* application);

}  // namespace platform
