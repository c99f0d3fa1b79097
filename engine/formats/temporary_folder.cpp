#include "engine/formats/temporary_folder.hpp"

#include <random>

#include <fmt/format.h>

#include "engine/formats/input_error.hpp"

namespace formats {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view temporary_prefix = "tellblade-unpacked-";
constexpr std::size_t temporary_name_length = temporary_prefix.size() + 16;

/// It lies beside the folder, so that it can be made before the folder and removed after it.
fs::path claim_file(fs::path folder) { return folder.replace_extension(".lock"); }

fs::path new_temporary_path() {
    std::error_code error;
    fs::path parent = fs::temp_directory_path(error);
    if (!error) parent = fs::canonical(parent, error);
    if (error) throw InputError{"TMPDIR", "there is no folder for temporary files", error};
    std::random_device chance;
    return parent / fmt::format("{}{:08x}{:08x}", temporary_prefix, chance(), chance());
}

void remove_with_claim(const fs::path& folder) {
    std::error_code error;
    fs::remove_all(folder, error);
    if (!error) fs::remove(claim_file(folder), error);
}

/// A claim ends with its program, so a folder whose claim is free has no owner.
void remove_abandoned(const fs::path& parent) {
    std::error_code error;
    for (fs::directory_iterator entry{parent, error}, end; !error && entry != end; entry.increment(error)) {
        const std::string name = entry->path().stem().string();
        if (!name.starts_with(temporary_prefix) || name.size() != temporary_name_length) continue;
        std::error_code vanished;
        if (entry->path() != claim_file(parent / name) || !is_regular_file(entry->symlink_status(vanished)))
            continue;
        const FileLock claim{entry->path(), FileLock::Kind::at_once};
        if (!claim.is_refused()) remove_with_claim(parent / name);
    }
}

}  // namespace

TemporaryFolder::TemporaryFolder()
    : path_{new_temporary_path()}, claim_{claim_file(path_), FileLock::Kind::wait} {
    // Where there are no locks, as on the web, every folder would seem to have no owner.
    if (is_in_use(claim_file(path_))) remove_abandoned(path_.parent_path());

    std::error_code error;
    if (!fs::create_directory(path_, error)) {
        std::error_code gone;
        fs::remove(claim_file(path_), gone);
        throw InputError{path_.parent_path(), "cannot make a temporary folder", error};
    }
    fs::permissions(path_, fs::perms::owner_all, error);  // Some file systems have none.
}

TemporaryFolder::~TemporaryFolder() { remove_with_claim(path_); }

std::string temporary_folder_of(const fs::path& file) {
    const std::string whole = file.generic_string();
    const std::size_t start = whole.find(temporary_prefix);
    if (start == std::string::npos || whole.find('/', start) != start + temporary_name_length) return {};
    return whole.substr(0, start + temporary_name_length + 1);
}

std::string shown_name(const fs::path& file) {
    const std::string folder = temporary_folder_of(file);
    return folder.empty() ? file.string() : file.generic_string().substr(folder.size());
}

}  // namespace formats
