#include "game/content/mods/mod.hpp"

#include "engine/formats/input_error.hpp"
#include "engine/formats/utf8.hpp"
#include "engine/formats/words.hpp"
#include "game/content/mods/unpacked.hpp"

namespace content {
namespace {

namespace fs = std::filesystem;

fs::path whole_path(const fs::path& path) {
    std::error_code unseen;
    const fs::path whole = fs::absolute(path, unseen).lexically_normal();
    return whole.has_filename() ? whole : whole.parent_path();
}

/// Browsers add ` (1)` or `(1)`.
std::string without_copy_number(std::string name) {
    const std::size_t open = name.rfind('(');
    if (open == std::string::npos || open == 0 || !name.ends_with(')')) return name;
    if (formats::parse_unsigned(name.substr(open + 1, name.size() - open - 2)))
        name.erase(name[open - 1] == ' ' ? open - 1 : open);
    return name;
}

}  // namespace

std::string mod_name_of(const fs::path& source) {
    const fs::path whole = whole_path(source);
    const bool is_zip = formats::lower_case(whole.extension().string()) == ".zip";
    const std::string name = is_zip ? without_copy_number(whole.stem().string()) : whole.filename().string();
    return name.empty() ? "mod" : formats::composed(name);
}

Mod::Mod(const fs::path& source)
    : source_{source}, whole_source_{whole_path(source)}, name_{mod_name_of(source)} {
    std::error_code error;
    if (fs::is_directory(source, error)) {
        folder_ = fs::canonical(source);
        return;
    }
    if (!fs::exists(source, error))
        throw formats::InputError{source, "there is no folder of assets here, and no zip",
                                  formats::Trouble::missing};
    unpacked_ = std::make_shared<const Unpacked>(files_of_mod(source), source.filename().string());
    folder_ = unpacked_->folder();
}

Mod::Mod(std::string_view name, const formats::Files& files)
    : source_{name},
      name_{name},
      unpacked_{std::make_shared<const Unpacked>(files, name)},
      folder_{unpacked_->folder()} {}

bool name_the_same_mod(std::string_view one, std::string_view other) {
    return formats::case_folded(one) == formats::case_folded(other);
}

std::string Mod::path_inside(const fs::path& file) const {
    for (const fs::path& top : {folder_, whole_source_}) {
        if (top.empty()) continue;
        const fs::path inside = file.lexically_normal().lexically_relative(top);
        if (!inside.empty() && *inside.begin() != "..") return inside.generic_string();
    }
    return {};
}

}  // namespace content
