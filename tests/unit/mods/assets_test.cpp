#include <set>

#include <fmt/format.h>

#include "engine/formats/sprite_sheet.hpp"
#include "engine/formats/text_file.hpp"
#include "engine/formats/tiled_map.hpp"
#include "game/content/mods/layout.hpp"
#include "game/content/mods/unpacked.hpp"
#include "game/content/monster_files.hpp"
#include "game/content/rules_files.hpp"
#include "tests/unit/formats/scratch.hpp"
#include "tests/unit/mods/any_files.hpp"

namespace content {
namespace {

namespace fs = std::filesystem;
using formats::Files;
using testing::ElementsAre;
using testing::Key;

TEST(UnpackedTest, ItsFolderIsPrivateAndGoesWithIt) {
    fs::path temporary;
    {
        const Unpacked unpacked{{{"rooms/깊은 곳/a.tmx", "map"}}, "toad.zip"};
        const Unpacked other{{}, "../toad.zip"};
        temporary = unpacked.folder().parent_path();
        EXPECT_EQ(formats::read_file(unpacked.folder() / "rooms/깊은 곳/a.tmx"), "map");
        EXPECT_EQ(fs::status(temporary).permissions(), fs::perms::owner_all);
        EXPECT_EQ(other.folder().filename(), "mod");
    }
    EXPECT_FALSE(exists(temporary));
    EXPECT_FALSE(exists(temporary.replace_extension(".lock")));
    EXPECT_REFUSED((Unpacked{{{"../a.toml", ""}}, "toad"}), "toad:1: the name '../a.toml' leads out");
}

TEST(LayoutTest, TheModIsFoundInAnyFolders) {
    for (const std::string top : {"", "toad/", "home/me/toad v2/", "monsters/"}) {
        const Files files{{top + "monsters/toad.toml", ""}, {top + "README", ""}};
        EXPECT_THAT(mod_among(files, "a.zip"), ElementsAre(Key("README"), Key("monsters/toad.toml"))) << top;
    }
    EXPECT_THAT(mod_among({{"rooms/crypt/a.tmx", ""}}, "a.zip"), ElementsAre(Key("rooms/crypt/a.tmx")));
    EXPECT_THAT(mod_among({{"READ ME", ""}, {"toad/waves.toml", ""}}, "a.zip"),
                ElementsAre(Key("waves.toml")));
}

TEST(LayoutTest, AZipWithNoModOrSeveralIsRefused) {
    EXPECT_REFUSED(mod_among({}, "a.zip"), "a.zip:1: the zip is empty");
    EXPECT_REFUSED(mod_among({{"toad/hero.png", ""}}, "a.zip"), "nothing here would be used");
    EXPECT_REFUSED(mod_among({{"toad.ZIP", ""}}, "a.zip"), "the zip holds another, 'toad.ZIP'");
    EXPECT_REFUSED(mod_among({{"a/waves.toml", ""}, {"b/rooms/b.tmx", ""}}, "a.zip"), "several mods");
}

TEST(LayoutTest, ItKnowsAllThatTheGameReads) {
    const std::set<std::string> unread{"README.md", "examples", "forge", "workshop"};
    for (const fs::directory_entry& entry : fs::directory_iterator{TELLBLADE_SOURCE_DIR "/assets"})
        EXPECT_NE(is_top_of_assets(entry.path().filename().string()),
                  unread.contains(entry.path().filename()))
            << entry;
}

class ModsTest : public testing::Test {
protected:
    [[nodiscard]] Mod zipped(std::string_view name, const Files& files) const {
        return Mod{scratch.write(name, formats::zip(files))};
    }

    static Assets with(std::vector<Mod> mods) { return {TELLBLADE_TEST_ASSETS, std::move(mods)}; }

    static std::string map_with_tileset(std::string_view source) {
        return fmt::format(
            R"(<map orientation="orthogonal" width="1" height="1" tilewidth="32" tileheight="32">
            <tileset firstgid="1" source="{}"/>
            <layer width="1" height="1"><data encoding="csv">1</data></layer></map>)",
            source);
    }

    static fs::path tileset_used(const Assets& assets) {
        for (const fs::path& file :
             formats::read_tiled_map(assets.find("rooms/a.tmx"), assets.read_options()).sources) {
            if (file.extension() == ".tsx") return file;
        }
        return {};
    }

