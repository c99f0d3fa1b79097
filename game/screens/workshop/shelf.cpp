#include "game/screens/workshop/shelf.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "engine/formats/safe_file.hpp"
#include "game/content/workshop/design_files.hpp"

namespace screens {
namespace {

namespace fs = std::filesystem;

fs::path free_path(const fs::path& wanted) {
    fs::path path = wanted;
    std::error_code error;
    for (int number = 2; exists(fs::symlink_status(path, error)); ++number)
        path.replace_filename(
            fmt::format("{}-{}{}", wanted.stem().string(), number, wanted.extension().string()));
    return path;
}

/// A map names kinds, and a puzzle needs its map. So each is written after what it needs, and removed before.
std::vector<std::string> in_order_of_need(const formats::Files& files) {
    std::vector<std::string> names;
    for (const auto& [name, bytes] : files) names.push_back(name);
    std::ranges::stable_sort(names, {}, [](const std::string& name) {
        return name.starts_with("monsters/") ? 0 : name.ends_with(".tmx") ? 1 : 2;
    });
    return names;
}

void remove_files(const fs::path& folder, const formats::Files& files, const formats::Files& spared) {
    const std::vector<std::string> names = in_order_of_need(files);
    for (const std::string& name : std::views::reverse(names)) {
        if (spared.contains(name)) continue;
        std::error_code error;
        if (fs::remove(folder / name, error); error)
            throw formats::InputError{folder / name, "cannot remove the file", error};
        fs::remove((folder / name).parent_path(), error);  // Only if it is empty now.
    }
}

/// The name of its map.
std::string name_in(const formats::Files& files) {
    const auto map =
        std::ranges::find_if(files, [](const auto& file) { return file.first.ends_with(".tmx"); });
    return map == files.end() ? "" : fs::path{map->first}.stem().string();
}

}  // namespace

std::vector<fs::path> works_in(const fs::path& user_folder) {
    std::map<fs::path, fs::file_time_type> changed;
    const fs::path shelf = user_folder / "workshop";
    for (const fs::path& file : content::files_under(shelf)) {
        std::error_code error;
        const fs::file_time_type time = last_write_time(file, error);
        if (file.parent_path() == shelf || file.extension() != ".toml") continue;
        const auto known = changed.emplace(shelf / *file.lexically_relative(shelf).begin(), time).first;
        known->second = std::max(known->second, time);
    }
    std::vector<fs::path> folders;
    folders.reserve(changed.size());
    for (const auto& [folder, time] : changed) folders.push_back(folder);
    std::ranges::stable_sort(folders, std::greater{},
                             [&](const fs::path& folder) { return changed.at(folder); });
    return folders;
}

bool are_untouched(const formats::Files& files) {
    return std::ranges::all_of(files,
                               [](const auto& file) { return content::workshop::is_untouched(file.second); });
}

void save_work(const fs::path& user_folder, Slot& slot, const content::workshop::Design& design) {
    const formats::FileLock lock{user_folder / ".lock", formats::FileLock::Kind::wait};
    const fs::path wanted = user_folder / "workshop" / design.name;
    if (slot.folder.empty() || !are_untouched(slot.files) ||
        content::workshop::files_in(slot.folder) != slot.files) {
        slot = {free_path(wanted)};
    } else if (!slot.files.empty() && name_in(slot.files) != design.name) {
        std::error_code stays;
        const fs::path renamed = free_path(wanted);
        if (fs::rename(slot.folder, renamed, stays); !stays) slot.folder = renamed;
    }

    const formats::Files files = content::workshop::files_of(design);
    for (const std::string& name : in_order_of_need(files)) {
        if (slot.files.contains(name) && slot.files.at(name) == files.at(name)) continue;
        formats::write_safely(slot.folder / name, files.at(name));
        slot.files[name] = files.at(name);
    }
    remove_files(slot.folder, slot.files, files);
    slot.files = files;
}

bool remove_work(const fs::path& folder) {
    const formats::Files files = content::workshop::files_in(folder);
    if (!are_untouched(files)) return false;
    remove_files(folder, files, {});
    std::error_code has_more;
    fs::remove(folder, has_more);
    return true;
}

fs::path add_export(const fs::path& user_folder, const fs::path& name, std::string_view bytes) {
    const formats::FileLock lock{user_folder / ".lock", formats::FileLock::Kind::wait};
    fs::path file = free_path(user_folder / "exports" / name);
    formats::write_safely(file, bytes);
    return file;
}

}  // namespace screens
