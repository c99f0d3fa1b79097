#include "game/content/workshop/design_files.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>

#include "engine/formats/text_file.hpp"
#include "engine/formats/words.hpp"
#include "game/content/mods/link.hpp"
#include "game/content/monster_files.hpp"
#include "game/content/monsters/monster_writer.hpp"
#include "game/content/puzzles/puzzle_files.hpp"
#include "game/content/puzzles/sections.hpp"
#include "game/content/workshop/condition.hpp"
#include "game/content/workshop/design_edits.hpp"
#include "game/content/workshop/kind_text.hpp"
#include "game/content/workshop/map_text.hpp"
#include "game/content/workshop/starters.hpp"
#include "game/sim/basics/hasher.hpp"

namespace content::workshop {
namespace {

namespace fs = std::filesystem;
using monsters::Setting;

constexpr std::size_t longest_line = 120;
constexpr std::string_view units = "# Lengths are in metres, and a second has 60 ticks.\n\n";

/// A comment with a checksum of the rest, by which a later edit is seen.
std::string first_line_for(std::string_view rest) {
    sim::Hasher hasher;
    hasher.add(rest);
    const std::string words =
        fmt::format("Made in Tellblade's Workshop ({:08x}). If you edit this file, it works on a copy.",
                    static_cast<std::uint32_t>(hasher.result()));
    return rest.starts_with('<') ? fmt::format("<!-- {} -->\n", words) : fmt::format("# {}\n", words);
}

formats::Files files_with(const Design& design, std::string map) {
    formats::Files files{{map_name(design), std::move(map)}};
    if (design.puzzle) files.emplace(fmt::format("puzzles/{}.toml", design.name), puzzle_text(design));
    for (const Kind& kind : design.puzzle ? std::span<const Kind>{} : design.kinds)
        files.emplace(fmt::format("monsters/{}.toml", kind.name), monster_text(kind));
    return files;
}

std::vector<fs::path> files_ending(const fs::path& folder, std::string_view extension) {
    std::vector<fs::path> files = files_under(folder);
    std::erase_if(files, [&](const fs::path& file) {
        return formats::lower_case(file.extension().string()) != extension ||
               file.filename() == puzzles::common_file;
    });
    return files;
}

std::string name_from(const fs::path& file) {
    std::string name = formats::lower_case(file.stem().string());
    if (const auto fault = monsters::name_fault(name)) throw formats::InputError{file, *fault};
    return name;
}

void refuse_too_many(const Design& design, const fs::path& file) {
    if (std::ssize(design.kinds) == most_kinds)
        throw formats::InputError{file,
                                  fmt::format("the Workshop opens at most {} kinds at once", most_kinds)};
}

}  // namespace

std::string map_name(const Design& design) {
    return fmt::format("{}/{}.tmx", design.puzzle ? "puzzles" : "rooms", design.name);
}

std::string monster_text(const Kind& kind) {
    return std::string{units} + monsters::whole_text(written(kind, Setting::workshop).text, "", longest_line);
}

std::string puzzle_text(const Design& design) {
    std::string text = std::string{units} + monsters::keys_text(table_of(design.puzzle.value()));
    for (const Kind& kind : design.kinds) {
        const std::string table = fmt::format("actors.{}", kind.name);
        text +=
            fmt::format("\n[{}]\n{}", table,
                        monsters::whole_text(written(kind, Setting::puzzle).text, table + '.', longest_line));
    }
    return text;
}

formats::Files files_of(const Design& design) {
    formats::Files files = files_with(design, map_text(design));
    for (auto& [name, text] : files) text.insert(0, first_line_for(text));
    return files;
}

bool is_untouched(std::string_view bytes) {
    return bytes.starts_with(first_line_for(bytes.substr(bytes.find('\n') + 1)));
}

formats::Files files_in(const fs::path& folder) {
    formats::Files files;
    for (const char* part : {"monsters", "rooms", "puzzles"}) {
        for (const char* extension : {".toml", ".tmx"}) {
            for (const fs::path& file : files_ending(folder / part, extension))
                files.emplace(file.lexically_relative(folder).generic_string(), formats::read_file(file));
        }
    }
    return files;
}

Kind read_kind_file(const fs::path& file, const Assets& assets) {
    const monsters::MonsterText own =
        monsters::parse_monster_text(formats::read_file(file, monsters::most_bytes), file, {});
    if (own.top.find("like") != nullptr)
        return heir_from(name_from(file), whole_text_of(file, assets), assets);
    Kind kind = kind_from(name_from(file), own, Setting::workshop);
    name_its_sheet(kind, assets);
    return kind;
}

Design read_puzzle_design(const fs::path& file, const Assets& assets) {
    const puzzles::Sections sections{file};
    monsters::Table top = sections.top();
    top.fields.erase("actors");
    Design design{.name = name_from(file), .puzzle = keys_of(top)};
    for (const char* key : {"win", "lose"}) {
        try {
            std::ignore = parse_condition(word_in(*design.puzzle, key), {});
        } catch (const std::invalid_argument& error) {
            top.find(key)->fail(error.what());
        }
    }
    for (const monsters::Field& head : sections.tables_in("actors")) {
        if (const auto fault = monsters::name_fault(head.key)) head.fail(*fault);
        refuse_too_many(design, file);
        design.kinds.push_back(
            kind_from(head.key, sections.monster_in("actors." + head.key), Setting::puzzle));
        name_its_sheet(design.kinds.back(), assets);
    }
    if (design.kinds.empty()) throw formats::InputError{file, "a puzzle needs an actor"};
    take_map(design, puzzles::map_of(assets, file), assets);
    return design;
}

Design read_design(const fs::path& folder, const Assets& assets) {
    if (const auto puzzles = files_ending(folder / "puzzles", ".toml"); !puzzles.empty())
        return read_puzzle_design(puzzles.front(), assets);

    Design design;
    for (const fs::path& file : files_ending(folder / "monsters", ".toml")) {
        refuse_too_many(design, file);
        if (!is_free_for_a_kind(design, name_from(file)))
            throw formats::InputError{file, "the game uses this file's name for something else"};
        design.kinds.push_back(read_kind_file(file, assets));
    }
    if (design.kinds.empty()) throw formats::InputError{folder, "it holds no monster and no puzzle"};
    const std::vector<fs::path> maps = files_ending(folder / "rooms", ".tmx");
    if (maps.empty()) return in_the_ready_room(std::move(design.kinds), assets);
    design.name = name_from(maps.front());
    take_map(design, maps.front(), assets);
    return design;
}

std::string link_to(const Design& design, const Assets& assets) {
    return link_text(files_with(design, short_map_text(design, assets)));
}

formats::Files files_in_link(std::string_view link, const Assets& assets) {
    formats::Files files = read_link(link);
    for (auto& [name, text] : files) {
        if (name.ends_with(".tmx")) text = long_map_text(std::move(text), name, assets);
    }
    return files;
}

}  // namespace content::workshop
