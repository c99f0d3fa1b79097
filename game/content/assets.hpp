#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "engine/formats/findings.hpp"
#include "game/content/mods/mod.hpp"

namespace content {

/// The game's files: the built-in folder, with any number of mods laid over it.
class Assets {
public:
    /// Throws `formats::InputError` if the first is not a folder, or `mod` is neither a folder nor a zip.
    explicit Assets(const std::filesystem::path& built_in,
                    const std::optional<std::filesystem::path>& mod = {});

    /// A later mod wins. Throws `formats::InputError` if the game would use nothing of one that has files.
    Assets(const std::filesystem::path& built_in, std::vector<Mod> mods);

    /// With that mod over all the others.
    [[nodiscard]] Assets with(const Mod& mod) const;

    /// The file of the last mod that has it, or else the built-in path, whether or not that exists. A path
    /// that leads out of the assets gives one where there is no file.
    [[nodiscard]] std::filesystem::path find(const std::filesystem::path& relative) const;

    /// For a path that one file gives to another. A file among the assets gives way to a later mod's version.
    /// One that is missing is looked for among the assets by the end of its path, so that a copy of a
    /// built-in map still finds `../tiles/crypt.tsx`.
    [[nodiscard]] std::filesystem::path redirect(const std::filesystem::path& file) const;

    /// For a reader whose files name others, which it will find by `redirect`. It must not outlive this.
    [[nodiscard]] formats::ReadOptions read_options(formats::Reporter reporter = {}) const;

    /// The relative paths of the files under a folder in any of them, sorted, once each.
    [[nodiscard]] std::vector<std::filesystem::path> list(const std::filesystem::path& folder) const;

    [[nodiscard]] const std::vector<Mod>& mods() const { return mods_; }

    /// The built-in folder, and then each mod's.
    [[nodiscard]] const std::vector<std::filesystem::path>& roots() const { return roots_; }

private:
    std::vector<Mod> mods_;
    std::vector<std::filesystem::path> roots_;
};

/// The files under a folder, sorted, leaving out hidden ones such as editors keep. None if it is missing.
[[nodiscard]] std::vector<std::filesystem::path> files_under(const std::filesystem::path& folder);

}  // namespace content
