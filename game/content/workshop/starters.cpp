#include "game/content/workshop/starters.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/formats/words.hpp"
#include "game/content/monster_files.hpp"
#include "game/content/workshop/design_edits.hpp"
#include "game/content/workshop/design_files.hpp"
#include "game/content/workshop/kind_text.hpp"
#include "game/content/workshop/map_text.hpp"
#include "game/content/workshop/names.hpp"

namespace content::workshop {
namespace {

namespace fs = std::filesystem;

Starter starter_for(const fs::path& file, bool is_an_example = false) {
    return {formats::lower_case(file.stem().string()), file, is_an_example};
}

}  // namespace

std::vector<Starter> all_starters(const Assets& assets) {
    std::vector<Starter> all;
    for (const sim::Roster compiled; const std::string_view kind : compiled.names())
        all.push_back(starter_for(assets.find(fmt::format("workshop/{}.toml", kind))));
    for (const fs::path& file : monster_files(assets)) all.push_back(starter_for(file));
    for (const fs::path& file : assets.list("examples/monsters")) {
        const Starter example = starter_for(assets.find(file), true);
        if (std::ranges::count(all, example.kind, &Starter::kind) == 0) all.push_back(example);
    }
    return all;
}

Kind kind_of(const Starter& starter, const Assets& assets) {
    Kind kind = read_kind_file(starter.file, assets);
    if (!can_name_a_kind(kind.name)) kind.name = "my_" + kind.name;
    return kind;
}

Design in_the_ready_room(std::vector<Kind> kinds, const Assets& assets) {
    constexpr sim::Vec first_place{16.5F, 5.5F};
    Design design{kinds.at(0).name, std::move(kinds)};
    take_map(design, assets.find("workshop/room.tmx"), assets);
    for (const Kind& kind : design.kinds) {
        place(design, kind.name, first_place, kind.top.contains("fixture"));
        if (std::ranges::count(kind.states, find_verb("patrol"), &State::verb) > 0)
            lay_path_for(design, kind.name);
    }
    tidy(design);
    return design;
}

Design copy_of_puzzle(const fs::path& file, const Assets& assets, const Catalogue& catalogue) {
    Design design = read_puzzle_design(file, assets);
    Keys& top = *design.puzzle;
    for (const std::string part : {"title", "goal", "failure"}) {
        const std::string key = fmt::format("puzzle.{}.{}", design.name, part);
        if (catalogue.has(key)) set_word(top, part, catalogue.text(key));
    }
    // These are about the puzzle as it was.
    for (const char* key : {"chapter", "number", "note", "hints", "term", "idea"}) top.erase(key);
    design.name = ("my_" + design.name).substr(0, monsters::longest_name);
    tidy(design);
    return design;
}

void name_its_sheet(Kind& kind, const Assets& assets) {
    std::error_code error;
    if (exists(assets.find(fmt::format("sprites/{}.json", kind.name)), error))
        kind.top.try_emplace("sprite", kind.name);
}

Kind heir_from(std::string name, const monsters::MonsterText& text, const Assets& assets) {
    const std::string parent = text.top.find("like")->word();
    const std::vector<Starter> all = all_starters(assets);
    const auto starter = std::ranges::find(all, parent, &Starter::kind);
    if (starter == all.end())
        text.top.find("like")->fail(fmt::format("unknown kind {}", formats::in_quotes(parent)));
    const Kind forebear = read_kind_file(starter->file, assets);

    // It has no states if its chart is written in C++.
    Kind kind = text.states.empty() ? forebear : kind_from(name, text, monsters::Setting::workshop);
    kind.name = std::move(name);
    for (const auto& [key, value] : keys_of(text.top)) {
        if (key != "like" && key != "seats" && key.find('.') == std::string::npos) kind.top[key] = value;
    }
    name_its_sheet(kind, assets);
    if (forebear.top.contains("sprite")) kind.top.try_emplace("sprite", word_in(forebear.top, "sprite"));
    drop_unused_names(kind);
    return kind;
}

}  // namespace content::workshop
