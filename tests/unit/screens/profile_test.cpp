#include "game/screens/storage/profile.hpp"

#include <csignal>

#include <sys/wait.h>
#include <unistd.h>

#include "engine/formats/text_file.hpp"
#include "tests/unit/formats/scratch.hpp"
#include "tests/unit/screens/disk.hpp"
#include "tests/unit/screens/english_text.hpp"

namespace screens {
namespace {

using testing::HasSubstr;

class ProfileTest : public testing::Test {
protected:
    Profile open() { return {scratch / "", notices}; }
    std::string text_of(std::string_view name) { return formats::read_file(scratch / name); }

    static SavedRun run_at(int ticks) { return {{.mode = sim::Mode::dungeon, .tally = {ticks}}}; }

    static std::optional<SavedRun> first_run(const Profile& profile) {
        return profile.runs.all().empty() ? std::nullopt : std::optional{profile.runs.all().front().run};
    }

    static Profile::Result win(int ticks) {
        return [ticks](Records& records) {
            return records.at(sim::Difficulty::normal).add_run(true, ticks, 12);
        };
    }

    void save_twice() {
        Profile profile = open();
        profile.runs.save(run_at(1));
        profile.runs.save(run_at(2));
    }

    /// Does that while no file can grow, as on a full disk.
    static void with_no_room(const auto& action) {
        const FullDisk full;
        action();
    }

