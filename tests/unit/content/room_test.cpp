#include <array>

#include <rapidcheck.h>

#include "engine/formats/node.hpp"
#include "engine/formats/text_file.hpp"
#include "game/content/rules_files.hpp"
#include "game/sim/monsters/monster.hpp"
#include "tests/unit/content/room_fixture.hpp"
#include "tests/unit/game_files.hpp"

namespace content {
namespace {

TEST_F(RoomTest, TakesClassesAndPropertiesAsTheyAreTyped) {
    const RoomFile file = room(R"(<object class="Spawn " name="Zoë" x="64" y="96"><properties>
        <property name="Kind" value=" Skeleton&#9;"/><property name="wave " value="2"/><property name="ALLY" value="True"/>
        <property name="facing" value="NE"/><property name="note" value="mine"/></properties></object>
        <object name="a note" x="-900" y="0" width="9" height="9"/>)",
                               property("Ambient", "#102030"));
    ASSERT_EQ(file.plan.spawns.size(), 1);
    const sim::Spawn& spawn = file.plan.spawns.front();
    EXPECT_EQ(spawn.kind, "skeleton");
    EXPECT_EQ(spawn.wave, 2);
    EXPECT_EQ(spawn.placement.name, "Zoë");
    EXPECT_EQ(spawn.placement.side, sim::Side::ally);
    EXPECT_EQ(spawn.placement.facing, sim::Direction::ne);
    EXPECT_EQ(spawn.placement.position, sim::Vec(2, 3));
    EXPECT_EQ(file.dressing.ambient.g, 0x20);
}

TEST_F(RoomTest, EachMistakeNamesItsLineAndCause) {
    EXPECT_REFUSED(room(R"(<object type="spwan"/>)"),
                   "ma pièce.tmx:3: unknown object class 'spwan'; the nearest is 'spawn'");
    EXPECT_REFUSED(room(R"(<object type="npc"/>)"), "unknown object class 'npc'; it can be door, pot, crate");
    EXPECT_REFUSED(room(R"(<object type="hero" x="9" y="9"/>)"), ":3: the room has a second hero");
    EXPECT_REFUSED(room(R"(<object type="door" x="9" y="-90"/>)"), ":3: this door is outside the room");
    EXPECT_REFUSED(room(slime("", 900)), ":3: this spawn is in a wall, or outside the room");
    EXPECT_REFUSED(room(R"(<object type="wall" width="99" height="99"/>)"), ":2: this hero is in a wall");
    EXPECT_REFUSED(room("", property("role", "fight")), "needs a door");
    EXPECT_REFUSED(room("", property("ambient", "blue")),
                   "ambient must be a colour such as #7578a8, not 'blue'");
    for (const char* wave : {"0", "100", "nan", "inf", "1,5", "two"}) {
        EXPECT_REFUSED(room(slime(fmt::format(R"(<property name="wave" value="{}"/>)", wave))),
                       ":3: wave must be a number from 1 to 99");
    }
}

TEST_F(RoomTest, APropertyThatIsLeftOutHasTheDefaultOfTheTiledProject) {
    const std::string objects = R"(<object type="spawn" x="200" y="48"/><object type="light"/>
        <object type="spikes" gid="1" x="64" y="128"/><object type="spikes" x="64" y="128"/>)";
    const RoomFile usual = room(objects, tileset(""));
    EXPECT_EQ(usual.plan.spawns.at(0).kind, "slime");
    EXPECT_EQ(usual.dressing.lamps.at(0).color, (formats::Rgba{0xff, 0x80, 0x19}));
    EXPECT_EQ(usual.dressing.lamps.at(0).radius, 120);
    EXPECT_EQ(usual.plan.fixtures.at(0).position, sim::Vec(2.5, 3.5));
    EXPECT_EQ(usual.plan.fixtures.at(1).position, sim::Vec(2, 4));

    scratch.write("tellblade.tiled-project", R"({"propertyTypes": [{"type": "class", "name": "spawn",
        "members": [{"name": "kind", "type": "string", "value": "bat"}]}]})");
    EXPECT_EQ(room(objects, tileset("")).plan.spawns.at(0).kind, "bat");
}

