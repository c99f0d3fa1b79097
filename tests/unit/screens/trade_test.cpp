#include "game/content/monster_files.hpp"
#include "game/content/rules_files.hpp"
#include "game/headless/runner.hpp"
#include "game/sim/hero/sever.hpp"
#include "game/sim/monsters/cuts.hpp"
#include "tests/unit/screens/player.hpp"

// A trade, and then everything that stores a game or runs it again.

namespace screens {
namespace {

class TradeJourney : public Player {
protected:
    /// A room of a run with that one monster, and a door straight ahead.
    void enter_with(std::string_view kind, std::string move) {
        write_room("hall", "fight",
                   fmt::format(
                       R"(<object type="door" x="128" y="0"/><object type="spawn" name="host" x="128" y="150">
            <properties><property name="kind" value="{}"/><property name="health" type="int" value="10"/></properties></object>)",
                       kind));
        SavedRun run{{.mode = sim::Mode::dungeon, .room = "hall.tmx", .visited = {"teaching.tmx"}}};
        run.start.blade.stolen = {std::move(move), 1};
        run.eligibility.sets_records = false;
        scratch.write("home/run.toml", to_text(run));
        come_back();
    }

    void come_back() {
        launch();
        type({Key::enter});
    }

    void trade() {
        const int before = world().tally().trades;
        ASSERT_TRUE(wait_until([&] { return sim::opening_at(hero()) != nullptr; }));
        type({Key::q});
        wait(2);
        ASSERT_EQ(world().tally().trades, before + 1);
    }

    /// The attacks that monsters have been given.
    [[nodiscard]] std::string given() const {
        std::string names;
        for (const sim::Monster* monster : world().monsters()) {
            for (const int state : sim::given_states(*monster))
                names += sim::held_in(*monster, state).move.name();
        }
        return names;
    }

    void win_and_leave() {
        const std::size_t rooms = world().start().visited.size();
        press(Key::down);
        for (int swings = 0; swings < 50 && world().monsters().front()->alive(); ++swings) {
            type({Key::space});
            wait(30);
        }
        release(Key::down);
        press(Key::up);
        ASSERT_TRUE(wait_until([&] { return world().start().visited.size() > rooms; }));
        release(Key::up);
        wait(2);
    }

    /// Gives its last hash.
    std::uint64_t run_script(const std::filesystem::path& file) {
        const content::Assets& assets = app->art().assets;
        const headless::Script script = headless::read_script(file, content::load_monsters(assets).roster);
        headless::Session session{content::load_rules(assets, script.start), script.start};
        headless::Runner{script, session}.run();
        return session.world().hash();
    }

    void expect_recording_and_moment_to_replay() {
        play().write_checkpoint();
        play().save_moment(hero().id);
        int scripts = 0;
        for (const auto& entry : std::filesystem::recursive_directory_iterator{scratch / "home"}) {
            if (entry.path().extension() != ".tick") continue;
            EXPECT_EQ(run_script(entry.path()), world().hash()) << entry.path();
            ++scripts;
        }
        EXPECT_EQ(scripts, 2);
    }

