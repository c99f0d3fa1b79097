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

/// The files of a zipped mod, without the folder that may be round them. Throws `formats::InputError`, also
/// if the game would use none of them.
[[nodiscard]] formats::Files read_zipped_mod(const std::filesystem::path& zip);

}  // namespace content
