#include "tests/frames/reference.hpp"
#include "tests/unit/screens/player.hpp"

namespace screens {
namespace {

/// Each test runs with the usual text, and with the larger.
class Menus : public Player, public testing::WithParamInterface<bool> {
protected:
    Menus() {
        create_directory(scratch / "home");
        if (GetParam()) scratch.write("home/settings.toml", "version = 1\nlarge_text = true\n");
    }

    void expect_frame(const std::string& name) {
        frames::expect_as_before(GetParam() ? name + "_large" : name, draw());
    }

    void start_in_the_last_room(int health) {
        sim::RoomStart start{
            .mode = sim::Mode::dungeon, .room = "warden.tmx", .visited = {"teaching.tmx"}, .health = health};
        launch(start);
    }
};

TEST_P(Menus, TitleOptionsAndKeys) {
    save_in_the_last_room(50);
    launch();
    load_the_rest();
    wait(20);
    expect_frame("title");
    type({Key::up, Key::up, Key::enter});
    ASSERT_EQ(app->screen(), Screen::options);
    type({Key::down});
    expect_frame("options");
    type({Key::up, Key::enter, Key::down, Key::enter, Key::e});
    ASSERT_EQ(app->screen(), Screen::keys);
    expect_frame("keys");
}

TEST_P(Menus, Pause) {
    start_in_the_last_room(50);
    wait(20);
    type({Key::escape});
    expect_frame("pause");
}

TEST_P(Menus, Death) {
    start_in_the_last_room(1);
    ASSERT_TRUE(wait_until([&] { return app->screen() == Screen::game_over; }));
    wait(30);
    expect_frame("death");
}

TEST_P(Menus, PauseAndDeathWithABuild) {
    sim::RoomStart start{
        .mode = sim::Mode::dungeon, .room = "warden.tmx", .visited = {"teaching.tmx"}, .health = 1};
    start.blade.grafts = {
        {{"brute/slam", 2}, {}, {"archer/attack", 1}, {"sentinel/trample", 3}, {"bat/dive", 1}}};
    for (const std::string_view name : {"keen", "storm", "frost", "quake", "leech"})
        start.enchantments[*sim::find_enchantment(name)] = 1;
    launch(start);
    type({Key::escape});
    expect_frame("pause_build");
    type({Key::escape});
    ASSERT_TRUE(wait_until([&] { return app->screen() == Screen::game_over; }));
    wait(30);
    expect_frame("death_build");
}

TEST_P(Menus, Win) {
    start_in_the_last_room(100);
    for (int swings = 0; swings < 100 && app->screen() == Screen::playing; ++swings) {
        type({Key::down, Key::space});
        wait(15);
    }
    ASSERT_EQ(app->screen(), Screen::ending);
    wait(200);
    expect_frame("ending");
    ASSERT_TRUE(wait_until([&] { return app->screen() == Screen::game_over; }));
    ASSERT_TRUE(hero().alive());
    wait(30);
    expect_frame("win");
}

INSTANTIATE_TEST_SUITE_P(, Menus, testing::Bool(),
                         [](const auto& large) { return large.param ? "large" : "usual"; });

using InsightFrames = Player;

TEST_F(InsightFrames, SkeletonAndHero) {
    write_room(
        "warden", "boss",
        R"(<object type="spawn" x="200" y="130"><properties><property name="kind" value="skeleton"/></properties></object>)");
    continue_in_the_last_room(100);
    wait(70);
    type({Key::tab, function_key(5)});
    frames::expect_as_before("insight_skeleton", draw());
    type({function_key(2)});
    frames::expect_as_before("insight_hero", draw());
}

}  // namespace
}  // namespace screens
