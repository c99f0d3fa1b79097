// Checks the baked sheets in assets/sprites against what the game expects of them.
#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/formats/sprite_sheet.hpp"
#include "engine/platform/png.hpp"

namespace {

/// Anticlockwise from east, 45 degrees apart.
constexpr std::array compass{"e", "ne", "n", "nw", "w", "sw", "s", "se"};

formats::SpriteSheet cast_sheet(const std::string& name) {
    return formats::read_sprite_sheet(fmt::format("{}/assets/sprites/{}.json", TELLBLADE_SOURCE_DIR, name));
}

struct Creature {
    std::string name;
    std::vector<std::string> clips;
};

void PrintTo(const Creature& creature, std::ostream* out) { *out << creature.name; }

Creature monster(std::string name, std::vector<std::string> clips) {
    clips.insert(clips.end(), {"idle", "staggered", "fleeing", "dead"});
    return {std::move(name), std::move(clips)};
}

class Cast : public testing::TestWithParam<Creature> {};

TEST_P(Cast, HasEveryClipAnimatedInEightDistinctFacings) {
    const formats::SpriteSheet sheet = cast_sheet(GetParam().name);
    for (const std::string& clip : GetParam().clips) {
        std::set<std::pair<int, int>> first_pictures;
        for (const char* facing : compass) {
            const auto tag = sheet.tags.find(fmt::format("{}/{}", clip, facing));
            ASSERT_NE(tag, sheet.tags.end()) << clip << '/' << facing;
            const formats::Area first = sheet.frames[tag->second.front()].area;
            const auto moves = [&](int frame) { return sheet.frames[frame].area != first; };
            EXPECT_TRUE(std::ranges::any_of(tag->second, moves)) << tag->first;
            first_pictures.emplace(first.x, first.y);
        }
        EXPECT_EQ(first_pictures.size(), compass.size()) << clip;
    }
}

TEST_P(Cast, HasOnlyClearSolidAndGlowingPixels) {
    const gfx::Image image = platform::load_image(cast_sheet(GetParam().name).image);
    const auto translucent = [](gfx::Color pixel) { return pixel.a != 0 && pixel.a < gfx::glowing_alpha; };
    EXPECT_EQ(std::count_if(image.pixels().begin(), image.pixels().end(), translucent), 0);
}

INSTANTIATE_TEST_SUITE_P(
    Sprites, Cast,
    testing::Values(
        Creature{
            "hero",
            {"idle", "move", "dash", "attack/1", "attack/2", "attack/3", "skill", "sever", "hit", "dead"}},
        monster("slime", {"move", "follow", "attack/1", "attack/2"}),
        monster("skeleton", {"aggro", "hide", "bash/1", "bash/2", "attack/1", "attack/2"}),
        monster("sentinel", {"move", "trample/1", "trample/2", "attack/1", "attack/2", "knockback"}),
        monster("sentinel_ally", {"move", "trample/1", "trample/2", "attack/1", "attack/2", "knockback"}),
        monster("archer", {"move", "stalk", "stab/1", "stab/2", "attack/1", "attack/2"}),
        monster("bat", {"circle", "flap", "dive/1", "dive/2"}),
        monster("brute", {"move", "slam/1", "slam/2", "charge/1", "charge/2", "stunned"}),
        monster("bomber", {"move", "lob/1", "lob/2", "ring/1", "ring/2"}),
        monster("burrower", {"move", "dig", "tunnel", "erupt/1", "erupt/2", "dazed", "rend/1", "rend/2"}),
        monster("mender", {"move", "mend/1", "mend/2", "hook/1", "hook/2"}),
        monster("shade", {"stalk", "slip", "rewire", "fade", "combo/1", "combo/2", "combo/3", "combo/4",
                          "combo/5", "combo/6", "dash/1", "dash/2", "lance/1", "lance/2", "parry", "trade",
                          "riposte/1", "riposte/2"}),
        monster("mite", {"move", "attack/1", "attack/2"}),
        monster("warden", {"stalk",    "prowl",    "hunt",     "cleave/1",   "cleave/2",   "thrust/1",
                           "thrust/2", "summon",   "volley/1", "volley/2",   "roar",       "flurry/1",
                           "flurry/2", "rush/1",   "rush/2",   "eruption/1", "eruption/2", "reeling",
                           "rise",     "withdraw", "rewire",   "stoke",      "rally",      "leap/1",
                           "leap/2",   "gaze/1",   "gaze/2",   "whirl/1",    "whirl/2"})),
    testing::PrintToStringParamName());

/// How far a frame's glowing pixels reach from a point 8 px above the feet, in each 10-degree wedge. The
/// wedge that starts at the heading is number 18.
std::array<double, 36> glow_reach(const gfx::Image& image, const formats::SheetFrame& frame, double heading) {
    std::array<double, 36> reach{};
    for (int y = 0; y < frame.area.height; ++y) {
        for (int x = 0; x < frame.area.width; ++x) {
            if (image.at(frame.area.x + x, frame.area.y + y).a != gfx::glowing_alpha) continue;
            const double right = x + 0.5 + frame.offset.x - frame.pivot.x;
            const double up = -(y + 0.5 + frame.offset.y - frame.pivot.y) - 8;
            const double angle = std::atan2(up, right) * 180 / std::numbers::pi - heading;
            double& wedge = reach[static_cast<std::size_t>(angle + 900) / 10 % reach.size()];
            wedge = std::max(wedge, std::hypot(right, up));
        }
    }
    return reach;
}

TEST(HeroSprite, SmearsCoverTheHitAreaInEverySwingAndFacing) {
    const formats::SpriteSheet sheet = cast_sheet("hero");
    const gfx::Image image = platform::load_image(sheet.image);
    for (const auto& [swing, strike] : {std::pair{1, 1}, {2, 1}, {3, 2}}) {
        for (std::size_t turn = 0; turn < compass.size(); ++turn) {
            const std::string tag = fmt::format("attack/{}/{}", swing, compass[turn]);
            const auto reach = glow_reach(image, sheet.frames[sheet.tags.at(tag).at(strike)], 45.0 * turn);
            for (std::size_t wedge = 0; wedge < reach.size(); ++wedge) {
                const bool in_arc = wedge >= 9 && wedge < 27;
                EXPECT_NEAR(reach[wedge], in_arc ? 45.5 : 0, 0.75) << tag << ", wedge " << wedge;
            }
        }
    }
}

TEST(HeroSprite, SwingsAreTimedInWholeTicks) {
    const formats::SpriteSheet sheet = cast_sheet("hero");
    const auto ticks_of = [&](const char* tag, double total_ticks) {
        double total = 0;
        for (const int frame : sheet.tags.at(tag)) total += sheet.frames[frame].milliseconds;
        std::vector<double> ticks;
        for (const int frame : sheet.tags.at(tag))
            ticks.push_back(sheet.frames[frame].milliseconds * total_ticks / total);
        return ticks;
    };
    EXPECT_THAT(ticks_of("attack/1/s", 18), testing::ElementsAre(3, 4, 6, 5));
    EXPECT_THAT(ticks_of("attack/2/s", 18), testing::ElementsAre(3, 4, 6, 5));
    EXPECT_THAT(ticks_of("attack/3/s", 26), testing::ElementsAre(4, 4, 4, 7, 7));
}

}  // namespace
