#include "game/content/mods/room_ids.hpp"

#include <fmt/format.h>

#include "engine/formats/portable_names.hpp"

namespace content {
namespace {

constexpr std::string_view mod_id_start = "mod:";

/// Empty if the id names nothing in this mod.
std::string path_under(const Mod& mod, std::string_view id) {
    if (const auto place = place_in_mod(id)) return mod.is_called(place->mod) ? place->path : "";
    return std::filesystem::path{id}.is_absolute() ? mod.path_inside(id) : "";
}

}  // namespace

std::string id_of(const PlaceInMod& place) {
    return fmt::format("{}{}/{}", mod_id_start, place.mod, place.path);
}

std::optional<PlaceInMod> place_in_mod(std::string_view id) {
    if (!id.starts_with(mod_id_start)) return std::nullopt;
    id.remove_prefix(mod_id_start.size());
    const std::size_t slash = id.find('/');
    if (slash == std::string_view::npos || formats::name_fault(id.substr(slash + 1))) return std::nullopt;
    return PlaceInMod{std::string{id.substr(0, slash)}, std::string{id.substr(slash + 1)}};
}

const Mod* mod_holding(const Assets& assets, std::string_view id) {
    // Two mods may have one name. Then the later wins, if it has the file.
    const Mod* holder = nullptr;
    for (const Mod& mod : assets.mods()) {
        const std::string path = path_under(mod, id);
        std::error_code unseen;
        if (!path.empty() && (holder == nullptr || exists(mod.folder() / path, unseen))) holder = &mod;
    }
    return holder;
}

std::optional<std::filesystem::path> file_in_mod(const Assets& assets, std::string_view id) {
    const Mod* mod = mod_holding(assets, id);
    if (mod == nullptr) return std::nullopt;
    return (mod->folder() / path_under(*mod, id)).make_preferred();
}

std::string portable_id(const Assets& assets, std::string_view id) {
    const Mod* mod = mod_holding(assets, id);
    if (mod == nullptr || formats::name_fault(path_under(*mod, id))) return std::string{id};
    return id_of({mod->name(), path_under(*mod, id)});
}

}  // namespace content
