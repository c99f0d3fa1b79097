#include "game/content/mods/carrying.hpp"

#include <algorithm>
#include <fstream>

#include "engine/formats/text_file.hpp"
#include "engine/formats/words.hpp"
#include "game/content/assets.hpp"
#include "game/content/mods/link.hpp"

namespace content {
namespace {

namespace fs = std::filesystem;

bool has_workshop_mark(const fs::path& file) {
    if (formats::lower_case(file.extension().string()) != ".toml") return false;
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    std::string start(byte_order_mark.size() + workshop_mark.size(), '\0');
    std::ifstream{file, std::ios::binary}.read(start.data(), std::ssize(start));
    if (start.starts_with(byte_order_mark)) start.erase(0, byte_order_mark.size());
    return start.starts_with(workshop_mark);
}

}  // namespace

bool is_from_workshop(const Mod& mod) {
    return std::ranges::any_of(files_under(mod.folder()), has_workshop_mark);
}

std::string link_to_carry(const Mod& mod) try {
    formats::Files carried;
    std::size_t room_left = link_limits.bytes;
    for (const fs::path& file : files_under(mod.folder())) {
        // A symbolic link could put a private file into a recording, and recordings would pile up inside
        // each other.
        if (std::error_code unseen; fs::is_symlink(file, unseen) || file.extension() == ".tick") continue;
        if (carried.size() == link_limits.files) return {};
        room_left -= (carried[mod.path_inside(file)] = formats::read_file(file, room_left)).size();
    }
    return link_text(carried);
} catch (const formats::InputError&) {
    return {};
}

}  // namespace content
