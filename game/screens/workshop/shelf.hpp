#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "engine/formats/archive.hpp"
#include "game/content/workshop/design.hpp"

// The player's designs, each a mod in a folder of `workshop`. Other windows may share them, and he may edit
// them by hand. Whatever writes throws `formats::InputError`.

namespace screens {

/// Where a design is kept, and what this window last saw there.
struct Slot {
    std::filesystem::path folder;  ///< Empty until it has been saved.
    formats::Files files;
};

/// The last to be changed comes first.
[[nodiscard]] std::vector<std::filesystem::path> works_in(const std::filesystem::path& user_folder);

/// Whether the Workshop wrote all those files, and nobody has changed one.
[[nodiscard]] bool are_untouched(const formats::Files& files);

/// If anybody else has changed the slot's files, they stay as they are, and the design gets a new folder.
/// After a kill at any instant, the folder can be opened.
void save_work(const std::filesystem::path& user_folder, Slot& slot, const content::workshop::Design& design);

/// False, with nothing removed, if somebody has edited it by hand.
bool remove_work(const std::filesystem::path& folder);

/// Writes a new file into `exports`, with a number in its name if that is taken. Gives its path.
std::filesystem::path add_export(const std::filesystem::path& user_folder, const std::filesystem::path& name,
                                 std::string_view bytes);

}  // namespace screens
