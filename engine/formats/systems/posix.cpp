#include <cerrno>
#include <system_error>
#include <tuple>

#include <fcntl.h>
#include <iconv.h>
#include <sys/file.h>
#include <unistd.h>

#include "engine/formats/system_file.hpp"

namespace formats {
namespace {

/// Repeats a system call that a signal interrupted, and throws if it fails.
auto checked_call(const auto& call) {
    for (;;) {
        const auto result = call();
        if (result >= 0) return result;
        if (errno != EINTR) throw std::system_error{errno, std::generic_category()};
    }
}

int open_descriptor(const std::filesystem::path& path, int flags) {
    return checked_call([&] { return ::open(path.c_str(), flags | O_CLOEXEC, 0666); });
}

int open_flags(SystemFile::Opening opening) {
    // Without O_NONBLOCK, opening a pipe would wait for ever.
    switch (opening) {
        case SystemFile::Opening::to_lock: return O_RDONLY | O_NONBLOCK;
        case SystemFile::Opening::to_lock_or_make: return O_RDONLY | O_NONBLOCK | O_CREAT;
        case SystemFile::Opening::to_write: return O_WRONLY;
        case SystemFile::Opening::to_write_new: break;
    }
    return O_WRONLY | O_CREAT | O_EXCL;
}

int descriptor(std::intptr_t handle) { return static_cast<int>(handle); }

}  // namespace

SystemFile::SystemFile(const std::filesystem::path& file, Opening opening)
    : handle_{open_descriptor(file, open_flags(opening))} {}

SystemFile::~SystemFile() { ::close(descriptor(handle_)); }

void SystemFile::write_at(std::uint64_t offset, std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = checked_call([&] {
            return ::pwrite(descriptor(handle_), bytes.data(), bytes.size(), static_cast<off_t>(offset));
        });
        bytes.remove_prefix(written);
        offset += written;
    }
}

void SystemFile::truncate(std::uint64_t size) const {
    std::ignore = ::ftruncate(descriptor(handle_), static_cast<off_t>(size));
}

void SystemFile::sync() const {
    checked_call([&] { return ::fsync(descriptor(handle_)); });
}

bool SystemFile::lock(Lock kind) const {
    const int operation =
        (kind == Lock::shared ? LOCK_SH : LOCK_EX) | (kind == Lock::exclusive_at_once ? LOCK_NB : 0);
    return ::flock(descriptor(handle_), operation) == 0 || errno != EWOULDBLOCK;
}

FolderTurn::FolderTurn(const std::filesystem::path& folder)
    : handle_{open_descriptor(folder, O_RDONLY | O_DIRECTORY)} {
    ::flock(descriptor(handle_), LOCK_EX);
}

FolderTurn::~FolderTurn() {
    // The new bytes are in place, so a file system that cannot sync a folder has not failed.
    ::fsync(descriptor(handle_));
    ::close(descriptor(handle_));
}

void rename_over(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::filesystem::rename(from, to);
}

std::FILE* create_stream(const std::filesystem::path& file) { return std::fopen(file.c_str(), "wb"); }

std::optional<std::string> from_korean_code_page(std::string text) {
    std::string utf8(3 * text.size(), '\0');
    iconv_t converter = ::iconv_open("UTF-8", "CP949");
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    char* from = text.data();
    char* to = utf8.data();
    std::size_t unread = text.size();
    std::size_t unused = utf8.size();
    ::iconv(converter, &from, &unread, &to, &unused);
    ::iconv_close(converter);
    if (unread != 0) return std::nullopt;
    return utf8.substr(0, utf8.size() - unused);
}

}  // namespace formats
