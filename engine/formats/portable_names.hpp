#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace formats {

inline constexpr std::size_t longest_portable_name = 240;  ///< In bytes, with its folders.
inline constexpr std::size_t deepest_portable_name = 16;   ///< Folders, and the file.

/// What lies between the slashes. There is at least one.
[[nodiscard]] std::vector<std::string_view> parts_of(std::string_view path);

/// Why a path with `/` could not name a file under a folder on every system, if so: it leads out of the
/// folder, is too long, or is one that Windows forbids or reads as another. It completes "the name ...".
[[nodiscard]] std::optional<std::string> name_fault(std::string_view path);

/// The names of files that can all be written under one folder on every system.
class PortableNames {
public:
    /// `holder` is what messages call the whole.
    explicit PortableNames(std::filesystem::path holder) : holder_{std::move(holder)} {}

    /// Throws `InputError` for a `name_fault`, or if some system would take it for an earlier name.
    void add(std::string_view path);

private:
    struct Taken {
        std::string spelling;
        bool is_folder = false;
    };

    std::filesystem::path holder_;
    std::map<std::string, Taken> taken_;  ///< By the name as a system that ignores case sees it.
};

}  // namespace formats
