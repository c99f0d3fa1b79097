#include "engine/formats/safe_file.hpp"

#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include "engine/formats/input_error.hpp"

namespace formats {
namespace {

namespace fs = std::filesystem;

/// Repeats a system call that a signal interrupted, and throws if it fails.
auto checked_call(const auto& call) {
    for (;;) {
        const auto result = call();
        if (result >= 0) return result;
        if (errno != EINTR) throw std::system_error{errno, std::generic_category()};
    }
}

class Descriptor {
public:
    Descriptor(const fs::path& path, int flags)
        : number_{checked_call([&] { return ::open(path.c_str(), flags | O_CLOEXEC, 0666); })} {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { ::close(number_); }

    void write(std::string_view bytes) const {
        while (!bytes.empty()) {
            bytes.remove_prefix(checked_call([&] { return ::write(number_, bytes.data(), bytes.size()); }));
        }
    }

    void sync() const {
        checked_call([&] { return ::fsync(number_); });
    }

    [[nodiscard]] int number() const { return number_; }

private:
    int number_;
};

/// A file being written beside its destination. It is removed unless it was put in place.
class Draft {
public:
    explicit Draft(const fs::path& destination)
        : destination_{destination}, path_{destination.string() + ".tmp"} {
        fs::remove(path_);  // A kill may have left one.
    }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() { ::unlink(path_.c_str()); }

    void write(std::string_view bytes) const {
        const Descriptor file{path_, O_WRONLY | O_CREAT | O_EXCL};
        file.write(bytes);
        file.sync();
    }

    void copy(const fs::path& original) const {
        fs::copy_file(original, path_);
        Descriptor{path_, O_RDONLY}.sync();
    }

    void put_in_place() const { fs::rename(path_, destination_); }

private:
    fs::path destination_;
    fs::path path_;
};

void replace_file(const fs::path& file, std::string_view bytes, Backup backup) {
    const fs::path folder_path = fs::absolute(file).parent_path();
    fs::create_directories(folder_path);
    const Descriptor folder{folder_path, O_RDONLY | O_DIRECTORY};
    // Two running copies of the game would share a draft's name, so they take turns.
    // A file system without locks is no reason to refuse the save.
    ::flock(folder.number(), LOCK_EX);

    const Draft draft{file};
    draft.write(bytes);
    if (backup == Backup::keep && fs::is_regular_file(file)) {
        // A copy, not a rename: there is then no instant without the file.
        const Draft previous{backup_of(file)};
        previous.copy(file);
        previous.put_in_place();
    }
    draft.put_in_place();
    // The new bytes are in place, so a file system that cannot sync a folder has not failed the save.
    ::fsync(folder.number());
}

}  // namespace

void write_safely(const fs::path& file, std::string_view bytes, Backup backup) {
    try {
        replace_file(file, bytes, backup);
    } catch (const std::system_error& error) {
        throw InputError{file, fmt::format("cannot save: {}", error.code().message())};
    }
}

fs::path backup_of(const fs::path& file) { return file.string() + ".bak"; }

fs::path first_set_aside(const fs::path& file) { return file.string() + ".damaged"; }

fs::path set_aside(const fs::path& file) {
    try {
        fs::path name = first_set_aside(file);
        for (int number = 2; fs::exists(fs::symlink_status(name)); ++number) {
            name = fmt::format("{}-{}", first_set_aside(file).string(), number);
        }
        fs::rename(file, name);
        return name;
    } catch (const std::system_error& error) {
        throw InputError{file, fmt::format("cannot set the file aside: {}", error.code().message())};
    }
}

}  // namespace formats
