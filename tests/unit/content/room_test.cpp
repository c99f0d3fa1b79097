#include <utility>

#include <fmt/core.h>
#include <rapidcheck.h>

#include "game/content/room_file.hpp"
#include "game/content/rules_files.hpp"
#include "game/content/tuning_files.hpp"
#include "game/sim/hero/hero.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/simulation.hpp"
#include "tests/unit/formats/scratch.hpp"

namespace content {
namespace {

class RoomTest : public testing::Test {
protected:
    static constexpr std::string_view ten_metres = R"(width="10" height="10" tilewidth="32" tileheight="32")";

    /// The hero is on line 2, and the other objects begin on line 3.
    RoomFile room(std::string_view objects, std::string_view head = "", std::string_view size = ten_metres) {
        return read_room(
            scratch.write("ma pièce.tmx", fmt::format(R"(<map orientation="orthogonal" {}>{}<objectgroup>
<object type="hero" x="48" y="48"/>
{}</objectgroup></map>)",
                                                      size, head, objects)));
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
        sim::Simulation game{std::make_shared<sim::Rules>(sim::Rules{numbers, {plan}}),
                             {sim::Mode::map, plan.id}};
        input::Input east;
        east.add(input::Action::right, input::Edge::press);
        for (int tick = 0; tick < ticks; ++tick) game.tick(std::exchange(east, {}));
        return game.world().hero().position;
    }

    Scratch scratch;
    sim::Numbers numbers = load_numbers(Assets{TELLBLADE_SOURCE_DIR "/assets"});
};

TEST_F(RoomTest, TakesClassesAndPropertiesAsTheyAreTyped) {
    const RoomFile file = room(R"(<object class="Spawn " name="Zoë" x="64" y="96"><properties>
        <property name="Kind" value=" Skeleton&#9;"/><property name="wave " value="2"/><property name="ALLY" value="True"/>
        <property name="facing" value="NE"/><property name="note" value="mine"/></properties></object>
        <object name="a note" x="-900" y="0" width="9" height="9"/>)",
                               property("Ambient", "#102030"));
    ASSERT_EQ(file.plan.spawns.size(), 1);
    const sim::Spawn& spawn = file.plan.spawns.front();
    EXPECT_EQ(spawn.species->name(), "skeleton");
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
    EXPECT_REFUSED(room(R"(<object type="spawn" x="9" y="9"/>)"), ":3: a spawn needs the property kind");
    EXPECT_REFUSED(room(R"(<object type="hero" x="9" y="9"/>)"), ":3: the room has a second hero");
    EXPECT_REFUSED(room(R"(<object type="door" x="9" y="-90"/>)"), ":3: this door is outside the room");
    EXPECT_REFUSED(room(slime("", 900)), ":3: this spawn is in a wall, or outside the room");
    EXPECT_REFUSED(room(R"(<object type="wall" width="99" height="99"/>)"), ":2: this hero is in a wall");
    EXPECT_REFUSED(room("", property("role", "fight")), "needs a door");
    EXPECT_REFUSED(room("", property("role", "boss")), "needs a spawn");
    EXPECT_REFUSED(room("", property("ambient", "blue")),
                   "ambient must be a colour such as #7578a8, not 'blue'");
    for (const char* wave : {"0", "100", "nan", "inf", "1,5", "two"}) {
        EXPECT_REFUSED(room(slime(fmt::format(R"(<property name="wave" value="{}"/>)", wave))),
                       ":3: wave must be a number from 1 to 99");
    }
}

TEST_F(RoomTest, TilesStopWhatTheirClassesSay) {
    EXPECT_TRUE(tiled("0,1,0").plan.is_solid({4.5, 1.5}));
    EXPECT_TRUE(tiled("0,2,0").plan.is_flooded({4.5, 1.5}));
    EXPECT_NEAR(walk_east(tiled("0,2,0").plan, 40).x, 3 - numbers.at("hero.radius"), 0.05);
    EXPECT_GT(walk_east(tiled("0,2,0", "0,3,0").plan, 40).x, 4);
    EXPECT_REFUSED(tiled("2,0,0"), "this hero is in water or a pit");
    EXPECT_REFUSED(tiled("1,1,1"), "this hero is in a wall");
}

TEST_F(RoomTest, AWallHoldsWhicheverWayRoundAndHoweverThinItIsDrawn) {
    for (const char* points : {"0,0 9,0 9,99 0,99", "0,0 0,99 9,99 9,0", "0,0 1,0 1,99 0,99",
                               "0,0 0,0 9,0 9,0.01 9,99 0,99 0,0.001", "0,-999999 9,0 0,999999"}) {
        EXPECT_NEAR(walk_east(room(polygon(points)).plan, 40).x, 100.0 / 32 - numbers.at("hero.radius"), 0.05)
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
        EXPECT_NEAR(walk_east(room("", "", size).plan, 40).x, 4 - numbers.at("hero.radius"), 0.05) << size;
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
