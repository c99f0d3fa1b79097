#include "game/screens/launcher.hpp"

#include <gmock/gmock.h>

#include "game/content/mods/carrying.hpp"
#include "game/content/mods/unpacked.hpp"
#include "game/content/workshop/design_files.hpp"
#include "game/content/workshop/starters.hpp"
#include "tests/unit/game_files.hpp"
#include "tests/unit/screens/player.hpp"

namespace screens {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

formats::Files with_speed(int speed) {
    return {{"tuning/speed.toml", fmt::format("hero.speed = {}", speed)}};
}

/// Uses the game as the window does, and so through a launcher.
class ModsInTheGame : public Player {
protected:
    void start() {
        launcher.reset();
        launcher.emplace(content::Assets{scratch / "built_in"}, Launch{.user_folder = scratch / "home"});
        for (int frame = 0; frame < 100; ++frame) launcher->load_the_rest();
    }

    Application& game() { return launcher->application(); }

    void tap(std::initializer_list<Key> keys) {
        for (const Key key : keys) {
            for (const bool is_down : {true, false}) game().handle(platform::KeyEvent{key, is_down});
            game().tick();
            launcher->follow_mods();
        }
    }

    void pick(std::string_view label) {
        for (std::size_t left = game().menu().size(); left > 0; --left, tap({Key::down})) {
            if (game().menu().at(game().menus().cursor()).label == label) return tap({Key::enter});
        }
        FAIL() << "no line " << label;
    }

    void drop(const std::string& name, const formats::Files& files) {
        launcher->drop(scratch.write(name, formats::zip(files)));
    }

    double speed() { return game().world().rules().numbers.at("hero.speed"); }

    std::vector<std::string> mods_in_use() {
        std::vector<std::string> names;
        for (const content::Mod& mod : game().art().assets.mods()) names.push_back(mod.name());
        return names;
    }

    [[nodiscard]] std::vector<fs::path> kept() const { return content::files_under(scratch / "home/mods"); }

    [[nodiscard]] static formats::Files a_design_from(std::string_view kind) {
        using namespace content::workshop;
        const content::Assets& assets = test::shipped_assets();
        const std::vector<Starter> all = all_starters(assets);
        return files_of(
            in_the_ready_room({kind_of(*std::ranges::find(all, kind, &Starter::kind), assets)}, assets));
    }

