#include "engine/formats/sealed_paths.hpp"

#include <algorithm>
#include <string>

#include "engine/formats/portable_names.hpp"
#include "engine/formats/temporary_folder.hpp"

namespace formats {

bool may_name(const std::filesystem::path& file, const std::filesystem::path& named) {
    const std::string folder = temporary_folder_of(file);
    if (folder.empty()) return true;
    const std::string whole = named.lexically_normal().generic_string();
    return whole.starts_with(folder) &&
           std::ranges::none_of(parts_of(std::string_view{whole}.substr(folder.size())),
                                [](std::string_view part) { return name_fault(part).has_value(); });
}

std::filesystem::path stand_in_for(const std::filesystem::path& file, const std::filesystem::path& named) {
    const std::string whole = named.generic_string();
    std::filesystem::path stand_in = file;  // Nothing can lie under a file.
    for (const std::string_view part : parts_of(whole)) stand_in /= name_fault(part) ? "_" : part;
    return stand_in;
}

}  // namespace formats
