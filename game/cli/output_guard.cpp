#include "game/cli/output_guard.hpp"

#include <algorithm>
#include <fstream>
#include <string>

#include <fmt/format.h>
#include <fsm/names.hpp>

#include "engine/formats/input_error.hpp"
#include "engine/formats/words.hpp"
#include "engine/platform/png.hpp"
#include "game/cli/options.hpp"
#include "game/content/mods/link.hpp"
#include "game/content/mods/room_ids.hpp"
#include "game/content/puzzles/puzzle_files.hpp"
#include "game/content/room_file.hpp"
#include "game/content/rules_files.hpp"

namespace cli {
namespace {

namespace fs = std::filesystem;
using namespace std::string_view_literals;

/// An empty PNG chunk: length, name and checksum. Its name says that it is private and unsafe to copy, so
/// viewers ignore it and an editor drops it.
constexpr std::string_view picture_mark = "\0\0\0\0tlBD\x37\x2a\x72\x9d"sv;
constexpr std::size_t png_end_bytes = 12;

bool continues_with(std::istream& file, std::string_view wanted) {
    std::string found(wanted.size(), ' ');
    return file.read(found.data(), std::ssize(found)) && found == wanted;
}

bool carries_a_mod(std::string_view line) { return line.starts_with("mod ") && content::is_link(line); }

/// Every recording names its rules. One that has gained a comment or a check has become someone's test.
bool is_recording(std::ifstream& file) {
    std::string line;
    if (!std::getline(file, line) || !line.starts_with("tellblade ")) return false;
    bool names_rules = false;
    while (std::getline(file, line)) {
        const std::string lower = formats::lower_case(line);
        const std::string_view words{lower.data() + std::min(lower.size(), lower.find_first_not_of(" \t"))};
        const bool has_comment = words.find('#') < words.find('"') && !carries_a_mod(words);
        if (has_comment || words.starts_with("expect") || words.starts_with("until")) return false;
        names_rules = names_rules || words.starts_with("rules ");
    }
    return names_rules;
}

bool is_of_kind(OutputKind kind, const fs::path& path) {
    std::ifstream file{path, std::ios::binary};
    switch (kind) {
        case OutputKind::trace: return continues_with(file, R"({"tick":)");
        case OutputKind::recording: return is_recording(file);
        case OutputKind::picture:
            file.seekg(-static_cast<std::streamoff>(picture_mark.size() + png_end_bytes), std::ios::end);
            return continues_with(file, picture_mark);
    }
    return false;
}

/// One spelling for all the names of a file that need not exist yet.
fs::path resolved(const fs::path& file) {
    std::error_code error;
    const fs::path path = fs::weakly_canonical(fs::absolute(file, error), error);
    return error ? file : path;
}

}  // namespace

void OutputGuard::reads_room_of(const sim::RoomStart& start, const content::Assets& assets) {
    const fs::path file = content::file_in_mod(assets, start.room).value_or(start.room);
    if (!file.is_absolute()) return;  // It is one of the assets, or has no map.
    reads(file);
    const fs::path map = start.mode == sim::Mode::puzzle ? content::puzzles::map_of(assets, file) : file;
    for (const fs::path& source : content::read_backdrop(map, assets).map.sources) reads(source);
}

void OutputGuard::reads_profile(const fs::path& folder) {
    for (const char* name :
         {"settings.toml", "run.toml", "records.toml", "bestiary.toml", "puzzles.toml", "mods.toml"})
        reads(folder / name);
}

void OutputGuard::check(OutputKind kind, const fs::path& output) {
    if (output.empty()) return;
    const auto refusal = [&](std::string_view victim) {
        return formats::InputError{output, fmt::format("the {} would overwrite {}; nothing was written",
                                                       fsm::name_of(kind), victim)};
    };
    if (output == "-" && kind != OutputKind::trace)
        throw formats::InputError{output, fmt::format("a {} needs the name of a file", fsm::name_of(kind))};

    std::error_code error;
    const fs::file_status status = fs::status(output, error);
    if (is_directory(status)) throw formats::InputError{output, "this is a folder, not a file"};
    // A pipe or a device holds nothing to lose.
    if (output == "-" || (exists(status) && !is_regular_file(status))) return;

    if (!outputs_.insert(resolved(output)).second) throw refusal("another output of this command");
    if (is_input(output)) throw refusal("a file that this command reads");
    if (!exists(status) || fs::is_empty(output, error) || is_of_kind(kind, output)) return;
    throw refusal(fmt::format("this file, which is not a {} as the game wrote it", fsm::name_of(kind)));
}

bool OutputGuard::is_input(const fs::path& file) const {
    std::error_code error;
    const fs::path name = resolved(file);
    const auto is_same = [&](const fs::path& input) {
        return equivalent(file, input, error) || resolved(input) == name;
    };
    if (std::ranges::any_of(inputs_, is_same)) return true;
    if (!exists(file, error)) return false;
    // Only the folders that the game looks in: an overlay may hold other things too.
    return std::ranges::any_of(fs::directory_iterator{assets_.roots().front()}, [&](const fs::path& folder) {
        return std::ranges::any_of(assets_.list(folder.filename()), [&](const fs::path& asset) {
            return equivalent(file, assets_.find(asset), error);
        });
    });
}

void save_picture(const gfx::Image& image, const fs::path& file) {
    std::string bytes = platform::encode_png(image);
    bytes.insert(bytes.size() - png_end_bytes, picture_mark);
    write_whole(file, bytes);
}

}  // namespace cli
