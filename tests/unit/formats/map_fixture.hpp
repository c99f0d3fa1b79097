#pragma once

#include <fmt/format.h>

#include "engine/formats/tiled_map.hpp"
#include "tests/unit/formats/scratch.hpp"

/// Writes small maps of 2 x 2 pixel tiles. The reader only asks that images exist, so theirs are empty.
class MapFixture : public testing::Test {
protected:
    static constexpr std::string_view four_tiles =
        R"(<tileset firstgid="1" tilewidth="2" tileheight="2" tilecount="4"><image source="tiles.png"/></tileset>)";

    MapFixture() { scratch.write("tiles.png"); }

    /// The body begins on line 2.
    formats::TiledMap tmx(std::string_view body, std::string_view attributes = R"(width="2" height="1")") {
        return formats::read_tiled_map(scratch.write(
            "map.tmx", fmt::format("<map orientation='orthogonal' tilewidth='2' tileheight='2' {}>\n{}</map>",
                                   attributes, body)));
    }

    formats::TiledMap tiled(std::string_view body, std::string_view attributes = R"(width="2" height="1")") {
        return tmx(fmt::format("{}{}", four_tiles, body), attributes);
    }

    formats::TiledMap json(std::string_view members) {
        constexpr std::string_view head =
            R"("orientation":"orthogonal","tilewidth":2,"tileheight":2,"width":2,"height":1)";
        return formats::read_tiled_map(scratch.write("map.tmj", fmt::format("{{{},\n{}}}", head, members)));
    }

    /// A layer of 2 x 1 tiles.
    static std::string layer(std::string_view csv, std::string_view attributes = "") {
        return fmt::format("<layer width='2' height='1' {}><data encoding='csv'>{}</data></layer>",
                           attributes, csv);
    }

    static std::vector<formats::MapObject> objects_of(const formats::TiledMap& map) {
        return std::get<formats::ObjectLayer>(map.layers.at(0).content).objects;
    }

    Scratch scratch;
};
