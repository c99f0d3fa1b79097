#include <gmock/gmock.h>

#include "engine/formats/sprite_sheet.hpp"
#include "engine/formats/text_file.hpp"
#include "tests/unit/formats/scratch.hpp"
#include "tests/unit/game_files.hpp"

namespace test {
namespace {

TEST(AModsSheet, FindsTheBuiltInPictureThatItNames) {
    const Scratch scratch;
    const std::string slime = formats::read_file(game_assets().find("sprites/slime.json"));
    const auto picture_of = [&](const std::string& sheet, std::string_view image) {
        constexpr std::string_view own = "slime.png";
        const auto file =
            scratch.write("sprites/" + sheet, std::string{slime}.replace(slime.find(own), own.size(), image));
        const content::Assets assets{TELLBLADE_TEST_ASSETS, scratch / ""};
        return formats::read_sprite_sheet(file, assets.read_options()).image;
    };
    const std::filesystem::path built_in = game_assets().find("sprites/slime.png");
    for (const char* image : {"slime.png", "../sprites/slime.png", R"(C:\\art\\Slime.png)"})
        EXPECT_EQ(picture_of("toad.json", image), built_in) << image;
    EXPECT_EQ(picture_of("bat.json", "slime.png"), built_in) << "and not the built-in bat's";
    EXPECT_REFUSED(picture_of("toad.json", "newt.png"), "is missing");
    const std::filesystem::path repainted = scratch.write("sprites/toad.png");
    EXPECT_EQ(picture_of("toad.json", "slime.png"), repainted);
}

}  // namespace
}  // namespace test
