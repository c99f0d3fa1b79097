#include "game/headless/bot/playthrough.hpp"
#include "game/headless/script_writer.hpp"
#include "game/screens/play/recording_folder.hpp"
#include "tests/unit/game_files.hpp"
#include "tests/unit/heap_meter.hpp"
#include "tests/unit/replay/sitting.hpp"
#include "tests/unit/screens/disk.hpp"

namespace screens {
namespace {

using testing::HasSubstr;
using Recordings = Sitting;
using Replays = Sitting;

/// The bot's play through a run's first two doors, and a little more.
std::string two_doors() {
    const sim::RoomStart start{.mode = sim::Mode::dungeon};
    headless::Session session{content::load_rules(built_in_assets(), start), start};
    headless::Bot bot{headless::BotStyle::careful, 1};
    std::string text = "room dungeon\n";
    while (session.ticks() < 20'000 &&
           (session.world().start().visited.size() < 2 || session.world().now() < 200)) {
        for (const input::Change change : bot.play(session.world())) {
            session.apply(change);
            text += headless::command_text(change);
        }
        session.tick();
        text += "wait 1\n";
    }
    return text;
}

TEST_F(Recordings, AreWholeAtEveryTickAndEndWithACheckpoint) {
    open_fight();
    for (const int ticks : {0, 1, 59, 70}) {
        fight(ticks);
        EXPECT_EQ(run_headless(recording()), moment());
    }
    const std::uint64_t last = hash();
    application.reset();
    EXPECT_THAT(formats::read_file(recording()), testing::EndsWith(headless::checkpoint_text(last)));
}

TEST_F(Recordings, HoldWhatFinallyHappenedWithTheOptionsAsTheyChanged) {
    open_fight();
    fight(40);
    play().set_overrides({{"combat.difficulty", 0}});
    fight(100);
    go_to(30);
    hold(Key::right);
    EXPECT_EQ(play().game().length(), 30);
    tap(pause);
    fight(90);
    EXPECT_EQ(play().world().tuning().combat.difficulty, 0);
    EXPECT_EQ(run_headless(recording()), std::pair(120, hash()));

    go_to(0);
    play().set_overrides({{"combat.difficulty", 2}});
    tap(Key::enter);
    fight(10);
    EXPECT_EQ(run_headless(recording()), std::pair(10, hash()));
}

TEST_F(Recordings, OfAContinuedRunReplayAndARewindReachesTheSaveAtOnce) {
    const sim::RoomStart door{
        .mode = sim::Mode::dungeon, .room = "crypt/moat.tmx", .visited = {"teaching.tmx"}, .health = 37};
    const auto saved = scratch.write("user/run.toml", to_text(std::optional{SavedRun{door}}));
    open({});
    tap(Key::enter);
    fight(70);
    EXPECT_EQ(play().world().plan().id, door.room);
    EXPECT_EQ(run_headless(recording()), moment());
    EXPECT_TRUE(parse_saved_run(formats::read_file(saved), saved)->eligibility.sets_records);
    go_to(69);
    EXPECT_FALSE(parse_saved_run(formats::read_file(saved), saved)->eligibility.sets_records);
}

/// Adds that many to the folder, as games would.
void add_recordings(const std::filesystem::path& user_folder, int count) {
    for (; count > 0; --count) {
        std::filesystem::path added;
        add_recording(user_folder,
                      [&](const auto& file) { formats::write_safely(added = file, "tellblade 1\n"); });
        DigestNote{added}.write(headless::digest_of(added));
    }
}

TEST_F(Recordings, KeepTheLastTwentyAndAllThatTheGameDidNotMakeOrThatWasEdited) {
    const auto file = [&](int number) {
        return scratch / fmt::format("user/recordings/game-{:04}.tick", number);
    };
    scratch.write("user/recordings/game-0001.tick", "as 0.1.0 left it");
    add_recordings(scratch / "user", 6);
    rename(file(2), file(20'261'231));
    rename(file(3), file(12));
    scratch.write("user/recordings/game-0004.tick", "tellblade 1\nexpect hero.hp 100\n");
    add_recordings(scratch / "user", 30);
    for (int number = 1; number <= 40; ++number) {
        const bool is_his = number == 1 || number == 4 || number == 12;
        EXPECT_EQ(exists(file(number)), is_his || (number > 18 && number <= 38)) << number;
    }
    EXPECT_TRUE(exists(file(20'261'231)));
}

TEST_F(Recordings, OfAKilledGameAreKeptIfEditedInAnyWayAndOtherwiseGo) {
    for (const std::string_view ending : {"", "# The bug\n", "wait 1\n"}) {
        std::filesystem::remove_all(scratch / "user");
        open_fight();
        fight(70);
        end_as_by_a_kill(application, scratch / "user");
        std::ofstream{recording(), std::ios::app} << ending;
        add_recordings(scratch / "user", 21);
        EXPECT_EQ(exists(recording()), !ending.empty());
    }
}

TEST_F(Recordings, EditedDuringTheirGameAreLeftAloneAndTheGameGoesOnInAnother) {
    const std::array<std::function<void()>, 3> sequels{[&] { fight(70); }, [] {},
                                                       [&] {
                                                           go_to(20);
                                                           tap(Key::enter);
                                                           fight(5);
                                                       }};
    for (const auto& go_on : sequels) {
        application.reset();
        for (const char* name : {"user", "copy.tick", "copy-2.tick"})
            std::filesystem::remove_all(scratch / name);
        open({.straight_into = sim::RoomStart{}, .record = scratch / "copy.tick"});
        fight(30);
        const std::string edited = "# The bug\n" + formats::read_file(recording());
        scratch.write("user/recordings/game-0001.tick", edited);
        rename(scratch.write("saved by an editor", edited), scratch / "copy.tick");
        go_on();
        const auto end = moment();
        application.reset();
        for (const char* name : {"user/recordings/game-0002.tick", "copy-2.tick"})
            EXPECT_EQ(run_headless(scratch / name), end);
        add_recordings(scratch / "user", 21);
        EXPECT_EQ(formats::read_file(recording()), edited);
        EXPECT_EQ(formats::read_file(scratch / "copy.tick"), edited);
    }
}

TEST_F(Recordings, OfOneGameCountOnceHoweverOftenItReloads) {
    add_recordings(scratch / "user", 19);
    const auto save_map = [&](int x) {
        return scratch.write("room.tmx",
                             fmt::format(R"(<map orientation="orthogonal" width="8" height="6" tilewidth="32"
            tileheight="32"><objectgroup><object type="hero" x="{}" y="96"/></objectgroup></map>)",
                                         x));
    };
    open({.straight_into = sim::RoomStart{sim::Mode::map, save_map(99)}});
    for (int saves = 0; saves < 21; ++saves) {
        save_map(100 + saves);
        play().reload_rules();
        wait(1);
    }
    application.reset();
    EXPECT_EQ(files_in(scratch / "user/recordings").size(), 41U);
    add_recordings(scratch / "user", 20);
    EXPECT_EQ(files_in(scratch / "user/recordings").size(), 20U);
    EXPECT_EQ(files_in(scratch / "user/.recording-digests").size(), 20U);
}

TEST_F(Recordings, InUseAreNeverDeleted) {
    open_fight();
    add_recordings(scratch / "user", 25);
    fight(30);
    EXPECT_EQ(run_headless(recording()), moment());

    open({.replay = headless::read_script(recording(), test::roster())});
    tap(Key::enter);
    fight(5);
    EXPECT_TRUE(exists(scratch / "user/recordings/game-0027.tick"));
    EXPECT_EQ(run_headless(recording()).first, 30);
}

TEST_F(Recordings, AndTheirCopiesOutliveAReloadAndAnUnchangedMapRestartsNothing) {
    std::string map = R"(<map orientation="orthogonal" width="8" height="6" tilewidth="32" tileheight="32">
        <objectgroup><object type="hero" x="128" y="96"/></objectgroup></map>)";
    const auto room = scratch.write("room.tmx", map);
    open({.straight_into = sim::RoomStart{sim::Mode::map, room}, .record = scratch / "copy.tick"});
    fight(30);
    scratch.write("room.tmx", map + "\n");
    play().reload_rules();
    fight(10);
    EXPECT_EQ(now(), 40);
    EXPECT_TRUE(play().eligibility().sets_records);
    const std::string ending = headless::checkpoint_text(hash());

