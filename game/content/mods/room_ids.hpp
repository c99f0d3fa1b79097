#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "game/content/assets.hpp"

// The id of a map or a puzzle inside a mod, `mod:NAME/rooms/pond.tmx`. Unlike a path, it means the same on
// every machine, and whether the mod is a folder, a zip or carried in a script.

namespace content {

struct PlaceInMod {
    std::string mod;
    std::string path;
};

[[nodiscard]] std::string id_of(const PlaceInMod& place);

/// None for any other kind of id, and for a path that leads out of the mod.
[[nodiscard]] std::optional<PlaceInMod> place_in_mod(std::string_view id);

/// The mod that holds the file of such an id, or of an absolute path. Null if none does.
[[nodiscard]] const Mod* mod_holding(const Assets& assets, std::string_view id);

/// Where that file can be read. None if no mod holds it.
[[nodiscard]] std::optional<std::filesystem::path> file_in_mod(const Assets& assets, std::string_view id);

/// Such an id for an absolute path inside a mod. Any other id stays as it is.
[[nodiscard]] std::string portable_id(const Assets& assets, std::string_view id);

}  // namespace content