TEST_F(RoomTest, TheTiledProjectOffersEveryKind) {
    const std::filesystem::path file = assets.find("rooms/tellblade.tiled-project");
    const formats::Node project = formats::parse_json(formats::read_file(file), file);
    const auto values_of = [&](std::string_view name) {
        std::vector<std::string_view> values;
        for (const formats::Node& type : project.list("propertyTypes")) {
            if (type["name"].text() != name) continue;
            for (const formats::Node& value : type.list("values")) values.emplace_back(value.text());
        }
        return values;
    };
    std::vector<std::string_view> kinds = values_of("kind");
    std::ranges::copy(values_of("fixture_kind"), std::back_inserter(kinds));
    EXPECT_THAT(kinds, testing::UnorderedElementsAreArray(monster_kinds(assets)));
    EXPECT_THAT(values_of("role"), testing::ElementsAreArray(fsm::names<sim::RoomRole>));
    EXPECT_THAT(values_of("lesson"), testing::ElementsAreArray(fsm::names<Lesson>));
    EXPECT_THAT(values_of("idea"), testing::ElementsAreArray(fsm::names<sim::Idea>));
}

TEST_F(RoomTest, PensThatCouldNotBePlayedAreFaults) {
    const auto pen = [](int x, int number, std::string_view idea) {
        return fmt::format(
            R"(<object type="pen" x="{}" y="0" width="90" height="90"><properties>)"
            R"(<property name="number" type="int" value="{}"/><property name="teaches" value="{}"/>)"
            "</properties></object>\n",
            x, number, idea);
    };
    const std::string first = pen(100, 1, "cut") + slime("", 150) + "\n";
    EXPECT_THAT(findings_in(first + pen(200, 2, "trade") + slime("", 250)), testing::IsEmpty());
    for (const auto& [objects, finding] : std::vector<std::pair<std::string, std::string>>{
             {pen(100, 1, "cut"), "3: this pen has no enemy"},
             {pen(100, 1, "echo") + slime("", 150), "3: the first pen must teach cut"},
             {first + slime("", 120), "3: this pen needs exactly one enemy that fights"},
             {first + pen(200, 1, "echo") + slime("", 250), "5: another pen has the number 1"},
             {first + pen(180, 2, "echo") + slime("", 250), "5: this pen touches another"},
             {first + slime(R"(<property name="wave" type="int" value="2"/>)"),
              "5: a room with pens has no later"},
             {first + R"(<object type="pen" x="9" y="200"/>)", "5: a pen must be a rectangle"}})
        EXPECT_THAT(findings_in(objects), testing::ElementsAre(testing::StartsWith(finding)));
}

TEST_F(RoomTest, ASpawnMayHaveItsOwnHealth) {
    sim::RoomPlan plan =
        room(slime(R"(<property name="health" type="int" value="77"/>)") + slime("", 250)).plan;
    plan.id = "room";
    const sim::Simulation game{test::rules_with({plan}), {sim::Mode::map, plan.id}};
    EXPECT_EQ(game.world().monsters()[0]->health, 77);
    EXPECT_EQ(game.world().monsters()[0]->max_health, 77);
    EXPECT_EQ(game.world().monsters()[1]->health, test::game_rules().numbers.at("slime.health"));
}

TEST_F(RoomTest, ACopyOfABuiltInRoomFindsItsTilesets) {
    const auto copy = [&](std::string_view from, std::string_view to) {
        return scratch.write(to, formats::read_file(assets.find(from)));
    };
    const std::filesystem::path starter = copy("rooms/starter.tmx", "mine/rooms/starter.tmx");
    EXPECT_EQ(read_room(starter, assets).map.tilesets.at(0).file, assets.find("tiles/crypt.tsx"));
    EXPECT_EQ(read_room(copy("rooms/crypt/moat.tmx", "mine/rooms/moat.tmx"), assets).plan.walls,
              read_room(assets.find("rooms/crypt/moat.tmx"), assets).plan.walls);

    const std::filesystem::path own = copy("tiles/crypt.tsx", "mine/tiles/crypt.tsx");
    const formats::Tileset used =
        read_room(assets.find("rooms/starter.tmx"), Assets{assets.roots().front(), scratch / "mine"})
            .map.tilesets.at(0);
    EXPECT_TRUE(equivalent(used.file, own));
    EXPECT_EQ(used.image->file, assets.find("tiles/crypt.png"));
}

