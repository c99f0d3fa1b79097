#include "game/content/rules_files.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/tileset_cache.hpp"
#include "engine/formats/words.hpp"
#include "game/content/floors_file.hpp"
#include "game/content/mods/room_ids.hpp"
#include "game/content/puzzles/puzzle_rules.hpp"
#include "game/content/room_file.hpp"
#include "game/content/tuning_files.hpp"
#include "game/content/waves_file.hpp"
#include "game/sim/dungeon/game_mode.hpp"

namespace content {
namespace {

void add_room(sim::Rules& rules, const Assets& assets, std::string_view id,
              formats::TilesetCache* tilesets = nullptr) {
    if (rules.find_room(id) != nullptr) return;
    rules.rooms.push_back(read_room(room_path(assets, id), assets, {}, tilesets).plan);
    rules.rooms.back().id = id;
}

void add_dungeon(sim::Rules& rules, const Assets& assets) {
    require_music(rules.floors, assets);
    formats::TilesetCache tilesets;
    for (const std::filesystem::path& file : assets.list("rooms")) {
        if (!is_map_file(file)) continue;
        const std::filesystem::path id = file.lexically_relative("rooms");
        if (id != ground_map) add_room(rules, assets, id.generic_string(), &tilesets);
    }
    std::erase_if(rules.rooms, [](const sim::RoomPlan& room) { return room.role == sim::RoomRole::none; });

    const auto require = [&](auto is_wanted, std::string_view what) {
        if (std::ranges::any_of(rules.rooms, is_wanted)) return;
        throw formats::InputError{assets.roots().front() / "rooms",
                                  fmt::format("a run needs {}, and there is none", what)};
    };
    require([](const sim::RoomPlan& room) { return room.role == sim::RoomRole::teaching; },
            "a room with the role teaching");
    require([](const sim::RoomPlan& room) { return room.role == sim::RoomRole::boss; },
            "a room with the role boss");
    for (int floor = 1; floor <= rules.floor_count(); ++floor) {
        require(
            [floor](const sim::RoomPlan& room) { return room.floor == floor && sim::is_battle(room.role); },
            fmt::format("a room to fight in on floor {}", floor));
        const std::string& guardian = rules.floors[floor - 1].guardian;
        if (guardian.empty()) continue;
        require(
            [&](const sim::RoomPlan& room) {
                return room.id == guardian && room.floor == floor && room.role == sim::RoomRole::guardian;
            },
            fmt::format("a room {} on floor {} with the role guardian", formats::in_quotes(guardian), floor));
    }
}

}  // namespace

bool is_map_file(const std::filesystem::path& file) {
    const std::string extension = formats::lower_case(file.extension().string());
    return extension == ".tmx" || extension == ".tmj";
}

std::filesystem::path room_path(const Assets& assets, std::string_view id) {
    if (auto file = file_in_mod(assets, id)) return *std::move(file);
    const std::filesystem::path path{id};
    return path.is_absolute() ? path : assets.find("rooms" / path);
}

std::string room_id(const std::filesystem::path& file) {
    return std::filesystem::absolute(file).lexically_normal().string();
}

std::shared_ptr<const sim::Rules> load_rules(const Assets& assets, const sim::RoomStart& start) {
    return load_rules(assets, load_monsters(assets), start);
}

std::shared_ptr<const sim::Rules> load_rules(const Assets& assets, const MonsterFiles& monsters,
                                             const sim::RoomStart& start) {
    auto rules = std::make_shared<sim::Rules>();
    rules->floors = read_floors(assets.find(floors_file));
    rules->roster = monsters.roster;
    rules->waves = read_waves(assets.find(waves_file), rules->roster);
    rules->numbers = load_numbers(assets, monsters);

    for (const std::string_view move : start.blade.usable_moves()) {
        if (!sim::find_move(rules->roster, move))
            throw formats::InputError{assets.roots().back() / "monsters",
                                      formats::unknown_word("move", move, sim::move_names(rules->roster))};
    }

    // A script's `set` may be older than the monster files.
    const sim::Tuning tuning{rules->roster};
    for (const auto& [key, value] : start.settings) {
        if (const auto fault = setting_fault(tuning, key, value))
            throw formats::InputError{assets.roots().back() / "monsters", *fault};
    }
    if (start.mode == sim::Mode::puzzle) {
        sim::RoomStart found = start;
        if (const auto file = file_in_mod(assets, start.room)) found.room = file->string();
        return puzzles::load_puzzle_rules(assets, *rules, found);
    }
    const sim::MapsNeeded maps = sim::game_mode(start.mode).maps();
    if (maps.whole_run) add_dungeon(*rules, assets);
    for (const std::string_view id : {maps.own, std::string_view{start.room}}) {
        if (!id.empty()) add_room(*rules, assets, id);
    }
    return rules;
}

}  // namespace content
