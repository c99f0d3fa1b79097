#include "engine/formats/tileset_cache.hpp"
#include "tests/unit/formats/map_fixture.hpp"

namespace formats {
namespace {

using TiledMapTest = MapFixture;
using testing::ElementsAre;

TEST_F(TiledMapTest, GroupsHandDownTheirSettings) {
    const TiledMap map = tiled(
        "<group opacity='0.5' offsetx='3' tintcolor='#80ff00'>"
        "<properties><property name='solid' type='bool' value='true'/></properties>"
        "<group visible='0' offsety='-1.5'>" +
        layer("1,2", "name='inner' opacity='0.5' offsetx='1' tintcolor='#808080'") + "</group></group>" +
        layer("0,0", "name='outer'"));
    ASSERT_EQ(map.layers.size(), 2);
    const Layer& inner = map.layers[0];
    EXPECT_EQ(inner.name, "inner");
    EXPECT_EQ(inner.opacity, 0.25);
    EXPECT_FALSE(inner.visible);
    EXPECT_EQ(inner.offset, glm::dvec2(4, -1.5));
    EXPECT_EQ(inner.tint, (Rgba{64, 128, 0, 255}));
    EXPECT_EQ(inner.properties.at("solid"), Property{true});
    EXPECT_TRUE(map.layers[1].visible);
}

TEST_F(TiledMapTest, PropertiesKeepTheirTypesInBothFormats) {
    const Properties expected{{"text", std::string{"two\nlines & é"}},
                              {"count", -3},
                              {"speed", 2.0},
                              {"lit", false},
                              {"glow", Rgba{0x22, 0x33, 0x44, 0x11}},
                              {"next", scratch / "b.tmx"},
                              {"door", ObjectId{7}},
                              {"loot.gold", 5},
                              {"loot.odds.rare", 0.5}};
    EXPECT_EQ(
        tmx("<properties><property name='text'>two\r\nlines &amp; é</property>"
            R"(<property name="count" type="int" value="-3"/><property name="speed" type="float" value="2"/>
        <property name="lit" type="bool" value="false"/><property name="glow" type="color" value="#11223344"/>
        <property name="unset" type="color" value=""/><property name="next" type="file" value="a/../b.tmx"/>
        <property name="door" type="object" value="7"/>
        <property name="loot" type="class"><properties><property name="gold" type="int" value="5"/>
         <property name="odds" type="class"><properties><property name="rare" type="float" value="0.5"/>
        </properties></property></properties></property></properties>)")
            .properties,
        expected);
    EXPECT_EQ(json(R"("properties":[{"name":"text","type":"string","value":"two\nlines & \u00e9"},
        {"name":"count","type":"int","value":-3}, {"name":"speed","type":"float","value":2},
        {"name":"lit","type":"bool","value":false}, {"name":"glow","type":"color","value":"#11223344"},
        {"name":"unset","type":"color","value":""}, {"name":"next","type":"file","value":"b.tmx"},
        {"name":"door","type":"object","value":7},
        {"name":"loot","type":"class","value":{"gold":5,"odds":{"rare":0.5}}}])")
                  .properties,
              expected);
}

TEST_F(TiledMapTest, ListsAreReadInBothFormats) {
    const Properties expected{{"all[0]", std::string{"a"}}, {"all[1][0]", 2}, {"all[2].lit", true}};
    EXPECT_EQ(
        tmx(R"(<properties><property name="none" type="list"/><property name="all" type="list"><item value="a"/>
        <item type="list"><item type="int" value="2"/></item><item type="class"><properties>
        <property name="lit" type="bool" value="true"/></properties></item></property></properties>)")
            .properties,
        expected);
    EXPECT_EQ(
        json(R"("properties":[{"name":"none","type":"list","value":[]}, {"name":"all","type":"list","value":[
        {"type":"string","value":"a"}, {"type":"list","value":[{"type":"int","value":2}]},
        {"type":"class","value":{"lit":true}}]}])")
            .properties,
        expected);
}

