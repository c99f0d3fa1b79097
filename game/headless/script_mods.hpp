#pragma once

#include <filesystem>
#include <string>

#include "game/content/mods/needs.hpp"
#include "game/headless/script_line.hpp"

// The `mod` lines, which follow a script's first line: `mod NAME`, or `mod NAME #mod=...` with its files.

namespace headless {

[[nodiscard]] std::string mod_text(const content::NeededMod& mod);

/// Reads what follows the word `mod`.
[[nodiscard]] content::NeededMod read_mod(ScriptLine& line);

/// The assets that a script must be read and run with: those given, and the mods that it carries unless one
/// of the same name is given. Throws `content::MissingMod`, or another `formats::InputError`.
[[nodiscard]] content::Assets assets_for_script(const std::filesystem::path& file,
                                                const content::Assets& given);

}  // namespace headless
