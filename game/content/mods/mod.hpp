#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "engine/formats/archive.hpp"

namespace content {

class Unpacked;

/// By which saved runs and scripts know a mod. The folder `toad`, `toad.zip` and a browser's second download,
/// `toad (1).zip`, are all `toad`.
[[nodiscard]] std::string mod_name_of(const std::filesystem::path& source);
[[nodiscard]] bool name_the_same_mod(std::string_view one, std::string_view other);

/// Files that can be laid over the game's. Copies share one unpacked folder, which goes with the last of
/// them.
class Mod {
public:
    /// A folder, or a zip of one. Throws `formats::InputError`.
    explicit Mod(const std::filesystem::path& source);

    /// One that came in a link or a script. Throws `formats::InputError`.
    Mod(std::string_view name, const formats::Files& files);

    [[nodiscard]] const std::string& name() const { return name_; }

    /// Whatever the case of its letters.
    [[nodiscard]] bool is_called(std::string_view name) const { return name_the_same_mod(name, name_); }

    /// The folder or zip as it was given. For one that came as files, its name.
    [[nodiscard]] const std::filesystem::path& source() const { return source_; }

    /// Where its files can be read. It is canonical.
    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

    /// The path inside it, with `/`, of a file under its folder or its source, as in
    /// `toad.zip/rooms/pond.tmx`. Empty for any other file.
    [[nodiscard]] std::string path_inside(const std::filesystem::path& file) const;

private:
    std::filesystem::path source_;
    std::filesystem::path whole_source_;  ///< Absolute. Empty for one that came as files.
    std::string name_;
    std::shared_ptr<const Unpacked> unpacked_;  ///< Null for a folder.
    std::filesystem::path folder_;
};

}  // namespace content
