#include "engine/formats/safe_file.hpp"

#include <algorithm>
#include <cerrno>
#include <system_error>

#include <fmt/format.h>

#include "engine/formats/input_error.hpp"

namespace formats {
namespace {

namespace fs = std::filesystem;

/// The file that a symbolic link leads to, even one that is not there yet.
fs::path behind_links(fs::path file) {
    constexpr int most_links = 40;
    for (int links = 0; fs::is_symlink(file); ++links) {
        if (links == most_links) throw std::system_error{ELOOP, std::generic_category()};
        file = file.parent_path() / fs::read_symlink(file);
    }
    // MinGW's `absolute` would turn a network path into one on this drive.
    return file.has_root_directory() ? file : fs::absolute(file);
}

/// A file being written beside its destination. It is removed unless it was put in place.
class Draft {
public:
    explicit Draft(const fs::path& destination)
        : destination_{destination},
          path_{destination.parent_path() / fmt::format(".{}.draft", destination.filename().string())} {}
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() {
        std::error_code gone;
        fs::remove(path_, gone);
    }

    /// `model` is the file whose permissions it takes, if there is one.
    void write(std::string_view bytes, fs::file_status model) const {
        fs::remove(path_);  // A program that was killed may have left one.
        const SystemFile file{path_, SystemFile::Opening::to_write_new};
        std::error_code has_no_permissions;  // As on some file systems.
        if (exists(model)) fs::permissions(path_, model.permissions(), has_no_permissions);
        file.write_at(0, bytes);
        file.sync();
    }

    void put_in_place() const { rename_over(path_, destination_); }

private:
    fs::path destination_;
    fs::path path_;
};

fs::path set_aside_name(const fs::path& file, int number) {
    return file.string() + (number == 1 ? ".damaged" : fmt::format(".damaged-{}", number));
}

int count_set_aside(const fs::path& file) {
    std::error_code unseen;
    int count = 0;
    while (exists(fs::symlink_status(set_aside_name(file, count + 1), unseen))) ++count;
    return count;
}

}  // namespace

void write_safely(const fs::path& file, std::string_view bytes, Backup backup) try {
    const fs::path target = behind_links(file);
    const fs::file_status status = fs::status(target);
    // Renaming over a read-only file would succeed, against its owner's wish.
    if (exists(status) && (status.permissions() & fs::perms::owner_write) == fs::perms::none)
        throw std::system_error{EACCES, std::generic_category()};

    fs::create_directories(target.parent_path());
    // Two running copies of the game would share a draft's name, so they take turns.
    const FolderTurn turn{target.parent_path()};

    const Draft draft{target};
    draft.write(bytes, status);
    if (backup == Backup::keep) {
        const Draft copy{backup_of(file)};
        copy.write(bytes, status);
        copy.put_in_place();
    }
    draft.put_in_place();
} catch (const std::system_error& error) {
    throw InputError{file, "cannot save", error.code()};
}

fs::path backup_of(const fs::path& file) { return file.string() + ".bak"; }

fs::path last_set_aside(const fs::path& file) {
    return set_aside_name(file, std::max(1, count_set_aside(file)));
}

fs::path set_aside(const fs::path& file) {
    try {
        fs::path name = set_aside_name(file, count_set_aside(file) + 1);
        if (fs::is_symlink(file)) {
            // The link stays, so that the next save goes where the user wants it.
            fs::copy_file(file, name);
            fs::remove(behind_links(file));
        } else {
            fs::rename(file, name);
        }
        return name;
    } catch (const std::system_error& error) {
        throw InputError{file, "cannot set the file aside", error.code()};
    }
}

FileLock::FileLock(const fs::path& file, Kind kind) {
    using enum SystemFile::Lock;
    try {
        if (kind == Kind::in_use) {
            refused_ = !file_.emplace(file, SystemFile::Opening::to_lock).lock(shared);
            return;
        }
        if (file.has_parent_path()) fs::create_directories(file.parent_path());
        refused_ = !file_.emplace(file, SystemFile::Opening::to_lock_or_make)
                        .lock(kind == Kind::at_once ? exclusive_at_once : exclusive);
    } catch (const std::system_error&) {
        refused_ = false;  // There can be no lock here.
    }
}

bool is_in_use(const fs::path& file) {
    std::error_code unseen;
    return fs::is_regular_file(file, unseen) && FileLock{file, FileLock::Kind::at_once}.is_refused();
}

}  // namespace formats