TEST_F(TiledMapTest, MapsThatShareACacheReadATilesetOnceAndStillMissWhatItLacks) {
    scratch.write("here.png");
    const auto tileset = scratch.write("shared.tsx", R"(<tileset tilewidth="2" tileheight="2">
        <tile id="0"><image source="here.png"/></tile><tile id="1"><image source="gone.png"/></tile></tileset>)");
    const auto map_of = [&](const std::string& cells) {
        return scratch.write("shares.tmx", R"(<map orientation="orthogonal" width="2" height="1" tilewidth="2"
            tileheight="2"><tileset firstgid="1" source="shared.tsx"/>)" +
                                               layer(cells) + "</map>");
    };
    const TiledMap alone = read_tiled_map(map_of("1,0"));
    TilesetCache cache;
    EXPECT_EQ(read_tiled_map(map_of("1,0"), {}, &cache).tilesets, alone.tilesets);

    std::filesystem::resize_file(tileset, 0);
    const TiledMap second = read_tiled_map(map_of("1,0"), {}, &cache);
    EXPECT_EQ(second.tilesets, alone.tilesets);
    EXPECT_EQ(second.sources, alone.sources);
    EXPECT_REFUSED(read_tiled_map(map_of("1,2"), {}, &cache),
                   "shared.tsx:2: the image \"gone.png\" is missing");
}

TEST_F(TiledMapTest, AMissingFileMattersOnlyIfTheMapShowsIt) {
    for (const std::string tileset :
         {"<tileset firstgid='9' source='gone.tsx'/>",
          "<tileset firstgid='9' tilewidth='2' tileheight='2'><image source='gone.png'/></tileset>",
          "<tileset firstgid='9' tilewidth='2' tileheight='2'><tile id='0'><image "
          "source='gone.png'/></tile></tileset>"}) {
        EXPECT_EQ(tiled(tileset + layer("1,2")).layers.size(), 1);
        EXPECT_REFUSED(tiled(tileset + layer("1,9")), "is missing: there is no file");
        EXPECT_REFUSED(tiled(tileset + "<objectgroup><object gid='9'/></objectgroup>"), "is missing");
    }
}

TEST_F(TiledMapTest, ObjectsKeepShapeClassAndLineInBothFormats) {
    const auto from_xml = objects_of(tmx(R"(<objectgroup>
        <object id="1" name="a" type="door" x="1.5" y="2" width="3" height="4" rotation="90"/>
        <object id="2" class="light" visible="0"><ellipse/></object>
        <object id="3"><point/></object>
        <object id="4"><polygon points="0,0 1.5,-2 3,4"/></object>
        <object id="5"><polyline points="0,0 1,1"/></object>
        <object id="6"><text wrap="1">Hello</text></object></objectgroup>)"));
    const auto from_json = objects_of(json(R"("layers":[{"type":"objectgroup","objects":[
        {"id":1,"name":"a","type":"door","x":1.5,"y":2,"width":3,"height":4,"rotation":90},
        {"id":2,"class":"light","visible":false,"ellipse":true},
        {"id":3,"point":true},
        {"id":4,"polygon":[{"x":0,"y":0},{"x":1.5,"y":-2},{"x":3,"y":4}]},
        {"id":5,"polyline":[{"x":0,"y":0},{"x":1,"y":1}]},
        {"id":6,"text":{"text":"Hello","wrap":true}}]}])"));
    const std::vector<MapObject> expected{
        {.id = 1,
         .name = "a",
         .class_name = "door",
         .position{1.5, 2},
         .size{3, 4},
         .rotation = 90,
         .line = 3},
        {.id = 2, .class_name = "light", .shape = Shape::ellipse, .visible = false, .line = 4},
        {.id = 3, .shape = Shape::point, .line = 5},
        {.id = 4, .shape = Shape::polygon, .points{{0, 0}, {1.5, -2}, {3, 4}}, .line = 6},
        {.id = 5, .shape = Shape::polyline, .points{{0, 0}, {1, 1}}, .line = 7},
        {.id = 6, .shape = Shape::text, .text = "Hello", .line = 8}};
    EXPECT_EQ(from_xml, expected);
    EXPECT_EQ(from_json, expected);
}

