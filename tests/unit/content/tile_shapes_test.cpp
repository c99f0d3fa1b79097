#include <fmt/format.h>
#include <fsm/names.hpp>
#include <glm/common.hpp>

#include "tests/unit/content/room_fixture.hpp"

namespace content {
namespace {

/// The top left of the tile, twice as wide as it is high.
constexpr std::string_view corner_shape = R"(<objectgroup><object width="16" height="8"/></objectgroup>)";

/// The centre of what is solid in a square metre, in pixels from its top left.
glm::ivec2 solid_centre(const sim::RoomPlan& plan, sim::Vec corner) {
    glm::vec2 sum{};
    float count = 0;
    for (int index = 0; index < 32 * 32; ++index) {
        const glm::vec2 pixel = glm::vec2{glm::ivec2{index % 32, index / 32}} + 0.5F;
        if (!plan.is_solid(corner + pixel / 32.0F)) continue;
        sum += pixel;
        ++count;
    }
    return count == 0 ? glm::ivec2{-1} : glm::ivec2{glm::round(sum / count)};
}

TEST_F(RoomTest, CollisionShapesTurnWithTheirTilesInLayersAndAsObjects) {
    const std::vector<glm::ivec2> expected{{8, 4},  {4, 8},  {8, 28},  {4, 24},
                                           {24, 4}, {28, 8}, {24, 28}, {28, 24}};
    for (std::uint32_t flips = 0; flips < 8; ++flips) {
        const std::uint32_t gid = flips << 29 | 1;
        const sim::RoomPlan plan = room(fmt::format(R"(<object gid="{}" x="160" y="192"/>)", gid),
                                        tileset(corner_shape) + row_of({gid}, "visible='0'"))
                                       .plan;
        EXPECT_EQ(solid_centre(plan, {3, 1}), expected[flips]) << flips;
        EXPECT_EQ(solid_centre(plan, {5, 5}), expected[flips]) << flips;
    }
}

TEST_F(RoomTest, CollisionShapesFollowScaleRotationAndOffsets) {
    const std::string moved = tileset(corner_shape, "", R"(<tileoffset x="2" y="3"/>)");
    EXPECT_EQ(solid_centre(room("", moved + row_of({1}, "offsety='10'")).plan, {3, 1}), glm::ivec2(10, 17));
    EXPECT_EQ(
        solid_centre(room(R"(<object gid="1" x="160" y="224" width="32" height="64"/>)", moved).plan, {5, 5}),
        glm::ivec2(10, 14));
    EXPECT_EQ(solid_centre(room(R"(<object gid="1" x="160" y="160" rotation="90"/>)", moved).plan, {5, 5}),
              glm::ivec2(25, 10));
}

TEST_F(RoomTest, ShapesThatFillTheirCellsMakeTheWallsThatTheClassWould) {
    const std::string whole = R"(<objectgroup><object width="32" height="32"/></objectgroup>)";
    EXPECT_EQ(room("", tileset(whole) + row_of({1, 1, 1})).plan.walls,
              room("", tileset("", "type='wall'") + row_of({1, 1, 1})).plan.walls);
}

TEST_F(RoomTest, ARowOfShapesIsOneWallThatStopsTheHero) {
    const std::string band = R"(<objectgroup><object y="8" width="32" height="16"/></objectgroup>)";
    const sim::RoomPlan plan = room("", tileset(band) + row_of({1, 1, 1})).plan;
    ASSERT_EQ(plan.walls.size(), 2);
    EXPECT_EQ(plan.walls[1], physics::solid_box({{3, 1.25}, {6, 1.75}}));
    EXPECT_NEAR(walk_east(plan, 40).x, 3 - test::game_rules().numbers.at("hero.radius"), 0.05);
}

TEST_F(RoomTest, AShapeOfClassWaterStopsOnlyWalkers) {
    const sim::RoomPlan plan =
        room("", tileset(R"(<objectgroup><object type="water" width="32" height="32"/></objectgroup>)") +
                     row_of({1}))
            .plan;
    EXPECT_TRUE(plan.is_flooded({3.5, 1.5}));
    EXPECT_FALSE(plan.is_solid({3.5, 1.5}));
}

TEST_F(RoomTest, TheClassOfATileOrAShapeSaysWhatIsBeyondTheShore) {
    for (const sim::Deep deep : {sim::Deep::water, sim::Deep::lava, sim::Deep::pit}) {
        const std::string shape = fmt::format(
            R"(<objectgroup><object type="{}" width="32" height="32"/></objectgroup>)", fsm::name_of(deep));
        const sim::RoomPlan plan = room("", tileset(shape) + row_of({1})).plan;
        EXPECT_TRUE(plan.is_flooded({3.5, 1.5}));
        EXPECT_EQ(plan.deep_at({3.5, 1.5}), deep);
    }
    const sim::RoomPlan banks =
        content::read_room(TELLBLADE_SOURCE_DIR "/tests/ticks/maps/banks.tmx", test::game_assets()).plan;
    EXPECT_EQ(banks.deep_at({2, 6}), sim::Deep::water);
    EXPECT_EQ(banks.deep_at({12, 6}), sim::Deep::lava);
    EXPECT_EQ(banks.deep_at({7, 2}), sim::Deep::pit);
}

TEST_F(RoomTest, AShapeThatSomebodyStandsInIsLeftOpen) {
    for (const int width : {32, 30}) {
        const std::string head =
            tileset(fmt::format(R"(<objectgroup><object width="{}" height="32"/></objectgroup>)", width)) +
            row_of({1, 1});
        EXPECT_THAT(
            findings_in(slime("", 112), head),
            testing::ElementsAre(testing::HasSubstr("3: warning: this stands in a tile's collision shape")));
        EXPECT_TRUE(room(slime("", 112), head).plan.is_solid({4.5, 1.5}));
    }
}

TEST_F(RoomTest, ACapsuleHasRoundEndsAndStraightSides) {
    const sim::RoomPlan plan =
        room(R"(<object type="wall" x="96" y="96" width="160" height="64"><capsule/></object>)").plan;
    EXPECT_TRUE(plan.is_solid({4.05, 3.02}));
    EXPECT_TRUE(plan.is_solid({3.05, 4}));
    EXPECT_FALSE(plan.is_solid({3.2, 3.2}));
    EXPECT_FALSE(plan.is_solid({7.8, 4.8}));
}

TEST_F(RoomTest, AWallTileThatIsPlacedAsAnObjectIsSolidAndShown) {
    const RoomFile file = room(R"(<object gid="1" x="160" y="192"/>)", tileset("", "type='wall'"));
    EXPECT_EQ(solid_centre(file.plan, {5, 5}), glm::ivec2(16, 16));
    EXPECT_EQ(file.dressing.props.at(0).top_left, glm::vec2(160, 160));
}

TEST_F(RoomTest, APropHasTheLookThatTiledGivesIt) {
    const Prop prop =
        room(R"(</objectgroup><objectgroup opacity="0.5" tintcolor="#0000ff" mode="screen" offsetx="1">
        <object gid="1" x="160" y="160" width="64" height="32" rotation="90" opacity="0.4"/>)",
             tileset("", "", R"(<tileoffset x="2" y="0"/>)"))
            .dressing.props.at(0);
    EXPECT_EQ(glm::round(prop.top_left + prop.size / 2.0F), glm::vec2(177, 196));
    EXPECT_EQ(glm::round(prop.feet), glm::vec2(161, 196));
    EXPECT_EQ(prop.rotation, 90);
    EXPECT_EQ(prop.tint, (formats::Rgba{0, 0, 255, 51}));
    EXPECT_EQ(prop.blend_mode, formats::BlendMode::screen);
}

}  // namespace
}  // namespace content
