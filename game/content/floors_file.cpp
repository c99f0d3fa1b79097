#include "game/content/floors_file.hpp"

#include <cmath>
#include <string>

#include <fmt/format.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/text_file.hpp"
#include "engine/formats/words.hpp"
#include "game/content/toml_text.hpp"

namespace content {

std::vector<sim::Floor> read_floors(const std::filesystem::path& file) {
    TomlEntries entries = parse_toml(formats::read_file(file, max_toml_bytes), file, TomlTables::listed);
    std::vector<sim::Floor> floors;
    while (const auto table = entries.extract(fmt::format("floor.{}", floors.size()))) {
        const auto fail = [&](std::string_view cause) {
            return formats::InputError{file, table.mapped().line, cause};
        };
        if (std::ssize(floors) == most_floors)
            throw fail(fmt::format("a run may have at most {} floors", most_floors));

        const auto music = entries.extract(table.key() + ".music");
        const auto* piece = music ? std::get_if<std::string>(&music.mapped().value) : nullptr;
        if (piece == nullptr) throw fail("a floor needs its music, as in music = \"crypt\"");
        const auto doors = entries.extract(table.key() + ".doors");
        const double style = doors ? doors.mapped().number().value_or(0) : 1;
        if (!(style >= 1 && style <= most_floors) || style != std::floor(style))
            throw fail(fmt::format("doors must be a whole number from 1 to {}", most_floors));
        const auto guardian = entries.extract(table.key() + ".guardian");
        const auto* room = guardian ? std::get_if<std::string>(&guardian.mapped().value) : nullptr;
        if (guardian && room == nullptr) throw fail("a guardian is a room, as in guardian = \"shade.tmx\"");
        floors.push_back({*piece, static_cast<int>(style), room != nullptr ? *room : ""});
    }
    if (!entries.empty()) {
        const auto& [key, entry] = *entries.begin();
        throw formats::InputError{
            file, entry.line,
            fmt::format("unknown key {}; each [[floor]] has music, doors and perhaps a guardian",
                        formats::in_quotes(key.substr(key.rfind('.') + 1)))};
    }
    if (floors.empty()) throw formats::InputError{file, "a run needs at least one [[floor]]"};
    return floors;
}

std::vector<sim::Floor> load_floors(const Assets& assets) {
    const std::filesystem::path file = assets.find(floors_file);
    std::vector<sim::Floor> floors = read_floors(file);
    for (const sim::Floor& floor : floors) {
        const std::string piece = fmt::format("sounds/music/{}.ogg", floor.music);
        std::error_code error;
        if (!exists(assets.find(piece), error))
            throw formats::InputError{file, fmt::format("there is no file {}", formats::in_quotes(piece))};
    }
    return floors;
}

}  // namespace content
