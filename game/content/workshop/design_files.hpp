#pragma once

#include <filesystem>
#include <string>

#include "engine/formats/archive.hpp"
#include "game/content/assets.hpp"
#include "game/content/workshop/design.hpp"

// A design as an ordinary mod: `monsters/KIND.toml` and `rooms/NAME.tmx`, or else `puzzles/NAME.toml` and its
// map. Whatever finds a fault throws `formats::InputError`.

namespace content::workshop {

/// Among its files.
[[nodiscard]] std::string map_name(const Design& design);

// These two lack the first line, which says that the Workshop made them.
[[nodiscard]] std::string monster_text(const Kind& kind);
[[nodiscard]] std::string puzzle_text(const Design& design);

[[nodiscard]] formats::Files files_of(const Design& design);
/// Whether the Workshop wrote those bytes, and nobody has changed them.
[[nodiscard]] bool is_untouched(std::string_view bytes);

/// The files in that folder that a design is read from.
[[nodiscard]] formats::Files files_in(const std::filesystem::path& folder);
/// The folder must stay for as long as the design is shown.
[[nodiscard]] Design read_design(const std::filesystem::path& folder, const Assets& assets);
/// Its map lies beside it.
[[nodiscard]] Design read_puzzle_design(const std::filesystem::path& file, const Assets& assets);
/// With all that it takes from its parent and from its name, so that it can have another.
[[nodiscard]] Kind read_kind_file(const std::filesystem::path& file, const Assets& assets);

/// From its `#` on.
[[nodiscard]] std::string link_to(const Design& design, const Assets& assets);
[[nodiscard]] formats::Files files_in_link(std::string_view link, const Assets& assets);

}  // namespace content::workshop
