#include "engine/gfx/tile_painter.hpp"

#include <map>
#include <sstream>

#include <zlib.h>

#include "engine/formats/text_file.hpp"
#include "engine/gfx/tile_object.hpp"
#include "engine/platform/png.hpp"
#include "tests/unit/formats/map_fixture.hpp"

namespace gfx {
namespace {

/// Each pixel's blue is a letter, so that a picture can be written as text. A dot is transparent.
Image lettered(std::string_view rows) {
    const auto width = static_cast<int>(std::min(rows.find(' '), rows.size()));
    Image image{width, (static_cast<int>(rows.size()) + 1) / (width + 1)};
    auto pixel = image.pixels().begin();
    for (const char letter : rows) {
        if (letter != ' ') *pixel++ = letter == '.' ? Color{} : rgb(letter);
    }
    return image;
}

std::string letters_of(const Image& image) {
    std::string rows;
    for (int y = 0; y < image.height(); ++y) {
        if (y > 0) rows += ' ';
        for (int x = 0; x < image.width(); ++x) rows += image.at(x, y).a ? char(image.at(x, y).b) : '.';
    }
    return rows;
}

class TilePainterTest : public MapFixture {
protected:
    TilePainter painter(formats::TiledMap map, Blending blending = Blending::tiled) {
        return {std::move(map), [this](const std::filesystem::path&) { return ++loads, art; }, blending};
    }

    std::string picture(formats::TiledMap map) {
        const TilePainter whole = painter(std::move(map));
        return letters_of(whole.paint(whole.bounds()));
    }

    Image art = lettered("abef cdgh ijmn klop");
    int loads = 0;
};

TEST_F(TilePainterTest, PaintsAllEightFlips) {
    const std::vector<std::string> expected{"ab cd", "ac bd", "cd ab", "bd ac",
                                            "ba dc", "ca db", "dc ba", "db ca"};
    for (std::uint32_t flips = 0; flips < 8; ++flips) {
        const formats::Gid gid{flips << 29 | 1};
        const TilePainter flipped = painter(tiled(layer(fmt::format("{},0", gid.bits))));
        EXPECT_EQ(letters_of(flipped.paint({0, 0, 2, 2})), expected[flips]);
        EXPECT_EQ(letters_of(flipped.tile_frames(gid).at(0).image), expected[flips]);
    }
}

TEST_F(TilePainterTest, HonoursMarginSpacingColourKeyAndOffset) {
    art = lettered("xxxxxx xabxef xcdxgh");
    EXPECT_EQ(picture(tmx(R"(<tileset firstgid="1" tilewidth="2" tileheight="2" margin="1" spacing="1">
        <tileoffset x="1" y="0"/><image source="tiles.png" trans="000065"/></tileset>)" +
                          layer("2,1"))),
              "..fa .ghc");
}

TEST_F(TilePainterTest, LargeTilesStandOnTheirCellAndOverlapInRenderOrder) {
    const std::string body = R"(<tileset firstgid="1" tilewidth="4" tileheight="4">
        <tile id="0" x="0" y="1" width="3" height="3"><image source="tiles.png"/></tile>
        <tile id="1"><image source="tiles.png"/></tile></tileset>)" +
                             layer("1,1");
    EXPECT_EQ(letters_of(painter(tmx(body)).paint({0, -1, 5, 3})), "cdcdg ijijm klklo");
    EXPECT_EQ(loads, 1);
    const TilePainter leftward = painter(tmx(body, "width='2' height='1' renderorder='left-down'"));
    EXPECT_EQ(letters_of(leftward.paint({0, -1, 5, 3})), "cdgdg ijmjm klolo");
    EXPECT_EQ(letters_of(leftward.paint({4, -1, 1, 1})), "g");
}

TEST_F(TilePainterTest, ScalesTilesThatFillTheGrid) {
    EXPECT_EQ(picture(tmx(R"(<tileset firstgid="1" tilewidth="1" tileheight="1" tilerendersize="grid">
        <image source="tiles.png"/></tileset>)" +
                          layer("1,2"))),
              "aabb aabb");
}

TEST_F(TilePainterTest, OffsetsWidenTheBoundsAndHiddenLayersAreLeftOut) {
    const formats::TiledMap map =
        tiled(layer("1,2", "offsetx='-1' offsety='1'") + layer("3,3", "visible='0'"));
    EXPECT_EQ(painter(map).bounds(), (Rect{-1, 0, 5, 3}));
    EXPECT_EQ(picture(map), "..... abef. cdgh.");
    EXPECT_EQ(letters_of(painter(map).paint({0, 1, 2, 1}, 0, [](const formats::Layer&) { return false; })),
              "..");
}

TEST_F(TilePainterTest, ImageLayersRepeat) {
    art = lettered("abc");
    EXPECT_EQ(letters_of(
                  painter(tmx("<imagelayer repeatx='1' offsetx='1'><image source='tiles.png'/></imagelayer>"))
                      .paint({-3, 0, 7, 2})),
              "cabcabc .......");
}

