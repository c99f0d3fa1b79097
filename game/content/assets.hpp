#pragma once

#include <filesystem>
#include <optional>
#include <vector>

namespace content {

/// The game's files: the built-in folder, with perhaps a player's own laid over it.
class Assets {
public:
    /// Throws `formats::InputError` if either is not a folder.
    explicit Assets(const std::filesystem::path& built_in,
                    const std::optional<std::filesystem::path>& overlay = {});

    /// The overlay's file if it has one, or else the built-in path, whether or not that exists.
    [[nodiscard]] std::filesystem::path find(const std::filesystem::path& relative) const;

    /// For a path that one file gives to another: the overlay's version, if it is built in and there is one.
    [[nodiscard]] std::filesystem::path redirect(const std::filesystem::path& file) const;

    /// The relative paths of the files under a folder in either, sorted, once each.
    [[nodiscard]] std::vector<std::filesystem::path> list(const std::filesystem::path& folder) const;

    /// The built-in one first.
    [[nodiscard]] const std::vector<std::filesystem::path>& roots() const { return roots_; }

private:
    std::vector<std::filesystem::path> roots_;
};

/// The files under a folder, sorted, leaving out hidden ones such as editors keep. None if it is missing.
[[nodiscard]] std::vector<std::filesystem::path> files_under(const std::filesystem::path& folder);

}  // namespace content
