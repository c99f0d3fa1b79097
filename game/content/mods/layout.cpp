#include "game/content/mods/layout.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/format.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/portable_names.hpp"
#include "engine/formats/words.hpp"

namespace content {
namespace {

constexpr std::array<std::string_view, 8> asset_folders{"monsters", "puzzles", "rooms", "sounds",
                                                        "sprites",  "text",    "tiles", "tuning"};
constexpr std::array<std::string_view, 4> asset_files{"effects.toml", "floors.toml", "icon.png",
                                                      "waves.toml"};

/// The folder, with its `/`, that a mod would have to be for the game to use this file.
std::optional<std::string_view> mod_folder_of(std::string_view path) {
    const std::vector<std::string_view> parts = formats::parts_of(path);
    const auto top = std::ranges::find_if(parts, is_top_of_assets);
    if (top == parts.end()) return std::nullopt;
    return path.substr(0, top->data() - path.data());
}

/// The least deep of the folders that look like a mod. A deeper one is some part of a mod.
std::set<std::string> mod_folders(const formats::Files& files) {
    std::map<std::ptrdiff_t, std::set<std::string>> by_depth;
    for (const auto& file : files) {
        if (const auto folder = mod_folder_of(file.first))
            by_depth[std::ranges::count(*folder, '/')].emplace(*folder);
    }
    return by_depth.empty() ? std::set<std::string>{} : by_depth.begin()->second;
}

/// Someone who makes only monsters may call the mod `monsters`, and then has `monsters/monsters/x.toml`.
bool is_named_as_its_part(const formats::Files& files) {
    const std::string_view top = formats::parts_of(files.begin()->first).front();
    const auto is_under_top = [&](const auto& file) { return formats::parts_of(file.first).front() == top; };
    const auto repeats_top = [&](const auto& file) {
        return file.first.starts_with(fmt::format("{0}/{0}/", top));
    };
    return std::ranges::all_of(files, is_under_top) && std::ranges::any_of(files, repeats_top);
}

formats::Files files_inside(formats::Files files, const std::string& folder) {
    formats::Files inside;
    for (auto& [path, bytes] : files) {
        if (path.starts_with(folder)) inside.emplace(path.substr(folder.size()), std::move(bytes));
    }
    return inside;
}

}  // namespace

bool is_top_of_assets(std::string_view name) {
    return std::ranges::count(asset_folders, name) + std::ranges::count(asset_files, name) > 0;
}

formats::Files mod_among(formats::Files files, const std::filesystem::path& name) {
    const auto refuse = [&](std::string_view cause) {
        throw formats::InputError{name, cause, formats::Trouble::not_a_mod};
    };
    if (files.empty()) refuse("the zip is empty");
    const std::set<std::string> folders = mod_folders(files);
    if (folders.empty()) {
        const auto is_zip = [](const auto& file) {
            return formats::lower_case(file.first).ends_with(".zip");
        };
        if (const auto inner = std::ranges::find_if(files, is_zip); inner != files.end())
            refuse(fmt::format("the zip holds another, {}: take that one out",
                               formats::in_quotes(inner->first)));
        refuse_unused(name);
    }
    if (folders.size() > 1) {
        refuse(fmt::format("the zip holds several mods, such as {} and {}: zip each by itself",
                           formats::in_quotes(*folders.begin()), formats::in_quotes(*folders.rbegin())));
    }
    files = files_inside(std::move(files), *folders.begin());
    if (!is_named_as_its_part(files)) return files;
    const std::string top = fmt::format("{}/", formats::parts_of(files.begin()->first).front());
    return files_inside(std::move(files), top);
}

void refuse_unused(const std::filesystem::path& mod) {
    throw formats::InputError{mod,
                              "nothing here would be used: files go in folders named as the game's own are, "
                              "such as sprites, rooms and tuning",
                              formats::Trouble::not_a_mod};
}

}  // namespace content
