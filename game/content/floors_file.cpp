#include "game/content/floors_file.hpp"

#include <cmath>
#include <string>

#include <fmt/format.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/text_file.hpp"
#include "engine/formats/words.hpp"
#include "game/content/toml_text.hpp"

namespace content {

namespace {

/// Takes the floor's keys out of the entries.
sim::Floor take_floor(TomlEntries& entries, const std::string& table, const auto& fault) {
    sim::Floor floor;
    const auto music = entries.extract(table + ".music");
    if (const auto* piece = music ? std::get_if<std::string>(&music.mapped().value) : nullptr) {
        floor.music = *piece;
    } else {
        fault("a floor needs its music, as in music = \"crypt\"");
    }

    const auto doors = entries.extract(table + ".doors");
    if (const double style = doors ? doors.mapped().number().value_or(0) : 1;
        style >= 1 && style <= most_floors && style == std::floor(style)) {
        floor.doors = static_cast<int>(style);
    } else {
        fault(fmt::format("doors must be a whole number from 1 to {}", most_floors));
    }

    const auto guardian = entries.extract(table + ".guardian");
    if (const auto* room = guardian ? std::get_if<std::string>(&guardian.mapped().value) : nullptr) {
        floor.guardian = *room;
    } else if (guardian) {
        fault("a guardian is a room, as in guardian = \"shade.tmx\"");
    }
    return floor;
}

}  // namespace

std::vector<sim::Floor> read_floors(const std::filesystem::path& file, formats::Reporter reporter) {
    TomlEntries entries = parse_toml(formats::read_file(file, max_toml_bytes), file, TomlTables::listed);
    std::vector<sim::Floor> floors;
    while (const auto table = entries.extract(fmt::format("floor.{}", floors.size()))) {
        const int line = table.mapped().line;
        if (std::ssize(floors) == most_floors)
            throw formats::LimitError{file, line,
                                      fmt::format("a run may have at most {} floors", most_floors)};
        floors.push_back(take_floor(entries, table.key(), [&](std::string_view cause) {
            reporter.fault({file, line, cause});
        }));
    }
    if (floors.empty()) {
        const auto other = entries.extract("floor");
        reporter.fault({file, other ? other.mapped().line : 1, "a run needs at least one [[floor]]"});
    }
    for (const auto& [key, entry] : entries) {
        reporter.fault({file, entry.line,
                        fmt::format("unknown key {}; each [[floor]] has music, doors and perhaps a guardian",
                                    formats::in_quotes(key.substr(key.rfind('.') + 1)))});
    }
    return floors;
}

void require_music(const std::vector<sim::Floor>& floors, const Assets& assets) {
    const std::filesystem::path file = assets.find(floors_file);
    for (const sim::Floor& floor : floors) {
        const std::string piece = fmt::format("sounds/music/{}.ogg", floor.music);
        std::error_code error;
        if (!exists(assets.find(piece), error))
            throw formats::InputError{file, fmt::format("there is no file {}", formats::in_quotes(piece))};
    }
}

}  // namespace content
