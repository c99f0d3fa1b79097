#include "game/content/mods/unpacked.hpp"

#include <fmt/format.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/portable_names.hpp"
#include "engine/formats/text_file.hpp"
#include "engine/formats/utf8.hpp"
#include "game/content/mods/layout.hpp"

namespace content {
namespace {

/// The name is only for messages, so one that cannot be a folder's is no reason to refuse the mod.
std::string_view unpacked_folder_name(std::string_view name) {
    return formats::name_fault(name) || name.find('/') != std::string_view::npos ? "mod" : name;
}

constexpr formats::ArchiveLimits most;

/// Less hidden files, and symbolic links, which could lead to a private one.
formats::Files files_of_folder(const std::filesystem::path& folder) {
    namespace fs = std::filesystem;
    const auto refuse = [&] {
        throw formats::InputError{
            folder, fmt::format("the folder holds more than {} files or {} MB", most.files, most.bytes >> 20),
            formats::Trouble::too_large};
    };
    std::vector<fs::path> paths;
    std::size_t entries = 0;
    std::uintmax_t bytes = 0;
    std::error_code error;
    for (fs::recursive_directory_iterator entry{folder, error}, end; !error && entry != end;
         entry.increment(error)) {
        if (entry->path().filename().string().starts_with('.') || entry->path().filename() == "__MACOSX") {
            entry.disable_recursion_pending();
        } else if (is_regular_file(entry->symlink_status(error))) {
            paths.push_back(entry->path());
            bytes += entry->file_size(error);
        }
        if (error) break;
        if (++entries > most.files * 2 || paths.size() > most.files || bytes > most.bytes) refuse();
    }
    if (error) throw formats::InputError{folder, "cannot read the folder", error};
    if (paths.empty()) refuse_unused(folder);
    formats::Files files;
    for (const fs::path& path : paths)
        files.emplace(formats::composed(path.lexically_relative(folder).generic_string()),
                      formats::read_file(path, most.bytes));
    return files;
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

formats::Files files_of_mod(const std::filesystem::path& source) {
    std::error_code unseen;
    if (is_directory(source, unseen)) return mod_among(files_of_folder(source), source);
    if (const auto size = std::filesystem::file_size(source, unseen); !unseen && size > most.bytes) {
        throw formats::InputError{source, fmt::format("the zip is larger than {} MB", most.bytes >> 20),
                                  formats::Trouble::too_large};
    }
    return mod_among(formats::unzip(formats::read_file(source, most.bytes), source, most), source);
}

}  // namespace content
