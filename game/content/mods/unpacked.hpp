#pragma once

#include <filesystem>
#include <string_view>

#include "engine/formats/archive.hpp"
#include "engine/formats/temporary_folder.hpp"

namespace content {

/// A mod's files in a private temporary folder, for the readers, which take paths. It is removed with this.
class Unpacked {
public:
    /// Messages call its files `NAME/monsters/x.toml`. Throws `formats::InputError` unless the files have
    /// `formats::PortableNames` and can be written.
    Unpacked(const formats::Files& files, std::string_view name);

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

private:
    formats::TemporaryFolder temporary_;
    std::filesystem::path folder_;
};

/// The files of a zip or a folder, without any folder that is round them inside it. Both have the limits of a
/// zip. Throws `formats::InputError`, also if the game would use none of them.
[[nodiscard]] formats::Files files_of_mod(const std::filesystem::path& source);

}  // namespace content
