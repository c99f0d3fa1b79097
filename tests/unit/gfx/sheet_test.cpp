#include <fmt/format.h>
#include <rapidcheck.h>

#include "engine/gfx/font.hpp"
#include "tests/unit/formats/scratch.hpp"

namespace gfx {
namespace {

using testing::ElementsAre;

/// A white sheet of three frames, 2, 3 and `last_width` pixels wide, which serve as a clip and as a font.
class SheetTest : public testing::Test {
protected:
    Sheet open(int last_width = 5, int image_side = 100) {
        scratch.write("a.png");
        const auto frame = [](int width, int duration) {
            return fmt::format(R"({{"frame": {{"x": 0, "y": 0, "w": {}, "h": 4}}, "duration": {}}})", width,
                               duration);
        };
        const std::string json = fmt::format(R"({{"frames": [{}, {}, {}], )", frame(2, 100), frame(3, 50),
                                             frame(last_width, 250)) +
                                 R"(
            "meta": {"image": "a.png", "size": {"w": 100, "h": 100}, "frameTags": [
                {"name": "walk", "from": 0, "to": 2}, {"name": "32", "from": 0, "to": 0}, {"name": "97", "from": 1, "to": 1},
                {"name": "233", "from": 1, "to": 1}, {"name": "65533", "from": 2, "to": 2}]}})";
        return {scratch.write("a.json", json), [=](const auto& /*file*/) {
                    return Image{image_side, image_side, rgb(0xffffff)};
                }};
    }

    Scratch scratch;
    Sheet sheet = open();
    Font font{sheet};
};

TEST_F(SheetTest, EachFrameLastsItsOwnTime) {
    const Clip walk = sheet.clip("walk");
    for (const auto& [time, frame] :
         {std::pair{0, 0}, {99, 0}, {100, 1}, {149, 1}, {150, 2}, {399, 2}, {400, 0}, {4100, 1}})
        EXPECT_EQ(sheet.looped_frame(walk, time), frame) << time;
    for (const auto& [progress, frame] :
         {std::pair{0.0F, 0}, {0.24F, 0}, {0.26F, 1}, {0.38F, 2}, {1.0F, 2}, {1e9F, 2}})
        EXPECT_EQ(sheet.stretched_frame(walk, progress), frame) << progress;
}

TEST_F(SheetTest, APanelFillsJustItsRectangle) {
    for (const Point size : {Point{1, 1}, {2, 7}, {13, 9}}) {
        Image canvas{16, 16};
        Image expected = canvas;
        sheet.draw_panel(canvas, 2, {1, 2, size.x, size.y});
        fill(expected, {1, 2, size.x, size.y}, {rgb(0xffffff), 255, Finish::scenery});
        EXPECT_TRUE(canvas == expected);
    }
}

TEST_F(SheetTest, SplitLayersAreDrawnOneOverTheOther) {
    const Sheet split{scratch.write("a.json", R"({"meta": {"size": {"w": 3, "h": 1}}, "frames": {
        "a (body).ase": {"frame": {"x": 0, "y": 0, "w": 2, "h": 1}},
        "a (hat).ase": {"frame": {"x": 2, "y": 0, "w": 1, "h": 1}, "spriteSourceSize": {"x": 1, "y": 0, "w": 1, "h": 1}}}})"),
                      [](const auto& /*file*/) {
                          Image image{3, 1, rgb(0x0000ff)};
                          image.at(2, 0) = glowing(rgb(0xff0000));
                          return image;
                      }};
    Image canvas{2, 1};
    split.draw(canvas, 0, {1, 1});
    EXPECT_THAT(std::vector(canvas.pixels().begin(), canvas.pixels().end()),
                ElementsAre(rgb(0x0000ff), glowing(rgb(0xff0000))));
}

TEST_F(SheetTest, FaultsNameTheSheet) {
    EXPECT_REFUSED(sheet.require(std::vector<std::string>({"run", "walk", "fly"})), "no tag named run, fly");
    EXPECT_REFUSED(sheet.clip("run"), "a.json:1: the sheet has no tag named run");
    EXPECT_REFUSED(open(5, 99).image(), "says that its image is 100 x 100, but a.png is 99 x 99");
    EXPECT_REFUSED(Font{open(65)}, "a.json:1: frame 2 is too large for a letter");
}

TEST_F(SheetTest, BadUtf8ShowsAsReplacementsAndHidesNothingAfterIt) {
    EXPECT_EQ(font.width("é"), font.width("a"));
    for (const std::string bad : {"\xC3", "\xA9", "\xE2\x82", "\xFF", "\xF0\x9F\x98", "😀"}) {
        EXPECT_EQ(font.width(bad), font.width("?"));
        EXPECT_EQ(font.width(bad + "a"), font.width("?a"));
    }
}

TEST_F(SheetTest, WrapsAtSpacesAndLineFeedsOrElseInsideAWord) {
    const int most = font.width("aa aa");
    EXPECT_THAT(font.wrap("aa aa aa", most), ElementsAre("aa aa", "aa"));
    EXPECT_THAT(font.wrap("aa aa    aa", most), ElementsAre("aa aa", "aa"));
    EXPECT_THAT(font.wrap("aa aa \naa", most), ElementsAre("aa aa", "aa"));
    EXPECT_THAT(font.wrap("a\n\na", most), ElementsAre("a", "", "a"));
    EXPECT_THAT(font.wrap("a éééééé", most), ElementsAre("a", "éééé", "éé"));
    EXPECT_THAT(font.wrap("aa", 0), ElementsAre("a", "a"));
}

TEST_F(SheetTest, WrappingAnyBytesLosesOnlyBlanksAndEveryLineFits) {
    const auto printed = [](std::string text) {
        std::erase_if(text, [](char letter) { return letter == ' ' || letter == '\n'; });
        return text;
    };
    EXPECT_TRUE(rc::check([&] {
        const auto text =
            *rc::gen::container<std::string>(rc::gen::element('a', 'a', ' ', '\n', '\xC3', '\xA9', '\xFF'));
        const int most = *rc::gen::inRange(5, 40);
        std::string joined;
        for (const std::string_view line : font.wrap(text, most)) {
            RC_ASSERT(font.width(line) <= most);
            joined += line;
        }
        RC_ASSERT(printed(joined) == printed(text));
    }));
}

}  // namespace
}  // namespace gfx
