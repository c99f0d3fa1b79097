#pragma once

#include <filesystem>
#include <string>

#include "engine/formats/safe_file.hpp"

namespace formats {

/// A new, empty folder that only this user can open. It is removed with all that it holds when this is
/// destroyed or, if the program is killed, when any copy of the program next makes one.
class TemporaryFolder {
public:
    /// Throws `InputError` if the system has no place for it.
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    /// It is canonical.
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
    FileLock claim_;
};

/// The start of the path, with `/` and ending in one, that is a `TemporaryFolder`. Empty if none is.
[[nodiscard]] std::string temporary_folder_of(const std::filesystem::path& file);

/// A path for a message. One inside a `TemporaryFolder` is given from there on, with `/`, because the rest
/// means nothing to a person. Any other is given as it is.
[[nodiscard]] std::string shown_name(const std::filesystem::path& file);

}  // namespace formats