    scratch.write("copy-2.tick", "mine");
    scratch.write("room.tmx", map.replace(map.find("128"), 3, "100"));
    play().reload_rules();
    fight(20);
    for (const auto& kept : {recording(), scratch / "copy.tick"})
        EXPECT_THAT(formats::read_file(kept), testing::EndsWith(ending));
    for (const char* begun : {"user/recordings/game-0002.tick", "copy-3.tick"})
        EXPECT_EQ(run_headless(scratch / begun), std::pair(20, hash()));
    EXPECT_EQ(formats::read_file(scratch / "copy-2.tick"), "mine");
}

TEST_F(Recordings, OfAnEarlierGameOrAnotherWindowAreNotReplacedByACopy) {
    open({.record = scratch / "copy.tick"});
    for (const int ticks : {12, 5}) {
        tap(Key::enter);
        wait(ticks);
        for (const Key key : {Key::escape, Key::down, Key::down, Key::enter}) tap(key);
    }
    EXPECT_EQ(run_headless(scratch / "copy.tick").first, 5);
    EXPECT_EQ(run_headless(scratch / "copy-2.tick").first, 12);

    const formats::FileLock other_window{scratch / "copy.tick", formats::FileLock::Kind::in_use};
    EXPECT_EQ(RecordingNames{scratch / "copy.tick"}.for_new_game(), scratch / "copy-3.tick");
}

