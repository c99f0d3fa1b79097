#include "game/screens/mods/mod_shelf.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/formats/portable_names.hpp"
#include "engine/formats/text_file.hpp"
#include "engine/formats/words.hpp"
#include "game/content/mods/link.hpp"
#include "game/content/mods/unpacked.hpp"
#include "game/screens/storage/document.hpp"
#include "game/screens/workshop/shelf.hpp"

namespace screens {
namespace {

namespace fs = std::filesystem;

std::optional<KeptMod> named_among(const std::vector<KeptMod>& mods, std::string_view name) {
    const auto found = std::ranges::find_if(
        mods, [&](const KeptMod& mod) { return content::name_the_same_mod(mod.name(), name); });
    return found == mods.end() ? std::nullopt : std::optional{*found};
}

std::string mods_on_text(const std::vector<KeptMod>& on) {
    std::vector<std::string> paths;
    paths.reserve(on.size());
    for (const KeptMod& mod : on) paths.push_back(content::toml_string(mod.path));
    return fmt::format("version = {}\n{}", stored_version,
                       on.empty() ? "" : fmt::format("on = [{}]\n", fmt::join(paths, ", ")));
}

}  // namespace

std::vector<KeptMod> parse_mods_on(std::string_view text, const fs::path& file) {
    Document document{text, file};
    std::vector<std::string> paths;
    document.read("on", paths);
    document.finish();
    std::vector<KeptMod> on;
    for (const std::string& path : paths) {
        if (std::ranges::count(on, KeptMod{path}) == 0) on.push_back({path});
    }
    return on;
}

ModShelf::ModShelf(std::optional<fs::path> user_folder, Notices& notices)
    : folder_{std::move(user_folder)}, file_{folder_, mods_file_name, formats::Backup::none, notices} {
    file_.load([this](auto text, const auto& file) { on_ = parse_mods_on(text, file); });
}

std::vector<KeptMod> ModShelf::all() const {
    std::vector<KeptMod> mods;
    if (!folder_) return mods;
    std::error_code error;
    for (fs::directory_iterator entry{*folder_ / "mods", error}, end; !error && entry != end;
         entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        std::error_code vanished;
        if (!name.starts_with('.') &&
            (entry->is_directory(vanished) || formats::lower_case(name).ends_with(".zip")))
            mods.push_back({"mods/" + name});
    }
    for (const fs::path& work : works_in(*folder_)) mods.push_back({"workshop/" + work.filename().string()});
    std::ranges::sort(mods, {}, &KeptMod::path);
    return mods;
}

std::optional<KeptMod> ModShelf::find(std::string_view name) const {
    const std::optional<KeptMod> on = named_among(on_, name);
    return on ? on : named_among(all(), name);
}

void ModShelf::change(const std::function<void()>& edit) {
    const bool is_saved =
        file_.update([this](auto text, const auto& file) { on_ = parse_mods_on(text, file); },
                     [&](const auto& /*text*/, const auto& /*file*/) {
                         edit();
                         return mods_on_text(on_);
                     });
    if (!is_saved) edit();  // It then holds until he quits.
}

void ModShelf::switch_on(const KeptMod& mod) {
    change([&] {
        std::erase_if(
            on_, [&](const KeptMod& other) { return content::name_the_same_mod(other.name(), mod.name()); });
        on_.push_back(mod);
    });
}

void ModShelf::switch_off(const KeptMod& mod) {
    change([&] { std::erase(on_, mod); });
}

bool ModShelf::can_supply(std::span<const content::NeededMod> needed) const {
    return std::ranges::all_of(needed,
                               [this](const auto& mod) { return !mod.link.empty() || find(mod.name); });
}

void ModShelf::supply(std::span<const content::NeededMod> needed) {
    for (const content::NeededMod& mod : needed) {
        if (mod.link.empty()) {
            if (const std::optional<KeptMod> kept = find(mod.name)) switch_on(*kept);
            continue;
        }
        // The work that it came from may have been changed since.
        const formats::Files files = content::read_link(mod.link);
        const KeptMod work{"workshop/" + mod.name};
        bool is_as_carried = false;
        if (std::ranges::count(all(), work) > 0)
            std::ignore =
                fault_in([&] { is_as_carried = content::files_of_mod(*folder_ / work.path) == files; });
        switch_on(is_as_carried ? work : keep(mod.name, files));
    }
}

KeptMod ModShelf::keep(std::string_view name, const formats::Files& files) {
    if (!folder_) throw formats::InputError{name, "there is no folder to keep a mod in"};
    formats::PortableNames{name}.add(fmt::format("mods/{}.zip", name));  // It may come from a saved run.
    const std::string bytes = formats::zip(files);
    const formats::FileLock lock{*folder_ / ".lock", formats::FileLock::Kind::wait};
    for (int copy = 1;; ++copy) {
        // Like a browser's, the number is no part of the mod's name.
        KeptMod kept{copy == 1 ? fmt::format("mods/{}.zip", name)
                               : fmt::format("mods/{} ({}).zip", name, copy)};
        const fs::path file = *folder_ / kept.path;
        std::error_code error;
        if (!exists(fs::symlink_status(file, error))) {
            formats::write_safely(file, bytes);
            return kept;
        }
        if (fs::file_size(file, error) == bytes.size() && formats::read_file(file, bytes.size()) == bytes)
            return kept;
    }
}

bool ModShelf::is_a_zip(const KeptMod& mod) const {
    std::error_code error;
    return folder_ && is_regular_file(*folder_ / mod.path, error);
}

void ModShelf::remove(const KeptMod& mod) {
    switch_off(mod);
    if (std::error_code error; folder_ && !fs::remove(*folder_ / mod.path, error) && error)
        throw formats::InputError{mod.path, "cannot remove the file", error};
}

}  // namespace screens