TEST_F(RoomTest, EveryFaultIsListedInOneReading) {
    using testing::HasSubstr;
    EXPECT_THAT(
        findings_in(R"(<object type="npc"/>
        <object type="spawn" x="900"><properties><property name="wave" value="0"/><property name="kind" value="orc"/></properties></object>
        <object x="1,5"/>
        <object gid="9"/>)",
                    property("floor", "17") + tileset("") + row_of({5, 5, 6})),
        testing::UnorderedElementsAre(HasSubstr("1: floor must be"), HasSubstr("has gid 5 at 3,1"),
                                      HasSubstr("has gid 6 at 5,1"), HasSubstr("3: unknown object class"),
                                      HasSubstr("4: wave must be"), HasSubstr("4: unknown kind"),
                                      HasSubstr("4: this spawn is in a wall"), HasSubstr("5: \"x\" is"),
                                      HasSubstr("6: object 0 has gid 9")));
}

TEST_F(RoomTest, WhatHasNoEffectIsAWarning) {
    const std::string prop = R"(<object gid="1" x="96" y="64"/>)";
    const std::string above = prop + "</objectgroup>" + row_of({1}) + "<objectgroup>";
    const std::string small_shape = R"(<objectgroup><object width="9" height="9"/></objectgroup>)";
    const std::vector<std::array<std::string, 3>> cases{
        {slime(R"(<property name="helth" value="2"/>)"), "",
         "'helth' has no effect on this spawn; the nearest is 'health'"},
        {slime(R"(<property name="wave" type="list"><item value="2"/></property>)"), "",
         "because it is a list"},
        {slime(R"(<property name="Kind" value="bat"/>)"), "", "because it is given twice"},
        {"", property("music", "x"), "'music' has no effect on this map"},
        {"", property("role", "boss"), "is won at once"},
        {R"(<object width="9" height="9"/>)", "", "this object has no class"},
        {R"(<object><text>Hi</text></object>)", "", "a text object is not drawn"},
        {R"(<object type="pot" x="99" y="99" rotation="9"/>)", "", "does not turn"},
        {R"(<object type="pot" x="99" y="99" visible="0"/>)", "", "still counts"},
        {R"(<object type="pot" gid="1" x="99" y="99" width="64"/>)", tileset(""), "its size, flips"},
        {R"(<object type="light" opactiy="1"/>)", "", "'opactiy' has no effect"},
        {R"(<object type="spawn" name="hero" x="99" y="99"/>)", "", "the name is taken"},
        {above, tileset(""), "lies over props"},
        {"</objectgroup><objectgroup draworder='index'>" + prop + prop, tileset(""), "manual drawing order"},
        {"", "<group parallaxx='0.5'><imagelayer/></group>", "parallax"},
        {"", "<group mode='add'/>", "a group's blend mode"},
        {"", "<imagelayer class='wall'/>", "the class 'wall' has no effect on a layer"},
        {"", "<imagelayer>" + property("solid", "1") + "</imagelayer>", "'solid' has no effect on a layer"},
        {"", "<imagelayer visible='0'><image source='gone.png'/></imagelayer>", "gone.png"},
        {"", tileset("", "type='wal'") + row_of({1}), "the class 'wal' has no effect"},
        {"", tileset(property("collides", "1")) + row_of({1}), "'collides' has no effect"},
        {"", tileset(small_shape, "type='water'") + row_of({1}), "takes the whole cell"},
        {"", tileset("", "type='wall'") + row_of({1}, "offsetx='5'"), "keep to whole cells"},
        {"",
         tileset("<objectgroup><object><polyline points='0,0 9,9'/></object></objectgroup>") + row_of({1}),
         "has no area"},
    };
    for (const auto& [objects, head, warning] : cases) {
        EXPECT_THAT(findings_in(objects, head),
                    testing::ElementsAre(
                        testing::AllOf(testing::HasSubstr("warning: "), testing::HasSubstr(warning))));
    }
    EXPECT_THAT(findings_in(prop + slime(), tileset(small_shape) + row_of({1})), testing::IsEmpty());
}

TEST_F(RoomTest, TilesStopWhatTheirClassesSay) {
    EXPECT_TRUE(tiled("0,1,0").plan.is_solid({4.5, 1.5}));
    EXPECT_TRUE(tiled("0,2,0").plan.is_flooded({4.5, 1.5}));
    EXPECT_NEAR(walk_east(tiled("0,2,0").plan, 40).x, 3 - test::game_rules().numbers.at("hero.radius"), 0.05);
    EXPECT_GT(walk_east(tiled("0,2,0", "0,3,0").plan, 40).x, 4);
    EXPECT_REFUSED(tiled("2,0,0"), "this hero is in water or a pit");
    EXPECT_REFUSED(tiled("1,1,1"), "this hero is in a wall");
}

