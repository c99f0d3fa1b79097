#pragma once

#include <filesystem>
#include <string_view>

#include "engine/formats/archive.hpp"

// Where a mod's files must lie for the game to use them.

namespace content {

/// Whether the top of the game's assets has a file or folder of this name.
[[nodiscard]] bool is_top_of_assets(std::string_view name);

/// The mod among the files of a zip, which may hold it in a folder or in several, one inside another. Throws
/// `formats::InputError`, which calls the zip `name`, unless there is exactly one.
[[nodiscard]] formats::Files mod_among(formats::Files files, const std::filesystem::path& name);

/// Throws `formats::InputError`. Otherwise a hero.png at the top of a mod would change nothing, and nobody
/// would know why.
[[noreturn]] void refuse_unused(const std::filesystem::path& mod);

}  // namespace content
