#include "engine/formats/sprite_sheet.hpp"

#include <fmt/format.h>

#include "tests/unit/formats/scratch.hpp"

namespace formats {
namespace {

class SpriteSheetTest : public testing::Test {
protected:
    /// Frame `index` of a row of 8 x 8 frames, each trimmed from 16 x 20.
    static std::string frame(int index) {
        return fmt::format(R"({{"frame":{{"x":{},"y":0,"w":8,"h":8}},"rotated":false,"trimmed":true,
            "spriteSourceSize":{{"x":3,"y":5,"w":8,"h":8}},"sourceSize":{{"w":16,"h":20}},"duration":{}}})",
                           8 * index, 10 + index);
    }

    SpriteSheet read(std::string_view frames, std::string_view meta = "") {
        scratch.write("art/héros.png");
        return read_sprite_sheet(scratch.write(
            "hero.json",
            fmt::format("\xEF\xBB\xBF"
                        R"({{"frames":{},"meta":{{{}"image":"art\\héros.png","size":{{"w":32,"h":8}}}}}})",
                        frames, meta)));
    }

    SpriteSheet four_frames(std::string_view meta = "") {
        return read(fmt::format("[{},{},{},{}]", frame(0), frame(1), frame(2), frame(3)), meta);
    }

    std::vector<glm::ivec2> pivots(std::string_view slices) {
        std::vector<glm::ivec2> all;
        for (const SheetFrame& each : four_frames(fmt::format(R"("slices":[{}],)", slices)).frames) {
            all.push_back(each.pivot);
        }
        return all;
    }

    Scratch scratch;
};

TEST_F(SpriteSheetTest, HashFramesKeepTheFilesOrderEvenIfNamesRepeat) {
    const SpriteSheet sheet =
        read(fmt::format(R"({{"h 9":{},"h 10":{},"a":{},"a":{}}})", frame(0), frame(1), frame(2), frame(3)));
    EXPECT_EQ(sheet, four_frames());
    EXPECT_EQ(sheet.image, scratch / "art/héros.png");
    EXPECT_EQ(sheet.frames.at(1), (SheetFrame{{8, 0, 8, 8}, {3, 5}, {16, 20}, {8, 20}, 11}));
}

TEST_F(SpriteSheetTest, InnerPaddingIsLeftOut) {
    const SpriteSheet sheet = read(R"([{"frame":{"x":8,"y":0,"w":8,"h":7},
        "spriteSourceSize":{"x":0,"y":0,"w":6,"h":5},"sourceSize":{"w":6,"h":5}}])");
    EXPECT_EQ(sheet.frames.at(0).area, (Area{9, 1, 6, 5}));
}

TEST_F(SpriteSheetTest, TagsRunInAllFourDirections) {
    const SpriteSheet sheet = four_frames(R"("frameTags":[
        {"name":"f","from":1,"to":3,"direction":"forward"}, {"name":"r","from":1,"to":3,"direction":"reverse"},
        {"name":"p","from":0,"to":3,"direction":"pingpong"}, {"name":"one","from":2,"to":2,"direction":"pingpong"},
        {"name":"q","from":0,"to":3,"direction":"pingpong_reverse"}],)");
    EXPECT_EQ(sheet.tags, (decltype(sheet.tags){{"f", {1, 2, 3}},
                                                {"r", {3, 2, 1}},
                                                {"p", {0, 1, 2, 3, 2, 1}},
                                                {"one", {2}},
                                                {"q", {3, 2, 1, 0, 1, 2}}}));
}

TEST_F(SpriteSheetTest, ThePivotComesFromFeetOrElseAnySliceThatHasOne) {
    const std::string hand = R"({"name":"hand","keys":[
        {"frame":0,"bounds":{"x":1,"y":1,"w":4,"h":4},"pivot":{"x":1,"y":2}}]})";
    const std::string hitbox = R"({"name":"hitbox","keys":[{"frame":0,"bounds":{"x":1,"y":1,"w":4,"h":4}}]})";
    const std::string feet = R"({"name":"Feet","keys":[{"frame":1,"bounds":{"x":4,"y":10,"w":6,"h":4}},
        {"frame":2,"bounds":{"x":4,"y":10,"w":6,"h":4},"pivot":{"x":1,"y":1}}]})";
    EXPECT_EQ(pivots(hand + "," + feet), (std::vector<glm::ivec2>{{7, 14}, {7, 14}, {5, 11}, {5, 11}}));
    EXPECT_EQ(pivots(hitbox + "," + hand), std::vector(4, glm::ivec2(2, 3)));
    EXPECT_EQ(pivots(hitbox), std::vector(4, glm::ivec2(8, 20)));
}

TEST_F(SpriteSheetTest, NamesWhatIsWrong) {
    EXPECT_REFUSED(read("[]"), "no frames");
    EXPECT_REFUSED(read("[\n{\"rotated\":true}]"), "hero.json:2: this frame is rotated");
    EXPECT_REFUSED(read("[" + frame(4) + "]"), "8x8 at 32,0, lies outside the sheet's size of 32x8");
    EXPECT_REFUSED(four_frames(R"("frameTags":[{"name":"run","from":2,"to":4}],)"),
                   "\"run\" runs from frame 2 to 4");
    EXPECT_REFUSED(four_frames(R"("frameTags":[{"name":"a","from":0,"to":0},{"name":"a","from":1,"to":1}],)"),
                   "two tags are named \"a\"");
    EXPECT_REFUSED(four_frames(R"("frameTags":[{"name":"a","from":0,"to":0,"direction":"up"}],)"),
                   "pingpong");
    EXPECT_REFUSED(four_frames(R"("image":"gone.png",)"), "the image \"gone.png\" is missing");
    EXPECT_REFUSED(read_sprite_sheet(scratch.write("map.json", "{}")), "not a sheet from Aseprite");
}

}  // namespace
}  // namespace formats
