#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/content/assets.hpp"
#include "game/content/catalogue.hpp"
#include "game/headless/script.hpp"

namespace screens {

/// What the command line asks of the window.
struct Launch {
    std::optional<sim::RoomStart> straight_into;  ///< With none, the game opens on its title.
    std::optional<std::uint64_t> seed;            ///< With none, each run draws its own.
    std::filesystem::path trace;
    std::filesystem::path record;
    std::optional<std::filesystem::path> user_folder;
    std::optional<headless::Script> replay;     ///< Opens on this, in place of the title.
    std::filesystem::path puzzle;               ///< Or on this.
    std::vector<std::string> system_languages;  ///< Such as `ko`, with the user's first choice first.
    std::vector<std::string> given_mods;        ///< The names of those on the command line.
    /// The built-in text, if it has been read already.
    std::shared_ptr<const content::Catalogue> english;
};

/// Opens the window and runs the game in it until the player quits. In a browser it goes on after this
/// returns. Throws `platform::NoDisplay` or `formats::InputError`.
void run_in_window(const content::Assets& assets, const Launch& launch);

}  // namespace screens
