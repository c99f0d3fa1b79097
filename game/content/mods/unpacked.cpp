#include "game/content/mods/unpacked.hpp"

#include "engine/formats/input_error.hpp"
#include "engine/formats/portable_names.hpp"
#include "engine/formats/text_file.hpp"
#include "game/content/mods/layout.hpp"

namespace content {
namespace {

/// The name is only for messages, so one that cannot be a folder's is no reason to refuse the mod.
std::string_view unpacked_folder_name(std::string_view name) {
    return formats::name_fault(name) || name.find('/') != std::string_view::npos ? "mod" : name;
}

}  // namespace

Unpacked::Unpacked(const formats::Files& files, std::string_view name) try
    : folder_{temporary_.path() / unpacked_folder_name(name)} {
    formats::PortableNames names{name};
    std::filesystem::create_directory(folder_);
    for (const auto& [path, bytes] : files) {
        names.add(path);
        const std::filesystem::path file = (folder_ / path).make_preferred();
        std::filesystem::create_directories(file.parent_path());
        formats::SystemFile{file, formats::SystemFile::Opening::to_write_new}.write_at(0, bytes);
    }
} catch (const std::system_error& error) {
    throw formats::InputError{name, "cannot unpack it into the folder for temporary files", error.code()};
}

formats::Files read_zipped_mod(const std::filesystem::path& zip) {
    constexpr formats::ArchiveLimits most;
    std::error_code unseen;
    if (const auto size = std::filesystem::file_size(zip, unseen); !unseen && size > most.bytes) {
        throw formats::InputError{zip, "the zip is larger than " + std::to_string(most.bytes >> 20) + " MB",
                                  formats::Trouble::too_large};
    }
    return mod_among(formats::unzip(formats::read_file(zip, most.bytes), zip, most), zip);
}

}  // namespace content
