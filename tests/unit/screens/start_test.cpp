#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

#include <fnmatch.h>
#include <gmock/gmock.h>

#include "tests/unit/screens/player.hpp"

namespace screens {
namespace {

namespace fs = std::filesystem;

/// Begins with only the assets that title_files.txt lists.
class StartTest : public Player {
protected:
    StartTest() {
        fs::rename(scratch / "built_in", scratch / "all");
        std::ifstream list{TELLBLADE_SOURCE_DIR "/game/screens/title_files.txt"};
        for (std::string line; std::getline(list, line);) {
            std::istringstream patterns{line.starts_with('#') ? "" : line};
            for (std::string pattern; patterns >> pattern;) add(pattern);
        }
    }

    void add_sounds() { add("sounds"); }

    void add_all_but_sounds() {
        for (const char* pattern : {"sprites/*", "rooms/*", "tiles/*"}) add(pattern);
    }

private:
    void add(const std::string& pattern) {
        const fs::path all = scratch / "all";
        const fs::path folder = (all / pattern).parent_path();
        if (!exists(folder)) return;  // A build keeps the Unicode font beside the program.
        for (const auto& file : fs::directory_iterator{folder}) {
            const fs::path name = file.path().lexically_relative(all);
            const fs::path copied = scratch / "built_in" / name;
            if (fnmatch(pattern.c_str(), name.c_str(), 0) != 0) continue;
            create_directories(copied.parent_path());
            copy(file, copied, fs::copy_options::recursive | fs::copy_options::skip_existing);
        }
    }
};

TEST_F(StartTest, TheTitleIsWholeInItsFirstFrameWithNoSoundAndNoMonstersPicture) {
    const sim::RoomStart saved{
        .mode = sim::Mode::dungeon, .room = "crypt/moat.tmx", .visited = {"teaching.tmx"}};
    scratch.write("home/run.toml", to_text(SavedRun{saved}));
    launch();
    const gfx::Image first = draw();
    EXPECT_LT(std::ranges::count(first.pixels(), first.at(0, 0)), std::ssize(first.pixels()) / 2);

    add_sounds();
    add_all_but_sounds();
    load_the_rest();
    EXPECT_TRUE(draw() == first);
    EXPECT_EQ(app->notices().text(), "");
}

TEST_F(StartTest, TheOptionsNeedNothingMore) {
    launch();
    choose_line("menu.options");
    ASSERT_EQ(app->screen(), Screen::options);
    draw();
    EXPECT_EQ(app->notices().text(), "");
}

TEST_F(StartTest, TheFirstMovesBadgeNeedsNothingMore) {
    know({.cut = {"bat/dive"}, .first_move = "bat/dive"});
    launch();
    wait(10);
    type({Key::down, Key::up});
    const gfx::Image without = draw();
    EXPECT_EQ(app->notices().text(), "");

    add_sounds();
    add_all_but_sounds();
    load_the_rest();
    EXPECT_TRUE(draw() == without);
}

TEST_F(StartTest, LoadingTheRestNamesWhatIsMissing) {
    launch();
    EXPECT_REFUSED(load_the_rest(), "index.txt:1: no such file");
    add_sounds();
    add_all_but_sounds();
    remove(scratch / "built_in/sprites/warden.png");
    EXPECT_REFUSED(load_the_rest(), "warden.png");
}

TEST_F(StartTest, ARunThatBeginsFirstLoadsTheRestOrNamesWhatIsMissing) {
    launch();
    type({Key::enter});
    EXPECT_EQ(app->screen(), Screen::title);
    EXPECT_THAT(app->notices().text(), testing::HasSubstr("sounds/music/crypt.ogg"));

    add_sounds();
    add_all_but_sounds();
    type({Key::enter});
    EXPECT_EQ(app->screen(), Screen::playing);
    EXPECT_TRUE(app->load_the_rest());
}

}  // namespace
}  // namespace screens