TEST_F(TiledMapTest, AnObjectInheritsFromItsTemplateAndThenItsTile) {
    scratch.write("sets/props.tsj", R"({"tilewidth":8,"tileheight":6,"tilecount":2,"image":"../tiles.png",
        "objectalignment":"bottom","tiles":[{"id":1,"type":"torch","properties":[{"name":"a","value":"tile"},
        {"name":"b","value":"tile"},{"name":"c","value":"tile"}]}]})");
    scratch.write("kit/torch.tx", R"(<template><tileset firstgid="1" source="../sets/props.tsj"/>
        <object name="wall torch" gid="2147483650"><properties><property name="a" value="template"/>
        <property name="b" value="template"/></properties></object></template>)");
    const std::string objects = R"(<objectgroup><object id="9" template="kit/torch.tx" x="20" y="10">
        <properties><property name="a" value="own"/></properties></object></objectgroup>)";

    for (const auto& [listed, number] :
         {std::pair{"", 6U}, std::pair{"<tileset firstgid='50' source='sets/props.tsj'/>", 51U}}) {
        const TiledMap map = tiled(listed + objects);
        const MapObject torch = objects_of(map).at(0);
        EXPECT_EQ(torch.name, "wall torch");
        EXPECT_EQ(torch.class_name, "torch");
        EXPECT_EQ(torch.properties, (Properties{{"a", std::string{"own"}},
                                                {"b", std::string{"template"}},
                                                {"c", std::string{"tile"}}}));
        EXPECT_EQ(torch.gid.number(), number);
        EXPECT_TRUE(torch.gid.flips_x());
        EXPECT_EQ(torch.top_left(), glm::dvec2(16, 4));
        EXPECT_THAT(map.sources, ElementsAre(scratch / "kit/torch.tx", scratch / "map.tmx",
                                             scratch / "sets/props.tsj", scratch / "tiles.png"));
    }
}

TEST_F(TiledMapTest, ReadsFilesFromWindows) {
    scratch.write("décor/pièce.png");
    scratch.write(
        "décor/sol.tsx",
        "\xEF\xBB\xBF<?xml version='1.0'?>\r\n<tileset tilewidth='2' tileheight='2' margin='1' "
        "spacing='1'>\r\n<image source='.\\pièce.png' trans='ff00ff' width='7' height='7'/></tileset>");
    const TiledMap map = json(R"("tilesets":[{"firstgid":1,"source":"décor\\sol.tsx"}])");
    EXPECT_EQ(map.tilesets.at(0).image->file, scratch / "décor/pièce.png");
    EXPECT_EQ(map.tilesets.at(0).image->color_key, (Rgba{255, 0, 255, 255}));
    EXPECT_EQ(read_tileset(scratch / "décor/sol.tsx").tile_count, 4);
}

TEST_F(TiledMapTest, TilesKeepTheirCollisionShapes) {
    const TiledMap map = tmx(R"(<tileset firstgid="1" tilewidth="2" tileheight="2"><tile id="5">
        <image source="tiles.png"/><objectgroup><object x="1" width="2" height="3"/></objectgroup></tile></tileset>)");
    EXPECT_EQ(map.find_tile({6}).details->shapes.at(0).size, glm::dvec2(2, 3));
    EXPECT_EQ(map.find_tile({5}).tileset, nullptr);
}

TEST_F(TiledMapTest, NamesWhatIsMissing) {
    EXPECT_REFUSED(read_tiled_map(scratch / "none.tmx"), "none.tmx:1: no such file");
    EXPECT_REFUSED(tmx("<tileset firstgid='1' source='a.tsx'/>" + layer("1,0")),
                   "map.tmx:2: the tileset \"a.tsx\" is missing");
    EXPECT_REFUSED(tmx("<objectgroup><object template='a.tx'/></objectgroup>"),
                   "template \"a.tx\" is missing");
    EXPECT_REFUSED(tmx("<imagelayer>\n<image source='a.png'/></imagelayer>"),
                   ":3: the image \"a.png\" is missing");
    EXPECT_REFUSED(tiled(layer("1,5", "name='floor'")), "layer \"floor\" has gid 5 at 1,0");
    EXPECT_REFUSED(tiled("<objectgroup><object id='3' gid='5'/></objectgroup>"), "object 3 has gid 5");
}

