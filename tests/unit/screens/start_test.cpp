#include <algorithm>
#include <filesystem>
#include <string>

#include <gmock/gmock.h>

#include "tests/unit/screens/player.hpp"

namespace screens {
namespace {

/// Begins with no more sounds and pictures than the title needs.
class StartTest : public Player {
protected:
    StartTest() {
        for (const char* linked : {"built_in/sounds", "built_in/sprites"}) remove(scratch / linked);
        create_directory(scratch / "built_in/sprites");
        for (const auto& file : std::filesystem::directory_iterator{own_ / "sprites"}) {
            const std::string name = file.path().stem().string();
            const bool is_a_monsters = exists(own_ / "monsters" / (name + ".toml")) ||
                                       sim::Roster{}.find(name) || name.ends_with("_ally");
            if (!is_a_monsters || file.path().extension() == ".json") add_sprite(file.path());
        }
    }

    void add_sounds() { create_directory_symlink(own_ / "sounds", scratch / "built_in/sounds"); }

    void add_the_monsters() {
        for (const auto& file : std::filesystem::directory_iterator{own_ / "sprites"})
            add_sprite(file.path());
    }

private:
    void add_sprite(const std::filesystem::path& file) {
        const std::filesystem::path link = scratch / "built_in/sprites" / file.filename();
        if (!exists(link)) create_symlink(file, link);
    }

    std::filesystem::path own_ = TELLBLADE_SOURCE_DIR "/assets";
};

TEST_F(StartTest, TheTitleIsWholeInItsFirstFrameWithNoSoundAndNoMonstersPicture) {
    const sim::RoomStart saved{
        .mode = sim::Mode::dungeon, .room = "crypt/moat.tmx", .visited = {"teaching.tmx"}};
    scratch.write("home/run.toml", to_text(SavedRun{saved}));
    launch();
    const gfx::Image first = draw();
    EXPECT_LT(std::ranges::count(first.pixels(), first.at(0, 0)), std::ssize(first.pixels()) / 2);

    add_sounds();
    add_the_monsters();
    load_the_rest();
    EXPECT_TRUE(draw() == first);
}

TEST_F(StartTest, TheFirstMovesPortraitComesWithTheRest) {
    know({.cut = {"bat/dive"}, .first_move = "bat/dive"});
    launch();
    wait(10);
    type({Key::down, Key::up});
    const gfx::Image without = draw();
    EXPECT_EQ(app->notices().text(), "");

    add_sounds();
    add_the_monsters();
    load_the_rest();
    EXPECT_FALSE(draw() == without);
}

TEST_F(StartTest, LoadingTheRestNamesWhatIsMissing) {
    launch();
    EXPECT_REFUSED(load_the_rest(), "index.txt:1: no such file");
    add_sounds();
    add_the_monsters();
    remove(scratch / "built_in/sprites/warden.png");
    EXPECT_REFUSED(load_the_rest(), "warden.png");
}

TEST_F(StartTest, ARunThatBeginsFirstLoadsTheRestOrNamesWhatIsMissing) {
    launch();
    type({Key::enter});
    EXPECT_EQ(app->screen(), Screen::title);
    EXPECT_THAT(app->notices().text(), testing::HasSubstr("sounds/music/crypt.ogg"));

    add_sounds();
    add_the_monsters();
    type({Key::enter});
    EXPECT_EQ(app->screen(), Screen::playing);
    EXPECT_TRUE(app->load_the_rest());
}

}  // namespace
}  // namespace screens
