#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "game/content/assets.hpp"
#include "game/content/catalogue.hpp"
#include "game/content/workshop/design.hpp"

// What a design can begin as. Whatever finds a fault in a file throws `formats::InputError`.

namespace content::workshop {

struct Starter {
    std::string kind;  ///< As the game knows it.
    std::filesystem::path file;
    bool is_an_example = false;
};

/// Every kind, and then the examples. One that is written in C++ has a file that plays much like it.
[[nodiscard]] std::vector<Starter> all_starters(const Assets& assets);

/// It keeps its name if a file may have it, so that as a mod it takes the place of the game's own.
[[nodiscard]] Kind kind_of(const Starter& starter, const Assets& assets);

/// With one of each kind placed, and named for the first.
[[nodiscard]] Design in_the_ready_room(std::vector<Kind> kinds, const Assets& assets);

/// Under a name of its own, in no chapter, and with its words in the catalogue's language.
[[nodiscard]] Design copy_of_puzzle(const std::filesystem::path& file, const Assets& assets,
                                    const Catalogue& catalogue);

/// Writes out the sheet that a kind has by its name.
void name_its_sheet(Kind& kind, const Assets& assets);

/// For a file with `like`. The text has what it inherits from other files.
[[nodiscard]] Kind heir_from(std::string name, const monsters::MonsterText& text, const Assets& assets);

}  // namespace content::workshop
