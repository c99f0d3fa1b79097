#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/formats/input_error.hpp"
#include "game/content/assets.hpp"

// Which mods a saved run or a script cannot do without.

namespace content {

/// In one script. Each is unpacked into a folder of its own.
inline constexpr std::size_t most_carried_mods = 32;

struct NeededMod {
    std::string name;
    std::string link;  ///< Its files, as `link_text` gives them. Empty if it is only named.

    friend bool operator==(const NeededMod&, const NeededMod&) = default;
};

/// A script needs a mod that it does not carry, and that is not among the assets.
class MissingMod : public formats::InputError {
public:
    MissingMod(const std::filesystem::path& file, int line, std::string_view name);

    [[nodiscard]] const std::string& name() const { return name_; }

private:
    std::string name_;
};

/// In their order, the mods that can change what happens, and the one that holds the room of that id. One
/// that only redraws, translates or changes sounds is left out. It reads the mods' folders.
[[nodiscard]] std::vector<NeededMod> needed_mods(const Assets& assets, std::string_view room = {});

/// Those that are not among the assets. `Mod{name, read_link(link)}` makes one that is carried.
[[nodiscard]] std::vector<NeededMod> missing_mods(const Assets& assets, std::span<const NeededMod> needed);

/// With commas between them.
[[nodiscard]] std::string names_of(std::span<const NeededMod> mods);

}  // namespace content