TEST_F(Recordings, AndMomentsRunWhateverTheMapAndItsSpawnsAreCalled) {
    std::string spawns;
    int x = 20;
    for (const std::string& name :
         std::vector<std::string>{"two&#10;lines", "a&#13;&quot;b&quot; # c", "%&quot;x%41", "a.b >= 1",
                                  " as ", repeated("é", 6000)}) {
        spawns += fmt::format(R"(<object name="{}" type="spawn" x="{}" y="30"><properties>
            <property name="kind" value="slime"/></properties></object>)",
                              name, x += 32);
    }
    const auto room = scratch.write(
        "caf\xe9 #1\n\"a\\b\".tmx",
        fmt::format(
            R"(<map orientation="orthogonal" width="8" height="6" tilewidth="32" tileheight="32">
        <objectgroup><object type="hero" x="128" y="160"/>{}</objectgroup></map>)",
            spawns));
    open({.straight_into = sim::RoomStart{sim::Mode::map, room}});
    wait(10);
    tap(save);
    EXPECT_EQ(run_headless(recording()), moment());
    EXPECT_EQ(run_headless(scratch / "user/moments/moment-0001.tick"), moment());
    EXPECT_THAT(formats::read_file(scratch / "user/moments/moment-0001.tick"),
                HasSubstr("expect %\"two%0Alines.hp\""));
}

TEST_F(Recordings, AndThePictureGoOnWhenTheTraceFailsWhichIsToldOnce) {
    open({.straight_into = sim::RoomStart{}, .trace = "/dev/full"});
    wait(1);
    EXPECT_THAT(application->notices().text(), HasSubstr("goes on without the trace"));
    fight(900);
    draw();
    EXPECT_EQ(application->notices().text(), "");
    EXPECT_EQ(run_headless(recording()), moment());

    const gfx::Image despite_the_fault = canvas;
    open({.straight_into = sim::RoomStart{}});
    wait(1);
    fight(900);
    draw();
    EXPECT_EQ(canvas, despite_the_fault);
}

TEST_F(Recordings, GiveOneNoticeWhenTheDiskFillsAndStayWhole) {
    open({.straight_into = sim::RoomStart{}, .record = scratch / "also.tick"});
    {
        const FullDisk full{300};
        fight(200);
    }
    EXPECT_EQ(now(), 200);
    EXPECT_THAT(application->notices().text(),
                testing::AllOf(HasSubstr("cannot write"), testing::Not(HasSubstr("\n"))));
    EXPECT_THAT(run_headless(recording()).first, testing::AllOf(testing::Gt(10), testing::Lt(200)));
}

TEST_F(Recordings, CostNoAllocation) {
    const sim::RoomStart start;
    headless::Timeline timeline{content::load_rules(built_in_assets(), start), start};
    headless::Session session{timeline.rules(), start};
    headless::Recording file{recording(), timeline, built_in_assets()};
    const auto play_for = [&](int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            if (tick % 7 < 2)
                timeline.add(input::Change{input::Action::interact,
                                           tick % 7 == 0 ? input::Edge::press : input::Edge::release});
            file.write_next_tick(timeline);
            timeline.run_next_tick(session);
            timeline.add_tick(session);
            if (timeline.length() % 60 == 0) file.write_checkpoint(timeline.hashes().back().value);
        }
    };
    play_for(70);
    const HeapMeter heap;
    play_for(7000);
    EXPECT_EQ(heap.bytes(), 0);
    EXPECT_EQ(run_headless(recording()), std::pair(7070, session.world().hash()));
}

