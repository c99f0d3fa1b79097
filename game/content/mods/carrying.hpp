#pragma once

#include <string>
#include <string_view>

#include "game/content/mods/mod.hpp"

// A mod that was made in the Workshop travels whole, inside the saved runs and scripts that need it.

namespace content {

inline constexpr std::string_view workshop_mark = "# Made in Tellblade's Workshop";

/// Whether any of its `.toml` files begins with the mark.
[[nodiscard]] bool is_from_workshop(const Mod& mod);

/// Its files as they are now, less hidden ones. Empty if they do not fit in a link, or cannot all be read and
/// zipped.
[[nodiscard]] std::string link_to_carry(const Mod& mod);

}  // namespace content