    [[nodiscard]] Play& play() { return app->play_screen().play(); }
};

TEST_F(TradeJourney, TheMonsterKeepsItAfterAContinueAndTheCountPassesADoor) {
    enter_with("skeleton", "slime/attack");
    trade();
    const std::uint64_t hash = world().hash();
    come_back();
    ASSERT_EQ(app->screen(), Screen::returning);
    EXPECT_EQ(world().hash(), hash);
    EXPECT_EQ(given(), "slime/attack");
    EXPECT_TRUE(app->profile().discoveries().cut.contains("skeleton/attack"));

    resume();
    win_and_leave();
    come_back();
    EXPECT_EQ(app->notices().text(), "");
    EXPECT_EQ(world().start().visited.size(), 2U);
    EXPECT_EQ(world().tally().trades, 1);
    EXPECT_EQ(sim::carried(hero().blade).ever_traded, std::vector<std::string>{"skeleton/attack"});
    EXPECT_EQ(hero().blade.stolen->name(), "skeleton/attack");
}

TEST_F(TradeJourney, ARewindUndoesItAndItCanBeMadeAgain) {
    enter_with("skeleton", "slime/attack");
    trade();
    wait(100);
    Inspector& inspector = app->play_screen().inspector();
    inspector.go_to(5);
    while (inspector.time() == Time::seeking) wait(1);
    EXPECT_EQ(given(), "");
    EXPECT_EQ(hero().blade.stolen->name(), "slime/attack");

    type({Key::enter});
    trade();
    EXPECT_EQ(world().tally().trades, 1);
    expect_recording_and_moment_to_replay();
    come_back();
    EXPECT_EQ(given(), "slime/attack");
}

TEST_F(TradeJourney, AReloadOfLooksKeepsItAndOneOfRulesBeginsTheRoomAgain) {
    const std::string brute = text_of("built_in/monsters/brute.toml");
    scratch.write("assets/monsters/brute.toml", brute);
    enter_with("skeleton", "brute/slam");
    ASSERT_FALSE(reloads());
    trade();
    scratch.write("assets/monsters/brute.toml", "tint = '#ff0000'\n" + brute);
    ASSERT_TRUE(reloads());
    EXPECT_EQ(given(), "brute/slam");
    EXPECT_EQ(count("strike", 130), 1);
    draw();

    scratch.write("assets/tuning/mine.toml", "brute.slam.damage = 3");
    ASSERT_TRUE(reloads());
    EXPECT_EQ(given(), "");
    trade();
    EXPECT_EQ(given(), "brute/slam");
}

TEST_F(TradeJourney, AModdersMonsterGivesAndTakesAndTheRunOutlivesTheMod) {
    constexpr std::string_view toad = R"(sprite = "slime"
        rows = [{ from = "walk", to = "tongue", when = "can_attack" }, { from = "tongue", to = "walk", on = "done" }]
        [states]
        walk = { do = "close_in" }
        tongue = { attack = "lane", reach = 3.5, damage = 2 })";
    scratch.write("assets/monsters/toad.toml", toad);
    for (const auto& [host, move] : {std::pair{"skeleton", "toad/tongue"}, {"toad", "slime/attack"}}) {
        app.reset();
        enter_with(host, move);
        trade();
        come_back();
        ASSERT_EQ(app->screen(), Screen::returning);
        EXPECT_EQ(given(), move);
        draw();
    }
    resume();
    wait(80);
    type({Key::e});
    ASSERT_TRUE(wait_until([&] { return !hero().blade.stolen; }));
    win_and_leave();
    ASSERT_EQ(hero().blade.ever_traded.front().name(), "toad/tongue");

    app.reset();
    remove(scratch / "assets/monsters/toad.toml");
    remove(scratch / "built_in/rooms/hall.tmx");
    come_back();
    if (app->screen() == Screen::question) type({Key::up, Key::enter});
    EXPECT_EQ(app->notices().text(), "");
    EXPECT_EQ(world().tally().trades, 1);
    EXPECT_TRUE(world().start().blade.ever_traded.empty());
}

TEST_F(TradeJourney, AGiveIsInTheRecordingAndTheMoment) {
    open({.replay = headless::read_script(
              scratch.write("give.tick",
                            "tellblade 1\nspawn archer 6 0 as bow\ngive bow attack brute/slam\nwait 9\n"),
              content::load_monsters(content::Assets{scratch / "built_in"}).roster)});
    wait(5);
    type({Key::enter});
    wait(90);
    ASSERT_EQ(given(), "brute/slam");
    expect_recording_and_moment_to_replay();
}

TEST_F(TradeJourney, ItWorksInHorde) {
    sim::RoomStart start{.mode = sim::Mode::survival};
    start.blade.stolen = {"brute/slam", 1};
    launch(start);
    trade();
    EXPECT_EQ(given(), "brute/slam");
    EXPECT_EQ(hero().blade.stolen->name(), "mite/attack");
    wait(150);
    draw();
    expect_recording_and_moment_to_replay();
}

}  // namespace
}  // namespace screens