    Scratch scratch;
    Notices notices{english_text()};
};

Settings settings_in(std::string_view text) { return parse_settings(text, "settings.toml"); }

// The samples are what players have on their disks. Never change them: add a folder for each new version.
TEST_F(ProfileTest, FilesOfVersion1StillOpen) {
    std::filesystem::copy(TELLBLADE_SOURCE_DIR "/tests/unit/screens/version_1", scratch / "");
    const Profile profile = open();
    EXPECT_EQ(notices.text(), "");

    Settings settings{.difficulty = sim::Difficulty::fierce,
                      .speed_percent = 80,
                      .double_tap_ticks = 24,
                      .hold_to_attack = true,
                      .music_percent = 30,
                      .effects_percent = 70,
                      .shake_percent = 0,
                      .flashes_percent = 50,
                      .rumble = false,
                      .large_text = true,
                      .fullscreen = true,
                      .vsync = false};
    settings.bindings.rebind(input::Action::attack, 0, *platform::key_with_stored_name("\\"), english_text());
    settings.bindings.rebind(input::Action::interact, 1, Key::space, english_text());
    settings.bindings.clear(input::Action::dash, 1);
    EXPECT_EQ(profile.settings(), settings);

    EXPECT_EQ(profile.records(),
              (Records{.old = {Records::ByDifficulty{
                           {{0, 0, 3}, {2, 43'210, 12, 5'400, 321}, {0, 0, 0, 900, 17}}}}}));

    SavedRun run{{.mode = sim::Mode::dungeon,
                  .room = "crypt/chapel.tmx",
                  .seed = 4711,
                  .random = 0x9f2c41d07be355a1,
                  .visited = {"teaching.tmx", "crypt/moat.tmx"},
                  .reward = sim::Reward::hex,
                  .health = 63,
                  .mana = 20,
                  .tally = {5'400, 14, 37},
                  .settings = {{"combat.difficulty", 0}}},
                 {sim::Difficulty::gentle}};
    run.start.enchantments[*sim::find_enchantment("keen")] = 2;
    run.start.held.apply({input::Action::up});
    EXPECT_EQ(first_run(profile), run);
}

TEST_F(ProfileTest, FilesOfVersion1AreRaisedWhenSavedAndTheOldRecordsBlockNoNewOne) {
    std::filesystem::copy(TELLBLADE_SOURCE_DIR "/tests/unit/screens/version_1", scratch / "");
    Profile profile = open();
    const Records before = profile.records();
    EXPECT_TRUE(profile.add(win(50'000))) << "it is slower than the old record";
    SavedRun run = *profile.runs.claim(1);
    run.played = "wait 5\n";
    run.ticks = 5'405;
    profile.runs.save(run);

    EXPECT_THAT(text_of("records.toml"), HasSubstr("version = 3\n"));
    EXPECT_THAT(text_of("run.toml"), HasSubstr("version = 3\n"));
    EXPECT_EQ(open().records().old, before.old);
    EXPECT_EQ(open().records().at(sim::Difficulty::normal), (Best{1, 50'000, 12}));
    EXPECT_EQ(first_run(open()), run);
    EXPECT_EQ(notices.text(), "");
}

TEST_F(ProfileTest, TwoWindowsAddUpTheirDiscoveriesAndKeepKindsThatTheyDoNotKnow) {
    scratch.write("bestiary.toml", to_text(Discoveries{{"toad"}, {"toad/tongue"}}));
    Profile first = open();
    Profile second = open();
    first.discover({{"bat"}, {"bat/dive"}});
    first.choose_first_move("bat/dive");
    second.discover({.met = {"slime"}, .has_had_lesson = true});
    const Discoveries all{{"bat", "slime", "toad"}, {"bat/dive", "toad/tongue"}, "bat/dive", true};
    EXPECT_EQ(open().discoveries(), all);
    EXPECT_EQ(notices.text(), "");

    scratch.write("bestiary.toml", "damage");
    EXPECT_EQ(open().discoveries(), all);
    EXPECT_THAT(notices.text(), HasSubstr("The last good copy of bestiary.toml is used."));
}

TEST_F(ProfileTest, ASaveInTheBackgroundKeepsARunThatWasCopiedInAndNeverUndoesADeath) {
    Profile profile = open();
    profile.runs.save(run_at(1));
    profile.runs.save_in_background(run_at(2));
    profile.runs.save(std::nullopt);
    EXPECT_EQ(first_run(open()), std::nullopt);

    profile.runs.save(run_at(3));
    scratch.write("run.toml", to_text(run_at(77)));
    profile.runs.save_in_background(run_at(4));
    profile.runs.release();
    EXPECT_EQ(text_of("run.toml"), to_text(run_at(77)));
    EXPECT_EQ(text_of("run-2.toml"), to_text(run_at(4)));
}

TEST_F(ProfileTest, SettingsReadTheSameHoweverTheyAreTyped) {
    Settings expected{.difficulty = sim::Difficulty::gentle, .speed_percent = 70};
    expected.bindings.clear(input::Action::attack, 1);
    scratch.write("settings.toml",
                  "\xEF\xBB\xBF# Zoë's\r\n\tDifficulty='Gentle'\r\nSPEED_PERCENT = 70.0 # "
                  "slow\r\n[Keys]\r\nAttack = \"space\"");
    EXPECT_EQ(open().settings(), expected);
    EXPECT_EQ(settings_in("difficulty = 'gentle'\nspeed_percent = '70'\n'keys.attack' = ['Space', 'SPACE']"),
              expected);
}

TEST_F(ProfileTest, EachMistakeInTheSettingsNamesItsLineAndCause) {
    EXPECT_REFUSED(settings_in("\nspeed = 70"), "settings.toml:2: unknown key 'speed'; the nearest is");
    EXPECT_REFUSED(settings_in("fulscreen = true"), "the nearest is 'fullscreen'");
    for (const std::string value : {"49", "101", "nan", "inf", "70.5", "true", "[70]"})
        EXPECT_REFUSED(settings_in("speed_percent = " + value),
                       "speed_percent must be a whole number from 50 to 100");
    for (const std::string value : {"5", "46"})
        EXPECT_REFUSED(settings_in("double_tap_ticks = " + value),
                       "must be 0 or a whole number from 6 to 45");
    EXPECT_REFUSED(settings_in("vsync = 'yes'"), "vsync must be true or false");
    EXPECT_REFUSED(settings_in("difficulty = 'hard'"), "it can be gentle, normal, fierce");
    EXPECT_REFUSED(settings_in("keys.dash = []"), "not empty");
    EXPECT_REFUSED(settings_in("keys.dash = ['Z', 'X', 'C']"), "must list one key or two");
    EXPECT_REFUSED(settings_in("keys.dash = 'Shfit'"), "unknown key name 'Shfit'");
    EXPECT_REFUSED(settings_in("keys.dash = 'Escape'"), "Escape is kept for");
    EXPECT_REFUSED(settings_in("\n\nkeys.left = 'E'"), ":3: E is in both keys.left and keys.skill");
}

TEST_F(ProfileTest, SettingsThatAreNotTextAreSetAsideAndDefaultsUsed) {
    const std::string utf16{"v\0s\0y\0", 6};
    scratch.write("settings.toml", utf16);
    Profile profile = open();
    EXPECT_EQ(profile.settings(), Settings{});
    EXPECT_THAT(notices.text(), HasSubstr("save it as UTF-8"));
    profile.save(Settings{.rumble = false});
    EXPECT_EQ(text_of("settings.toml.damaged"), utf16);
    EXPECT_FALSE(open().settings().rumble);
}

TEST_F(ProfileTest, ASaveCutShortOrChangedAnywhereIsNeverTakenForAnother) {
    const std::string whole = to_text(run_at(1234));
    for (std::size_t at = 0; at + 1 < whole.size(); ++at) {
        std::string changed = whole;
        changed[at] ^= 1;
        EXPECT_REFUSED(parse_saved_run(whole.substr(0, at), "run.toml"), "run.toml:") << at;
        EXPECT_REFUSED(parse_saved_run(changed, "run.toml"), "run.toml:") << at;
    }
}

TEST_F(ProfileTest, ADamagedSaveIsSetAsideAndItsLastGoodCopyUsed) {
    save_twice();
    scratch.write("run.toml", "first damage");
    EXPECT_EQ(first_run(open()), run_at(2));
    EXPECT_THAT(notices.text(),
                HasSubstr("kept as run.toml.damaged. The last good copy of run.toml is used."));
    scratch.write("run.toml", "second damage");
    EXPECT_EQ(first_run(open()), run_at(2));
    EXPECT_EQ(text_of("run.toml.damaged"), "first damage");
    EXPECT_EQ(text_of("run.toml.damaged-2"), "second damage");
}

TEST_F(ProfileTest, ThePlayerHearsOfEveryDamagedFile) {
    save_twice();
    for (const char* name : {"settings.toml", "run.toml", "records.toml", "records.toml.bak"})
        scratch.write(name, "?");
    EXPECT_EQ(open().records(), Records{});
    EXPECT_THAT(notices.text(), HasSubstr("settings.toml:1: "));
    for (const char* name : {"run.toml", "records.toml", "records.toml.bak"})
        EXPECT_THAT(notices.text(), HasSubstr(std::string{name} + ".damaged"));
}

TEST_F(ProfileTest, ARecoveryThatCouldNotBeSavedIsMadeAgain) {
    save_twice();
    scratch.write("run.toml", "");
    with_no_room([&] { open(); });
    EXPECT_EQ(first_run(open()), run_at(2));
}

TEST_F(ProfileTest, FilesOfANewerVersionAreLeftAlone) {
    const std::string newer = "version = 4\nshape = 'unknown'";
    const std::array names{"settings.toml", "run.toml", "records.toml"};
    for (const char* name : names) scratch.write(name, newer);
    Profile profile = open();
    for (const char* name : names)
        EXPECT_THAT(notices.text(), HasSubstr(std::string{name} + " is from a newer Tellblade"));
    profile.save(Settings{.rumble = false});
    profile.runs.save(run_at(1));
    profile.add(win(900));
    for (const char* name : names) EXPECT_EQ(text_of(name), newer);
    EXPECT_EQ(first_run(open()), run_at(1)) << "it is saved beside the newer one";
}

TEST_F(ProfileTest, AFullDiskIsReportedAndLosesNothing) {
    save_twice();
    Profile profile = open();
    ASSERT_TRUE(profile.runs.claim(1));
    with_no_room([&] { profile.runs.save(run_at(3)); });
    EXPECT_THAT(notices.text(), HasSubstr("run.toml:1: cannot save: File too large. Play goes on"));
    EXPECT_EQ(first_run(open()), run_at(2));
    profile.runs.save(run_at(4));
    EXPECT_EQ(first_run(open()), run_at(4));
}

TEST_F(ProfileTest, TwoHundredKillsNeverLoseTheRun) {
    save_twice();
    int reached = 2;
    for (int kills = 0; kills < 200; ++kills) {
        std::array<int, 2> saving{};
        ASSERT_EQ(pipe(saving.data()), 0);
        const pid_t child = fork();
        ASSERT_GE(child, 0);
        if (child == 0) {
            Profile profile = open();
            std::ignore = profile.runs.claim(1);
            profile.runs.save(run_at(reached + 1));
            close(saving[1]);
            for (int ticks = reached + 2;; ++ticks) profile.runs.save(run_at(ticks));
        }
        close(saving[1]);
        char nothing = 0;
        std::ignore = read(saving[0], &nothing, 1);
        close(saving[0]);
        usleep(kills * 100);
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);

        const std::optional<SavedRun> found = first_run(open());
        ASSERT_TRUE(found);
        ASSERT_GT(found->start.tally.ticks, reached);
        reached = found->start.tally.ticks;
    }
    EXPECT_EQ(notices.text(), "");
}

TEST_F(ProfileTest, WhatCouldNotBeSavedIsToldOnceAndSavedWithTheNextChange) {
    Profile profile = open();
    with_no_room([&] {
        EXPECT_TRUE(profile.add(win(900)));
        profile.save(Settings{.rumble = false});
        for (int tick = 0; tick < 1000; ++tick) notices.update();
        EXPECT_FALSE(profile.add(win(950)));
        profile.save(Settings{.rumble = false, .vsync = false});
    });
    EXPECT_EQ(notices.text(), "");
    profile.add(win(990));
    profile.save(Settings{.rumble = false});
    EXPECT_EQ(open().records().at(sim::Difficulty::normal), (Best{3, 900, 12}));
    EXPECT_FALSE(open().settings().rumble);
}

TEST_F(ProfileTest, TwoWindowsAddUpTheirRecordsAndTheirOptions) {
    Profile first = open();
    Profile second = open();
    EXPECT_TRUE(first.add(win(900)));
    EXPECT_FALSE(second.add(win(950)));
    second.add([](Records& records) { return records.at(sim::Difficulty::normal).add_horde(60, 5); });
    EXPECT_TRUE(first.add(win(800)));
    first.save(Settings{.music_percent = 10});
    second.save(Settings{.rumble = false});
    EXPECT_EQ(open().records().at(sim::Difficulty::normal), (Best{3, 800, 12, 60, 5}));
    EXPECT_EQ(open().settings(), (Settings{.music_percent = 10, .rumble = false}));
}

TEST_F(ProfileTest, NoResultIsLostWhenManyWindowsSaveAtOnce) {
    std::array<pid_t, 4> children{};
    for (pid_t& child : children) {
        child = fork();
        if (child != 0) continue;
        Profile profile = open();
        for (int wins = 0; wins < 10; ++wins) profile.add(win(900));
        std::_Exit(0);
    }
    for (const pid_t child : children) waitpid(child, nullptr, 0);
    EXPECT_EQ(open().records().at(sim::Difficulty::normal).wins, 40);
}

TEST_F(ProfileTest, NeitherOfTwoWindowsReplacesOrEndsTheOthersRun) {
    Profile first = open();
    first.runs.save(run_at(1));
    Profile second = open();
    EXPECT_FALSE(second.runs.claim(1));
    EXPECT_THAT(notices.text(), HasSubstr("another window"));

    EXPECT_FALSE(second.runs.give_up(SavedRuns::Entry{second.runs.all().front()}));
    first.runs.release();
    second.runs.save(run_at(50));
    EXPECT_EQ(open().runs.all().size(), 2U);
    second.runs.save(std::nullopt);
    EXPECT_EQ(open().runs.all().size(), 1U);
    EXPECT_EQ(first_run(open()), run_at(1));
}

TEST_F(ProfileTest, ARunIsGivenUpUnlessItHasBeenPlayedOn) {
    save_twice();
    for (const bool played_on : {true, false}) {
        Profile profile = open();
        const SavedRuns::Entry shown = profile.runs.all().front();
        if (played_on) scratch.write("run.toml", to_text(run_at(77)));
        EXPECT_EQ(profile.runs.give_up(shown), !played_on);
        EXPECT_EQ(first_run(open()), played_on ? std::optional{run_at(77)} : std::nullopt);
    }
}

TEST_F(ProfileTest, ARunThatWouldNotOpenNeverReplacesOneThatDoes) {
    Profile profile = open();
    profile.runs.save(run_at(1));
    SavedRun unreadable = run_at(2);
    unreadable.start.settings["toad.speed"] = 1;
    profile.runs.save_in_background(unreadable);
    profile.runs.save(unreadable);
    EXPECT_THAT(notices.text(), HasSubstr("Play goes on without saving"));
    EXPECT_EQ(profile.runs.on_disk(), run_at(1));
    EXPECT_EQ(first_run(open()), run_at(1));
}

TEST_F(ProfileTest, ARunCopiedInDuringPlayIsKept) {
    Profile profile = open();
    profile.runs.save(run_at(1));
    scratch.write("run.toml", to_text(run_at(77)));
    profile.runs.save(run_at(2));
    EXPECT_EQ(text_of("run.toml"), to_text(run_at(77)));
    EXPECT_EQ(text_of("run-2.toml"), to_text(run_at(2)));
}

TEST_F(ProfileTest, CommentsInTheRecordsAndTheRunStay) {
    Profile profile = open();
    profile.add(win(900));
    profile.runs.save(run_at(1));
    const std::string note = "# Before the holidays\n";
    for (const char* name : {"records.toml", "run.toml"}) scratch.write(name, note + text_of(name));
    profile.add(win(800));
    profile.runs.save(run_at(2));
    EXPECT_EQ(text_of("records.toml"), note + to_text(profile.records()));
    EXPECT_EQ(text_of("run.toml"), note + to_text(run_at(2)));
    profile.runs.save(std::nullopt);
    EXPECT_EQ(text_of("run.toml"), note + to_text(std::optional<SavedRun>{}));
    profile.runs.save(run_at(3));
    EXPECT_EQ(first_run(open()), run_at(3));
    EXPECT_EQ(notices.text(), "");
}

TEST_F(ProfileTest, RecordsEditedDuringPlayAreSetAsideAndTheTrueOnesGoOn) {
    Profile profile = open();
    profile.add(win(900));
    std::string edited = text_of("records.toml");
    edited.replace(edited.find("= 900"), 5, "= 1");
    scratch.write("records.toml", edited);
    profile.add(win(950));
    EXPECT_EQ(text_of("records.toml.damaged"), edited);
    EXPECT_EQ(open().records().at(sim::Difficulty::normal), (Best{2, 900, 12}));
}

TEST_F(ProfileTest, ARoomOfAnyNameCanBeSaved) {
    for (const char* name :
         {"a\nb", "a\r", "\"\"\"", "# x", "caf\xe9", "'''\\", "100%0A \x01\x7f", " é\u2028", "a=b"}) {
        SavedRun run = run_at(1);
        run.start.room = name;
        run.start.visited = {name};
        EXPECT_EQ(parse_saved_run(to_text(run), "run.toml"), run) << name;
    }
}

TEST(RecordsTest, OnlyABetterResultIsARecord) {
    Best best;
    EXPECT_FALSE(best.add_run(false, 100, 2)) << "there was nothing to beat";
    EXPECT_TRUE(best.add_run(false, 100, 3));
    EXPECT_FALSE(best.add_run(false, 50, 3));
    EXPECT_TRUE(best.add_run(true, 900, 12));
    EXPECT_FALSE(best.add_run(true, 901, 12));
    EXPECT_TRUE(best.add_run(true, 899, 12));
    EXPECT_FALSE(best.add_run(true, std::nullopt, 12)) << "it was slowed";
    EXPECT_FALSE(best.add_horde(60, 5));
    EXPECT_TRUE(best.add_horde(30, 6));
    EXPECT_FALSE(best.add_horde(60, 6));
    EXPECT_EQ(best, (Best{4, 899, 12, 60, 6}));
}

TEST(SavedRunText, KeepsTheBlade) {
    SavedRun run;
    run.start.mode = sim::Mode::dungeon;
    run.start.blade = {.stolen = {"brute/slam", 2}, .ever_cut = {"brute/slam", "toad/tongue"}};
    run.start.blade.grafts.back() = {"toad/tongue", 3};
    const std::optional<SavedRun> read = parse_saved_run(to_text(std::optional{run}), "run.toml");
    ASSERT_TRUE(read.has_value());
    EXPECT_EQ(read->start.blade, run.start.blade);
}

}  // namespace
}  // namespace screens
