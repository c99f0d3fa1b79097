#include "game/content/assets.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "engine/formats/input_error.hpp"
#include "game/content/mods/layout.hpp"

namespace content {

namespace fs = std::filesystem;

namespace {

bool leads_inside(const fs::path& path) {
    return !path.empty() && !path.has_root_path() && *path.begin() != "..";
}

}  // namespace

Assets::Assets(const fs::path& built_in, const std::optional<fs::path>& mod)
    : Assets{built_in, mod ? std::vector{Mod{*mod}} : std::vector<Mod>{}} {}

Assets::Assets(const fs::path& built_in, std::vector<Mod> mods) : mods_{std::move(mods)} {
    std::error_code error;
    if (!fs::is_directory(built_in, error))
        throw formats::InputError{built_in, "there is no folder of assets here"};
    roots_.push_back(fs::canonical(built_in));
    for (const Mod& mod : mods_) {
        const std::vector<fs::path> files = files_under(mod.folder());
        const auto is_in_place = [&](const fs::path& file) {
            return fs::exists(built_in / *file.lexically_relative(mod.folder()).begin(), error);
        };
        if (!files.empty() && std::ranges::none_of(files, is_in_place)) refuse_unused(mod.source());
        roots_.push_back(mod.folder());
    }
}

Assets Assets::with(const Mod& mod) const {
    std::vector<Mod> mods = mods_;
    std::erase_if(mods, [&](const Mod& other) { return other.folder() == mod.folder(); });
    mods.push_back(mod);
    return {roots_.front(), std::move(mods)};
}

fs::path Assets::find(const fs::path& relative) const {
    // Mods give names of sheets and sounds, and a name could hold `..`.
    if (!leads_inside(relative.lexically_normal())) return roots_.front() / "(outside the assets)";
    std::error_code error;
    const auto top = std::find_if(roots_.rbegin(), roots_.rend() - 1,
                                  [&](const fs::path& root) { return fs::exists(root / relative, error); });
    return *top / relative;
}

fs::path Assets::redirect(const fs::path& file) const {
    std::error_code error;
    const bool exists = fs::exists(file, error);
    if (exists && mods_.empty()) return file;

    const fs::path whole = fs::absolute(file, error).lexically_normal();
    // The mods come first, because one may lie inside the built-in folder.
    for (const fs::path& root : std::views::reverse(roots_)) {
        const fs::path relative = whole.lexically_relative(root);
        if (!leads_inside(relative)) continue;
        if (fs::path found = find(relative); fs::exists(found, error)) return found;
    }
    if (exists) return file;

    // No built-in file lies deeper, and a name with no folder says too little.
    constexpr int deepest = 4;
    fs::path tail = whole.filename();
    fs::path folder = whole.parent_path();
    for (int depth = 2; depth <= deepest && folder.has_filename(); ++depth, folder = folder.parent_path()) {
        tail = folder.filename() / tail;
        if (fs::path found = find(tail); fs::is_regular_file(found, error)) return found;
    }
    return file;
}

formats::ReadOptions Assets::read_options(formats::Reporter reporter) const {
    return {[this](const fs::path& file) { return redirect(file); }, reporter};
}

std::vector<fs::path> Assets::list(const fs::path& folder) const {
    std::set<fs::path> found;
    for (const fs::path& root : roots_) {
        for (const fs::path& file : files_under(root / folder)) found.insert(file.lexically_relative(root));
    }
    return {found.begin(), found.end()};
}

std::vector<fs::path> files_under(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::recursive_directory_iterator entry{folder, fs::directory_options::skip_permission_denied, error},
         end;
         !error && entry != end; entry.increment(error)) {
        std::error_code vanished;
        if (entry->path().filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (entry->is_regular_file(vanished)) {
            files.push_back(entry->path());
        }
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace content