TEST_F(TiledMapTest, NamesWhatIsMalformed) {
    EXPECT_REFUSED(read_tiled_map(scratch.write("a.tmx", "<map orientation='isometric'/>")), "\"isometric\"");
    EXPECT_REFUSED(read_tiled_map(scratch.write("a.tmx", " \n")), "the file is empty");
    EXPECT_REFUSED(read_tiled_map(scratch.write("a.tmx", "\x89PNG")), "neither XML nor JSON");
    EXPECT_REFUSED(read_tiled_map(scratch.write("a.tmx", "<tileset/>")), "holds a \"tileset\"");
    EXPECT_REFUSED(tmx("\n<layer>"), "map.tmx:3: this is not valid XML");
    EXPECT_REFUSED(json("\n\"layers\":[,]"), "map.tmj:3: this is not valid JSON");
    EXPECT_REFUSED(json(R"("layers":7)"), "\"layers\" must be a list");
    EXPECT_REFUSED(json(R"("layers":[{"type":"tilelayer","width":2,"height":1,"data":[1,null,2]}])"),
                   "only numbers");
    EXPECT_REFUSED(json(R"("layers":[{"type":"objectgroup","objects":[{"x":null}]}])"), R"("x" is "null")");
    EXPECT_REFUSED(json(R"("layers":[{"type":"tilelayer","width":2,"height":1,"data":[0.0,1.5]}])"),
                   R"("1.5" in the tile data)");
    EXPECT_REFUSED(tiled(layer("1,2,3")), "holds 3 tiles, but 2 x 1 needs 2");
    EXPECT_REFUSED(tiled(layer("1,-2")), "\"-2\" in the tile data");
    EXPECT_REFUSED(tiled(layer("1,2", "offsetx='nan'")), "\"offsetx\" is \"nan\", but must be a number");
    EXPECT_REFUSED(tiled(layer("1,2", "offsetx='1,5'")), "\"offsetx\" is \"1,5\", but must be a number");
    EXPECT_REFUSED(tiled(layer("1,2", "tintcolor='red'")), "not a colour");

    const auto packed = [&](std::string_view compression, std::string_view data) {
        return tiled(fmt::format(
            "<layer width='2' height='1'><data encoding='base64' compression='{}'>{}</data></layer>",
            compression, data));
    };
    EXPECT_REFUSED(packed("", "AQAA*AAA"), "not valid base64");
    EXPECT_REFUSED(packed("", "AQAAAAA="), "in the middle of a tile");
    EXPECT_REFUSED(packed("lzma", "AAAA"), "zlib, gzip, zstd");
    EXPECT_REFUSED(packed("zlib", "AAAA"), "damaged");
    EXPECT_REFUSED(packed("zstd", "AAAA"), "damaged");
}

TEST_F(TiledMapTest, RefusesFilesThatIncludeThemselves) {
    scratch.write("loop.tsx", "<tileset source='loop.tsx'/>");
    scratch.write("loop.tj", R"({"object":{"template":"loop.tj"}})");
    EXPECT_REFUSED(tmx("<tileset firstgid='1' source='loop.tsx'/>"),
                   "loop.tsx:1: a tileset cannot include itself");
    EXPECT_REFUSED(tmx("<objectgroup><object template='loop.tj'/></objectgroup>"), "cannot include itself");
    EXPECT_REFUSED(tmx("<tileset firstgid='1' source='map.tmx'/>"), "holds a \"map\"");
}

TEST_F(TiledMapTest, RefusesWhatPassesALimit) {
    EXPECT_EQ(tmx("", "width='1024' height='1024'").area, (Area{0, 0, 1024, 1024}));
    EXPECT_REFUSED(tmx("", "width='1025' height='1'"), "from 1 to 1024");
    EXPECT_REFUSED(tiled("<layer><data encoding='csv'><chunk x='-1' y='0' width='1' height='1'>1</chunk>"
                         "<chunk x='1023' y='0' width='1' height='1'>1</chunk></data></layer>",
                         "infinite='1'"),
                   "spread over 1040 x 16");
    EXPECT_REFUSED(tmx(repeated("<group/>", 257)), "limit of 256 layers");
    EXPECT_REFUSED(tmx(repeated("<group>", 10'000) + repeated("</group>", 10'000)), "nested past the limit");
    EXPECT_REFUSED(json("\"x\":" + repeated("[", 10'000)), "nested past the limit");
    EXPECT_REFUSED(tmx("<objectgroup>" + repeated("<object/>", 100'001) + "</objectgroup>"),
                   "100000 objects");

    scratch.write("big.tx", "<template><object name='" + repeated("x", 1 << 20) + "'/></template>");
    EXPECT_REFUSED(tmx("<objectgroup>" + repeated("<object template='big.tx'/>", 1'000) + "</objectgroup>"),
                   "with its tilesets and templates written out");
}

}  // namespace
}  // namespace formats
