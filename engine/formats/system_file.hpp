#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

// What this layer needs of the operating system, beyond the standard library. `systems/` has one
// implementation for each. Unless it says otherwise, a function that fails throws `std::system_error`.

namespace formats {

/// An open file, with no buffer. Other programs can still read, rename and remove it.
class SystemFile {
public:
    enum class Opening : std::uint8_t {
        to_lock,          ///< A file that is there.
        to_lock_or_make,  ///< Makes the file, empty, if there is none.
        to_write,         ///< A file that is there.
        to_write_new,     ///< A file that is not there yet.
    };
    enum class Lock : std::uint8_t { shared, exclusive, exclusive_at_once };

    SystemFile(const std::filesystem::path& file, Opening opening);
    SystemFile(const SystemFile&) = delete;
    SystemFile& operator=(const SystemFile&) = delete;
    ~SystemFile();

    void write_at(std::uint64_t offset, std::string_view bytes) const;

    /// Does its best, and never throws.
    void truncate(std::uint64_t size) const;

    /// Returns once what was written would outlive a power cut.
    void sync() const;

    /// Holds until the file is closed, and hinders only other locks. False if `exclusive_at_once` meets one;
    /// the other kinds wait. True also where there can be no lock.
    [[nodiscard]] bool lock(Lock kind) const;

private:
    std::intptr_t handle_;
};

/// While it lives, no other copy of the program has one for the same folder. Where that cannot be arranged,
/// it goes ahead. Once it has ended, what `rename_over` did in that folder outlives a power cut.
class FolderTurn {
public:
    explicit FolderTurn(const std::filesystem::path& folder);
    FolderTurn(const FolderTurn&) = delete;
    FolderTurn& operator=(const FolderTurn&) = delete;
    ~FolderTurn();

private:
    std::intptr_t handle_;
};

/// In one step, over any file of that name.
void rename_over(const std::filesystem::path& from, const std::filesystem::path& to);

/// `std::fopen(file, "wb")`, for any name. Null if it fails, with `errno` set.
[[nodiscard]] std::FILE* create_stream(const std::filesystem::path& file);

/// Text in code page 949, which is that of Korean Windows, as UTF-8. None if it is not such text.
[[nodiscard]] std::optional<std::string> from_korean_code_page(std::string text);

}  // namespace formats