TEST_F(TilePainterTest, AnimationsFollowTheClock) {
    const TilePainter water = painter(tmx(R"(<tileset firstgid="1" tilewidth="2" tileheight="2" tilecount="4">
        <image source="tiles.png"/><tile id="0"><animation><frame tileid="2" duration="100"/>
        <frame tileid="3" duration="50"/></animation></tile></tileset>)" +
                                          layer("1,2")));
    EXPECT_EQ(letters_of(water.paint({0, 0, 4, 1}, 99)), "ijef");
    EXPECT_EQ(letters_of(water.paint({0, 0, 4, 1}, 100)), "mnef");
    EXPECT_EQ(letters_of(water.paint({0, 0, 2, 2}, 150)), "ij kl");
    EXPECT_TRUE(water.is_animated({1, 1, 1, 1}));
    EXPECT_FALSE(water.is_animated({2, 0, 2, 2}));
    ASSERT_EQ(water.tile_frames({1}).size(), 2);
    EXPECT_EQ(water.tile_frames({1})[1].milliseconds, 50);
}

TEST_F(TilePainterTest, OnlyAGlowingSourceLeavesTheGlowingAlpha) {
    const auto stacked = [&](Color under, Color over, Blending blending) {
        art = Image{4, 4, under};
        art.at(2, 0) = over;
        return painter(tiled(layer("1,0") + layer("2,0")), blending).paint({0, 0, 1, 1}).at(0, 0);
    };
    const Color lava = glowing(rgb(0xff8000));
    EXPECT_EQ(stacked(rgb(0x0000ff), lava, Blending::glow), lava);
    EXPECT_EQ(stacked(lava, Color{}, Blending::glow), lava);
    EXPECT_EQ(stacked(rgb(0x0000ff), lava, Blending::tiled).a, 255);
    EXPECT_EQ(stacked(rgb(0, 240), rgb(0, 240), Blending::tiled).a, glowing_alpha);
    EXPECT_EQ(stacked(rgb(0, 240), rgb(0, 240), Blending::glow).a, 255);
}

TEST_F(TilePainterTest, AppliesOpacityAndTint) {
    art = Image{4, 4, rgb(0xc8c8c8)};
    EXPECT_EQ(painter(tiled(layer("1,0", "opacity='0.5' tintcolor='#ff8000'"))).paint({0, 0, 1, 1}).at(0, 0),
              rgb(0xc86400, 128));
}

TEST_F(TilePainterTest, BlendsInEachOfTiledsModes) {
    // Worked out by hand from the W3C's formulas, for 0.6 on 0.2 in red and 0.2 on 0.8 in green.
    const std::map<std::string_view, std::pair<int, int>> modes{
        {"normal", {153, 51}},    {"add", {204, 255}},         {"multiply", {31, 41}},
        {"screen", {173, 214}},   {"overlay", {61, 173}},      {"darken", {51, 51}},
        {"lighten", {153, 204}},  {"color-dodge", {128, 255}}, {"color-burn", {0, 0}},
        {"hard-light", {92, 82}}, {"soft-light", {64, 180}},   {"difference", {102, 153}},
        {"exclusion", {143, 173}}};
    art = Image{4, 4, rgb(0x33cc00)};
    art.at(2, 0) = rgb(0x993300);
    for (const auto& [mode, expected] : modes) {
        const Image picture =
            painter(tiled(layer("1,0") + layer("2,2", fmt::format("mode='{}'", mode)))).paint({0, 0, 3, 1});
        EXPECT_NEAR(picture.at(0, 0).r, expected.first, 1) << mode;
        EXPECT_NEAR(picture.at(0, 0).g, expected.second, 1) << mode;
        EXPECT_EQ(picture.at(2, 0), rgb(0x993300)) << mode;
    }
}

TEST_F(TilePainterTest, AnImageThatHasGrownGivesItsNewTiles) {
    platform::save_png(art, scratch / "tiles.png");
    EXPECT_EQ(picture(tmx(R"(<tileset firstgid="1" tilewidth="2" tileheight="2" tilecount="2">
        <image source="tiles.png" width="4" height="2"/></tileset>)" +
                          layer("1,4"))),
              "abmn cdop");
}

TEST(TileObjectTest, IsScaledAndTurnedAboutItsCentre) {
    const auto drawn = [](const TileObjectStyle& style) {
        Image canvas{4, 4};
        draw_tile_object(canvas, lettered("ab"), {0, 1}, style);
        return letters_of(canvas);
    };
    EXPECT_EQ(drawn({{2, 1}}), ".... ab.. .... ....");
    EXPECT_EQ(drawn({{4, 2}}), ".... aabb aabb ....");
    EXPECT_EQ(drawn({{4, 2}, 90}), ".aa. .aa. .bb. .bb.");
    EXPECT_EQ(drawn({{4, 2}, 180}), ".... bbaa bbaa ....");
}