    Scratch scratch;
    std::string tileset = formats::read_file(TELLBLADE_TEST_ASSETS "/tiles/crypt.tsx");
};

TEST_F(ModsTest, AModIsNamedAsItsFolderOrZip) {
    scratch.write("toad/waves.toml");
    EXPECT_EQ(Mod{scratch / "toad/"}.name(), "toad");
    EXPECT_EQ(Mod{scratch / "toad/."}.name(), "toad");
    for (const char* name : {"toad.zip", "toad.ZIP", "toad (2).zip", "toad(1).zip"})
        EXPECT_EQ(zipped(name, {{"waves.toml", ""}}).name(), "toad") << name;
    EXPECT_EQ(zipped("toad (red).zip", {{"waves.toml", ""}}).name(), "toad (red)");
    EXPECT_TRUE(Mod{scratch / "toad"}.is_called("Toad"));
}

TEST_F(ModsTest, TheLaterWinsAndTheRestOfEachIsKept) {
    scratch.write("first/monsters/toad.toml", "like = 'bat'\nhealth = 11");
    scratch.write("first/monsters/newt.toml", "like = 'toad'");
    scratch.write("first/tuning/z.toml", "hero.speed = 6\nhero.health = 61");
    const Mod first{scratch / "first"};
    const Mod second = zipped("second.zip", {{"monsters/toad.toml", "like = 'bat'\nhealth = 22"},
                                             {"tuning/a.toml", "hero.speed = 7"}});
    const auto numbers = [](const Assets& assets) {
        const sim::Numbers all = load_rules(assets, {})->numbers;
        return std::vector<double>{all.at("newt.health"), all.at("hero.speed"), all.at("hero.health")};
    };
    EXPECT_THAT(numbers(with({first, second})), ElementsAre(22, 7, 61));
    EXPECT_THAT(numbers(with({second, first})), ElementsAre(11, 6, 61));
    EXPECT_THAT(numbers(with({first, second}).with(first)), ElementsAre(11, 6, 61));
}

TEST_F(ModsTest, AFileThatAMapNamesGivesWayToALaterMods) {
    const Mod maps = zipped(
        "maps.zip", {{"rooms/a.tmx", map_with_tileset("../tiles/mine.tsx")}, {"tiles/mine.tsx", tileset}});
    const Mod tiles = zipped("tiles.zip", {{"tiles/mine.tsx", tileset}});
    EXPECT_EQ(tileset_used(with({maps, tiles})), tiles.folder() / "tiles/mine.tsx");
    EXPECT_EQ(tileset_used(with({tiles, maps})), maps.folder() / "tiles/mine.tsx");
}

TEST_F(ModsTest, AFaultIsNamedByTheZip) {
    const Assets assets = with({zipped("toad.zip", {{"toad/monsters/x.toml", "like = 'bat'\n\nhelth = 3"}})});
    EXPECT_THAT(error_of([&] { return load_monsters(assets); }),
                testing::StartsWith("toad.zip/monsters/x.toml:3: "));
    EXPECT_REFUSED(
        tileset_used(with({zipped("map.zip", {{"rooms/a.tmx", map_with_tileset("b.tsx")}})})),
        "map.zip/rooms/a.tmx:2: the tileset \"b.tsx\" is missing: there is no file map.zip/rooms/b.tsx");
}

TEST_F(ModsTest, AZippedMapReadsNothingOutsideAndAFoldersMay) {
    const fs::path outside = scratch.write("private/secret.tsx", tileset);
    fs::copy(TELLBLADE_SOURCE_DIR "/assets/tiles/crypt.png", outside.parent_path());
    const std::string climbing = repeated("../", 12) + outside.relative_path().string();
    for (const std::string& source : {outside.string(), climbing, "/" + outside.string()}) {
        const Assets assets = with({zipped("a.zip", {{"rooms/a.tmx", map_with_tileset(source)}})});
        EXPECT_EQ(trouble_of([&] { return tileset_used(assets); }), formats::Trouble::outside) << source;

        scratch.write("mine/rooms/a.tmx", map_with_tileset(source));
        EXPECT_TRUE(equivalent(tileset_used(with({Mod{scratch / "mine"}})), outside)) << source;
    }
}

TEST_F(ModsTest, APathOnItsMakersDiskStillFindsTheGamesFile) {
    for (const char* source :
         {"/home/me/tellblade/assets/tiles/crypt.tsx", R"(C:\Games\assets\tiles\crypt.tsx)",
          "../../../../game/tiles/crypt.tsx", "../tiles/crypt.tsx"}) {
        const Assets assets = with({zipped("a.zip", {{"rooms/a.tmx", map_with_tileset(source)}})});
        EXPECT_EQ(tileset_used(assets), assets.find("tiles/crypt.tsx")) << source;
    }
}

TEST_F(ModsTest, AZippedSheetReadsNoPictureOutside) {
    const fs::path outside = scratch.write("private/photo.png", "picture");
    const std::string sheet = fmt::format(
        R"({{"frames": [{{"frame": {{"x": 0, "y": 0, "w": 1, "h": 1}}}}], "meta": {{"image": "{}", "size": {{"w": 1, "h": 1}}}}}})",
        outside.string());
    const auto image_of = [](const Assets& assets) {
        return formats::shown_name(
            formats::read_sprite_sheet(assets.find("sprites/toad.json"), assets.read_options()).image);
    };
    EXPECT_REFUSED(image_of(with({zipped("a.zip", {{"sprites/toad.json", sheet}})})),
                   "put it beside this file");
    EXPECT_EQ(image_of(with({zipped("a.zip", {{"sprites/toad.json", sheet}, {"sprites/photo.png", ""}})})),
              "a.zip/sprites/photo.png");
}

TEST_F(ModsTest, NoNameOfASheetOrASoundLeadsOutOfTheAssets) {
    scratch.write("secret.wav");
    scratch.write("mine/sounds/index.txt");
    const Assets assets = with({Mod{scratch / "mine"}});
    EXPECT_FALSE(exists(assets.find("sounds/../../secret.wav")));
    EXPECT_FALSE(exists(assets.find(scratch / "secret.wav")));
    EXPECT_TRUE(exists(assets.find("sounds/../sounds/index.txt")));
}

}  // namespace
}  // namespace content