    std::optional<Launcher> launcher;
};

TEST_F(ModsInTheGame, ADroppedOneIsKeptAndStaysOnUntilItIsSwitchedOff) {
    start();
    const double usual = speed();
    drop("fast.zip", with_speed(7));
    EXPECT_EQ(game().screen(), Screen::mods);
    EXPECT_EQ(speed(), 7);

    fs::remove(scratch / "fast.zip");
    start();
    EXPECT_EQ(speed(), 7);
    pick("Options");
    pick("Mods…");
    pick("fast.zip");
    EXPECT_EQ(game().screen(), Screen::mods);
    EXPECT_EQ(speed(), usual);
    tap({Key::escape, Key::escape});
    EXPECT_EQ(game().screen(), Screen::title);
    start();
    EXPECT_EQ(speed(), usual);
    EXPECT_EQ(kept().size(), 1U);
}

TEST_F(ModsInTheGame, TheLastToBeSwitchedOnWins) {
    start();
    drop("fast.zip", with_speed(7));
    scratch.write("slow/tuning/speed.toml", "hero.speed = 2");
    launcher->drop(scratch / "slow");
    EXPECT_EQ(speed(), 2);
    pick("fast.zip");
    tap({Key::enter});
    EXPECT_THAT(mods_in_use(), ElementsAre("slow", "fast"));
    EXPECT_EQ(speed(), 7);
}

TEST_F(ModsInTheGame, ANewVersionTakesTheOldOnesTurnButNotItsFile) {
    start();
    drop("fast.zip", with_speed(7));
    drop("fast.zip", with_speed(7));
    EXPECT_EQ(kept().size(), 1U);
    drop("fast (1).zip", with_speed(8));
    EXPECT_THAT(mods_in_use(), ElementsAre("fast"));
    EXPECT_EQ(speed(), 8);
    EXPECT_EQ(content::files_of_mod(scratch / "home/mods/fast.zip"), with_speed(7));
}

TEST_F(ModsInTheGame, RemovingOneAsksFirst) {
    start();
    drop("fast.zip", with_speed(7));
    tap({Key::backspace, Key::down, Key::up, Key::backspace});
    EXPECT_EQ(kept().size(), 1U);
    tap({Key::backspace});
    EXPECT_THAT(kept(), IsEmpty());
    EXPECT_THAT(mods_in_use(), IsEmpty());
}

TEST_F(ModsInTheGame, ABadOneIsRefusedAndTheFightGoesOn) {
    start();
    pick("Horde");
    const auto expect_refusal = [&](std::string_view words) {
        EXPECT_THAT(game().notices().text(), HasSubstr(words));
        EXPECT_EQ(game().screen(), Screen::playing);
        EXPECT_THAT(kept(), IsEmpty());
    };
    launcher->drop(scratch.write("cut.zip", formats::zip(with_speed(7)).substr(0, 60)));
    expect_refusal("cut.zip");
    drop("holiday.zip", {{"beach.jpg", "sand"}});
    expect_refusal("nothing here would be used");
    drop("typo.zip", {{"monsters/toad.toml", "like = 'brut'"}});
    expect_refusal("typo.zip/monsters/toad.toml:1");
    for (int file = 0; file < 4100; ++file) scratch.write(fmt::format("many/text/{}", file), "");
    launcher->drop(scratch / "many");
    expect_refusal("more than 4096 files");
}

TEST_F(ModsInTheGame, ALinkInADroppedFolderIsNotFollowed) {
    start();
    scratch.write("mine/tuning/speed.toml", "hero.speed = 7");
    fs::create_symlink(scratch.write("diary.txt", "private"), scratch / "mine/tuning/notes.txt");
    launcher->drop(scratch / "mine");
    EXPECT_EQ(content::files_of_mod(kept().at(0)), with_speed(7));
}

TEST_F(ModsInTheGame, OneThatHasBrokenSinceIsSwitchedOffAndTheOthersStay) {
    for (const char* broken : {"tuning/x.toml", "sprites/hero.json", "sprites/slime.json"}) {
        SCOPED_TRACE(broken);
        remove_all(scratch / "home");
        scratch.write(fmt::format("home/mods/bad/{}", broken), "{{");
        scratch.write("home/mods/fast.zip", formats::zip(with_speed(7)));
        scratch.write("home/mods.toml", "on = ['mods/bad', 'mods/gone.zip', 'mods/fast.zip']");
        start();
        EXPECT_THAT(game().notices().text(), HasSubstr("The mod bad has been switched off"));
        EXPECT_THAT(mods_in_use(), ElementsAre("fast"));
        EXPECT_EQ(text_of("home/mods.toml"), "version = 1\non = [\"mods/fast.zip\"]\n");
    }
}

TEST_F(ModsInTheGame, ContinueOffersTheModThatTheRunNeeds) {
    const formats::Files carried{
        {"tuning/speed.toml", fmt::format("{}\nhero.speed = 7", content::workshop_mark)}};
    for (const formats::Files& files : {with_speed(7), carried}) {
        launcher.reset();
        remove_all(scratch / "home");
        know({.has_had_lesson = true});
        start();
        drop("fast.zip", files);
        tap({Key::escape, Key::escape});
        pick("New run");
        tap({Key::left, Key::left, Key::escape});
        launcher.reset();
        fs::remove(scratch / "home/mods.toml");
        if (files == carried) remove_all(scratch / "home/mods");

        start();
        pick("Continue");
        pick("Switch it on");
        pick("Continue");
        ASSERT_TRUE(game().play_screen().has_game());
        EXPECT_EQ(speed(), 7);
        EXPECT_GT(game().world().now(), 0);
    }
}

TEST_F(ModsInTheGame, ARecordingHasItsOwnModsOnlyUntilTheTitle) {
    start();
    drop("fast.zip", with_speed(7));
    tap({Key::enter});
    drop("slow.zip", {{"tuning/slow.toml", "hero.speed = 2"}});
    launcher->drop(scratch.write("walk.tick", "tellblade 1\nmod fast\nwait 100\n"));
    ASSERT_EQ(game().screen(), Screen::playing) << game().notices().text();
    EXPECT_THAT(mods_in_use(), ElementsAre("fast"));
    tap({Key::escape, Key::up, Key::up, Key::enter});
    ASSERT_EQ(game().screen(), Screen::title);
    EXPECT_THAT(mods_in_use(), ElementsAre("slow"));
}

TEST_F(ModsInTheGame, AZipFromTheWorkshopIsPlayedAndNotKept) {
    start();
    pick("Horde");
    drop("my_slime.zip", a_design_from("slime"));
    EXPECT_TRUE(game().workshop().is_fighting());
    EXPECT_THAT(kept(), IsEmpty());
    EXPECT_THAT(works_in(scratch / "home"), IsEmpty());
}

TEST_F(ModsInTheGame, HisOwnWorkFollowsHisEditsOnceHeLeavesTheWorkshop) {
    for (const auto& [name, bytes] : a_design_from("brute"))
        scratch.write("home/workshop/brute/" + name, bytes);
    start();
    pick("Options");
    pick("Mods…");
    pick("brute");
    tap({Key::escape, Key::escape});
    pick("Workshop");
    const auto in_use = [&] { return formats::read_file(game().art().assets.find("monsters/brute.toml")); };
    const std::string before = in_use();
    tap({Key::enter, Key::one, Key::down, Key::down, Key::down, Key::down, Key::right});
    EXPECT_EQ(in_use(), before);
    tap({Key::escape, Key::escape, Key::escape});
    ASSERT_EQ(game().screen(), Screen::title);
    EXPECT_THAT(mods_in_use(), ElementsAre("brute")) << game().notices().text();
    EXPECT_NE(in_use(), before);
    EXPECT_EQ(in_use(), text_of("home/workshop/brute/monsters/brute.toml"));
}

}  // namespace
}  // namespace screens