TEST(TileObjectTest, TakesTintOpacityAndBlendMode) {
    Image canvas{1, 1, rgb(0x202020)};
    draw_tile_object(canvas, Image{1, 1, rgb(0xc8c8c8)}, {},
                     {{1, 1}, 0, {255, 0, 0, 51}, formats::BlendMode::add});
    EXPECT_EQ(canvas.at(0, 0), rgb(0x482020));
}

TEST_F(TilePainterTest, RefusesAnImageTooSmallAndAPictureTooLarge) {
    EXPECT_REFUSED(painter(tiled("")).paint({0, 0, 100'000, 100'000}), "passes the limit");
    art = lettered("ab cd");
    EXPECT_REFUSED(painter(tiled(layer("1,2"))), "map.tmx:2: tile 1 lies outside");
    EXPECT_REFUSED(painter(tiled("<objectgroup><object gid='4'/></objectgroup>")), "tile 3 lies outside");
}

TEST(PngTest, KeepsEveryPixelAndRefusesWhatItCannotRead) {
    const Scratch scratch;
    Image image = lettered("ab. def");
    image.at(0, 0).a = glowing_alpha;
    platform::save_png(image, scratch / "é.png");
    EXPECT_EQ(platform::load_image(scratch / "é.png"), image);

    const std::string bytes = formats::read_file(scratch / "é.png");
    EXPECT_REFUSED(platform::load_image(scratch.write("cut.png", bytes.substr(0, 30))),
                   "cannot read the image");
    EXPECT_REFUSED(platform::load_image(scratch.write("photo.jpg", "\xff\xd8\xff\xe0 JFIF")),
                   "Not a PNG file");
    platform::save_png(Image{16'385, 2}, scratch / "wide.png");
    EXPECT_REFUSED(platform::load_image(scratch / "wide.png"), "the image is 16385x2; the limit");
}

TEST(PngTest, EveryPixelIsKeptWithAndWithoutAPalette) {
    const Scratch scratch;
    for (const int colors : {1, 2, 17, 256, 257}) {
        Image image{colors, 3};
        for (int x = 0; x < colors; ++x) image.at(x, 1) = rgb(x * 0x010307, x % 256);
        platform::save_png(image, scratch / "row.png");
        EXPECT_EQ(platform::load_image(scratch / "row.png"), image) << colors;
    }
}

TEST(PngTest, OnlyTheTransparentGreyOfAGreyImageIsLost) {
    using namespace std::string_literals;
    const auto four_bytes = [](uLong number) {
        return std::string{char(number >> 24), char(number >> 16), char(number >> 8), char(number)};
    };
    const auto chunk = [&](const std::string& body) {
        return four_bytes(body.size() - 4) + body +
               four_bytes(crc32(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
    };
    const std::vector<Bytef> row{0, 80, 160};
    std::string packed(64, '\0');
    uLongf length = packed.size();
    compress(reinterpret_cast<Bytef*>(packed.data()), &length, row.data(), row.size());

    const Scratch scratch;
    const Image image = platform::load_image(scratch.write(
        "grey.png", "\x89PNG\r\n\x1a\n" + chunk("IHDR" + four_bytes(2) + four_bytes(1) + "\x08\0\0\0\0"s) +
                        chunk("tRNS\0\xa0"s) + chunk("IDAT" + packed.substr(0, length)) + chunk("IEND")));
    EXPECT_EQ(image.at(0, 0), rgb(0x505050));
    EXPECT_EQ(image.at(1, 0).a, 0);
}

/// Millions of pixels compare far faster this way in a build without optimisation.
std::string_view bytes_of(const Image& image) {
    return {reinterpret_cast<const char*>(image.pixels().data()), image.pixels().size_bytes()};
}

/// The folder holds INDEX.tsv, which has a heading and then a map's path at the start of each line, and
/// beside each map MAP.expected.png from `tmxrasterizer --no-smoothing` with object layers hidden.
TEST(TiledPicturesTest, MatchPixelForPixel) {
    const char* variable = std::getenv("TELLBLADE_TILED_MAPS");
    if (!variable) GTEST_SKIP() << "TELLBLADE_TILED_MAPS is not set";
    const std::filesystem::path folder = variable;

    std::istringstream index{formats::read_file(folder / "INDEX.tsv")};
    int maps = 0;
    std::string row;
    for (std::getline(index, row); std::getline(index, row); ++maps) {
        std::filesystem::path file = folder / row.substr(0, row.find('\t'));
        SCOPED_TRACE(file);
        const TilePainter painter{formats::read_tiled_map(file), platform::load_image};
        const Image ours = painter.paint(painter.bounds());
        const Image theirs = platform::load_image(file.replace_extension(".expected.png"));
        EXPECT_EQ(fmt::format("{}x{}", ours.width(), ours.height()),
                  fmt::format("{}x{}", theirs.width(), theirs.height()));
        EXPECT_TRUE(bytes_of(ours) == bytes_of(theirs));
    }
    EXPECT_GT(maps, 0);
}

}  // namespace
}  // namespace gfx