TEST_F(Recordings, ReadWithoutALineThatAKillCutShort) {
    open_fight();
    fight(30);
    const std::string whole = formats::read_file(recording());
    for (const char* unfinished : {"#", "#ress le", "#heckpoint 1f", "#ait 1\n"})
        EXPECT_EQ(run_headless(scratch.write("torn.tick", whole + unfinished)), moment()) << unfinished;
    EXPECT_EQ(run_headless(scratch.write("typed.tick", whole + "wait 5")).first, 35);
}

TEST_F(Recordings, AMomentInAMapPassesWhereverItIsPut) {
    open_fight();
    fight(150);
    go_to(130);
    tap(save);
    const auto file = scratch / "user/moments/moment-0001.tick";
    EXPECT_THAT(application->notices().text(), HasSubstr(file.string()));
    const std::string text = formats::read_file(file);
    EXPECT_THAT(text, testing::ContainsRegex("expect warden@[0-9]+.state"));
    EXPECT_EQ(run_headless(scratch.write("tests/ticks/a.tick", text)), moment());
    EXPECT_THROW(run_headless(scratch.write(
                     "b.tick", "tellblade 1\nset hero.speed 4\n" + text.substr(text.find('\n')))),
                 headless::FailedExpectation);
}

TEST_F(Replays, SeekThroughDoorsSaveDeepMomentsAndTouchNoSave) {
    watch(two_doors());
    const auto end = run_headless(scratch / "watched.tick");
    tap(Key::space);
    go_to(end.first);
    EXPECT_EQ(moment(), end);
    ASSERT_EQ(play().game().timeline().rooms().size(), 3U);
    tap(save);
    EXPECT_EQ(run_headless(scratch / "user/moments/moment-0001.tick"), std::pair(200, end.second));

    go_to(play().game().timeline().rooms().back().tick);
    EXPECT_EQ(play().world().start().visited.size(), 1U);
    tap(Key::enter);
    fight(30);
    EXPECT_EQ(play().world().start().visited.size(), 2U);
    EXPECT_EQ(run_headless(recording()), moment());
    EXPECT_FALSE(exists(scratch / "user/run.toml"));
    EXPECT_FALSE(play().eligibility().sets_records);
}

TEST_F(Replays, ShowWhatFailsAndGoOn) {
    watch(
        "rules 1\nspawn slime 3 0 as green\nuntil green.state attack max 500\nexpect hero.hp 1\n"
        "wait 10\ncheckpoint 5\nwait 10\ncheckpoint 6\nhurt nobody 3\nwait 1\n");
    wait(600);
    draw();
    EXPECT_TRUE(application->is_still());
    ASSERT_EQ(play().game().scan()->faults().size(), 3U);
    const int failed_at = play().game().scan()->faults().front().tick;
    EXPECT_EQ(now(), failed_at + 21);
    go_to(failed_at);
    EXPECT_THAT(
        inspector().script_report(),
        testing::AllOf(HasSubstr(fmt::format("Line 7: tick {}", failed_at + 10)),
                       HasSubstr("the rules have changed"), HasSubstr("expected hero.hp 1, found 100")));
}

TEST_F(Replays, BlameTheCodeWhenTheFingerprintIsTheSame) {
    watch(headless::fingerprint_text(*content::load_rules(built_in_assets(), {})) + "wait 3\ncheckpoint 5\n");
    wait(10);
    EXPECT_THAT(inspector().script_report(), HasSubstr("the game's code"));
}

TEST_F(Replays, OpenAtOnceHoweverLongAndHandOverWhatTheySetUp) {
    watch("spawn slime 4 0\nwait 99000000\n");
    tap(Key::enter);
    wait(3);
    EXPECT_EQ(time(), Time::live);
    EXPECT_EQ(play().world().monsters().size(), 1U);
    EXPECT_EQ(run_headless(recording()), std::pair(3, hash()));
}

}  // namespace
}  // namespace screens
