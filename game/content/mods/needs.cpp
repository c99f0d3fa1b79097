#include "game/content/mods/needs.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/format.h>

#include "engine/formats/words.hpp"
#include "game/content/mods/carrying.hpp"
#include "game/content/mods/layout.hpp"
#include "game/content/mods/room_ids.hpp"

namespace content {
namespace {

namespace fs = std::filesystem;

bool can_change_play(const fs::path& inside, const Assets& assets) {
    const std::string top = inside.begin()->string();
    if (top == "text" || top == "effects.toml" || top == "icon.png") return false;
    // A monster or a floor of another mod may ask for a new sheet or a new piece of music.
    if (std::error_code unseen; top == "sprites" || top == "sounds") {
        const bool is_asked_for_by_name = inside.extension() == ".json" || inside.extension() == ".ogg";
        return is_asked_for_by_name && !exists(assets.roots().front() / inside, unseen);
    }
    return is_top_of_assets(top);
}

}  // namespace

MissingMod::MissingMod(const fs::path& file, int line, std::string_view name)
    : InputError{file, line,
                 fmt::format("this needs the mod {}: give its folder or zip with --assets",
                             formats::in_quotes(name))},
      name_{name} {}

std::vector<NeededMod> needed_mods(const Assets& assets, std::string_view room) {
    const Mod* holder = mod_holding(assets, room);
    std::vector<NeededMod> needed;
    std::size_t carried = 0;
    for (const Mod& mod : assets.mods()) {
        const auto matters = [&](const fs::path& file) {
            return can_change_play(file.lexically_relative(mod.folder()), assets);
        };
        if (&mod != holder && std::ranges::none_of(files_under(mod.folder()), matters)) continue;
        const bool is_carried = carried < most_carried_mods && is_from_workshop(mod);
        needed.push_back({mod.name(), is_carried ? link_to_carry(mod) : ""});
        if (is_carried) ++carried;
    }
    return needed;
}

std::vector<NeededMod> missing_mods(const Assets& assets, std::span<const NeededMod> needed) {
    std::vector<NeededMod> missing;
    std::ranges::copy_if(needed, std::back_inserter(missing), [&](const NeededMod& one) {
        return std::ranges::none_of(assets.mods(), [&](const Mod& mod) { return mod.is_called(one.name); });
    });
    return missing;
}

std::string names_of(std::span<const NeededMod> mods) {
    std::string names;
    for (const NeededMod& mod : mods) names += (names.empty() ? "" : ", ") + mod.name;
    return names;
}

}  // namespace content
