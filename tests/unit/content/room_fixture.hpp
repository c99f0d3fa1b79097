#pragma once

#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "game/content/room_file.hpp"
#include "game/content/tuning_files.hpp"
#include "game/sim/hero/hero.hpp"
#include "game/sim/world/simulation.hpp"
#include "tests/unit/formats/scratch.hpp"
#include "tests/unit/game_files.hpp"

namespace content {

class RoomTest : public testing::Test {
protected:
    static constexpr std::string_view ten_metres = R"(width="10" height="10" tilewidth="32" tileheight="32")";

    /// The hero is on line 2, and the other objects begin on line 3.
    RoomFile room(std::string_view objects, std::string_view head = "", std::string_view size = ten_metres) {
        return read_room(
            scratch.write("ma pièce.tmx", fmt::format(R"(<map orientation="orthogonal" {}>{}<objectgroup>
<object type="hero" x="48" y="48"/>
{}</objectgroup></map>)",
                                                      size, head, objects)),
            assets, reporter);
    }

    static std::string property(std::string_view name, std::string_view value) {
        return fmt::format(R"(<properties><property name="{}" value="{}"/></properties>)", name, value);
    }

    static std::string slime(std::string_view more = "", int x = 200) {
        return fmt::format(
            R"(<object type="spawn" x="{}" y="48"><properties><property name="kind" value="slime"/>{}</properties></object>)",
            x, more);
    }

    static std::string polygon(std::string_view points) {
        return fmt::format(R"(<object type="wall" x="100" y="0"><polygon points="{}"/></object>)", points);
    }

    /// A map three tiles wide, whose tiles 1, 2 and 3 are wall, water and bridge.
    RoomFile tiled(std::string_view first, std::string_view second = "0,0,0") {
        scratch.write("tiles.png");
        const auto layer = [](std::string_view cells) {
            return fmt::format(R"(<layer width="3" height="1"><data encoding="csv">{}</data></layer>)",
                               cells);
        };
        return room(
            "",
            R"(<tileset firstgid="1" tilewidth="96" tileheight="96" tilecount="3"><image source="tiles.png"/>)"
            R"(<tile id="0" type="Wall "/><tile id="1" class="water"/><tile id="2" type="bridge"/></tileset>)" +
                layer(first) + layer(second),
            R"(width="3" height="1" tilewidth="96" tileheight="96")");
    }

    /// Where the hero is after walking east. Box2D would abort on a shape that it cannot take.
    sim::Vec walk_east(sim::RoomPlan plan, int ticks) {
        plan.id = "room";
        sim::Simulation game{test::rules_with({plan}), {sim::Mode::map, plan.id}};
        input::Input east;
        east.add(input::Action::right, input::Edge::press);
        for (int tick = 0; tick < ticks; ++tick) game.tick(std::exchange(east, {}));
        return game.world().hero().position;
    }

    /// The faults and then the warnings of a room that is read as `check` reads it, each as `LINE: cause`.
    std::vector<std::string> findings_in(std::string_view objects, std::string_view head = "") {
        formats::Findings findings;
        reporter = formats::Reporter{findings};
        room(objects, head);
        reporter = {};
        std::vector<std::string> lines;
        lines.reserve(findings.faults.size() + findings.warnings.size());
        for (const formats::InputError& fault : findings.faults)
            lines.push_back(fmt::format("{}: {}", fault.line(), fault.cause()));
        for (const auto& [about, seen] : findings.warnings)
            lines.push_back(fmt::format("{}: warning: {}", seen.first_line, about.second));
        return lines;
    }

    /// Tile 1 is 32 x 32 pixels, and has these details.
    std::string tileset(std::string_view details, std::string_view tile_attributes = "",
                        std::string_view more = "") {
        scratch.write("tiles.png");
        return fmt::format(R"(<tileset firstgid="1" tilewidth="32" tileheight="32" tilecount="1">{})"
                           R"(<image source="tiles.png"/><tile id="0" {}>{}</tile></tileset>)",
                           more, tile_attributes, details);
    }

    /// A layer of the ten-metre room with these gids in its second row, from its fourth column on.
    static std::string row_of(const std::vector<std::uint32_t>& gids, std::string_view attributes = "") {
        return fmt::format(R"(<layer width="10" height="10" {}><data encoding="csv">{}{}{}</data></layer>)",
                           attributes, repeated("0,", 13), fmt::join(gids, ","),
                           repeated(",0", 87 - static_cast<int>(gids.size())));
    }

    Scratch scratch;
    Assets assets{TELLBLADE_SOURCE_DIR "/assets"};
    formats::Reporter reporter;
};

}  // namespace content