TEST_F(RoomTest, AWallHoldsWhicheverWayRoundAndHoweverThinItIsDrawn) {
    for (const char* points : {"0,0 9,0 9,99 0,99", "0,0 0,99 9,99 9,0", "0,0 1,0 1,99 0,99",
                               "0,0 0,0 9,0 9,0.01 9,99 0,99 0,0.001", "0,-999999 9,0 0,999999"}) {
        EXPECT_NEAR(walk_east(room(polygon(points)).plan, 40).x,
                    100.0 / 32 - test::game_rules().numbers.at("hero.radius"), 0.05)
            << points;
    }
}

TEST_F(RoomTest, AWallThatCouldNotHoldIsRefused) {
    for (const std::string& wall :
         {polygon("0,0 9,9 18,18"), polygon("0,0 0.1,0 0,0.1"),
          std::string{R"(<object type="wall" x="99" width="0" height="50"/>)"},
          std::string{R"(<object type="wall"><polyline points="0,0 9,0 9,9"/></object>)"}}) {
        EXPECT_REFUSED(room(wall),
                       ":3: a wall must be a rectangle, an ellipse or a polygon, and have some area")
            << wall;
    }
    EXPECT_REFUSED(room(polygon("0,0 90,90 90,0 0,40")), ":3: this wall's outline crosses itself");
    EXPECT_REFUSED(room(polygon("0,0 90,90 90,0 0,90")), ":3: this wall's outline crosses itself");
}

TEST_F(RoomTest, NoWallThatIsAcceptedUpsetsThePhysics) {
    int accepted = 0;
    EXPECT_TRUE(rc::check([&] {
        const auto length = [] {
            return *rc::gen::element(0.0, 0.001, 0.16, 0.64, 1.0, 40.0, 200.0, 999'999.0);
        };
        std::string points;
        for (int corners = *rc::gen::element(3, 4, 5); corners > 0; --corners)
            points += fmt::format("{},{} ", length(), length());
        const std::string shape = *rc::gen::element<std::string>(
            "", "<ellipse/>", fmt::format(R"(<polygon points="{}"/>)", points));
        const std::string wall = fmt::format(
            R"(<object type="wall" x="{}" y="{}" width="{}" height="{}" rotation="{}">{}</object>)", length(),
            length(), length(), length(), length(), shape);
        if (error_of([&] { RC_ASSERT(room(wall).plan.bounds.contains(walk_east(room(wall).plan, 3))); }) ==
            "(no error)")
            ++accepted;
    }));
    EXPECT_GT(accepted, 20);
}

TEST_F(RoomTest, TilesOfAnySizeMakeARoomOfThatManyPixels) {
    for (const char* size : {R"(width="128" height="128" tilewidth="1" tileheight="1")",
                             R"(width="1" height="1" tilewidth="128" tileheight="1024")"}) {
        EXPECT_NEAR(walk_east(room("", "", size).plan, 40).x,
                    4 - test::game_rules().numbers.at("hero.radius"), 0.05)
            << size;
    }
}

TEST_F(RoomTest, APileOfMonstersPlays) {
    const sim::RoomPlan plan = room(repeated(slime(), 50)).plan;
    EXPECT_TRUE(plan.bounds.contains(walk_east(plan, 30)));
}

TEST_F(RoomTest, LimitsAreRefused) {
    EXPECT_REFUSED(room(repeated(slime() + "\n", 400)), ":319: too many things are piled up");
    EXPECT_REFUSED(room(repeated(R"(<object type="light"/>)", 10'000)), "at most 10000 objects");
    EXPECT_REFUSED(room(polygon(repeated("0,0 9,9 ", 501))), "at most 1000 corners");
    EXPECT_REFUSED(room(repeated(polygon("0,0 32000,32000 32000,0"), 20), "",
                        R"(width="1000" height="1000" tilewidth="32" tileheight="32")"),
                   "at most 50000 metres round");
    EXPECT_REFUSED(room("", "", R"(width="33" height="1" tilewidth="1024" tileheight="1024")"),
                   "at most 32,768 pixels a side");
}

TEST_F(RoomTest, ARunNamesTheKindOfRoomThatItLacks) {
    scratch.write("mine/rooms/warden.tmx",
                  R"(<map orientation="orthogonal" width="2" height="2" tilewidth="32" tileheight="32">
        <objectgroup><object type="hero" x="9" y="9"/></objectgroup></map>)");
    EXPECT_REFUSED(load_rules(Assets{TELLBLADE_SOURCE_DIR "/assets", scratch / "mine"}, {sim::Mode::dungeon}),
                   "a run needs a room with the role boss");
}

}  // namespace
}  // namespace content
