#include "game/content/rules_files.hpp"
#include "game/view/picture/hud/cards.hpp"
#include "tests/unit/game_files.hpp"
#include "tests/unit/screens/player.hpp"

namespace screens {
namespace {

using platform::MouseAction;
using Part = Hotspot::Part;

class MouseTest : public Player {
protected:
    void use(MouseAction action, gfx::Point at = {}) { app->handle(platform::MouseEvent{at, action}); }

    /// Where that part of that item is on screen now.
    gfx::Rect area_of(int item, Part part = Part::line, int step = 0) {
        draw();
        for (const Hotspot& spot : app->menus().layout().hotspots) {
            if (spot.item == item && spot.part == part && spot.step == step) return spot.area;
        }
        ADD_FAILURE() << "item " << item << " is not on screen";
        return {};
    }

    void use(MouseAction action, gfx::Rect area) {
        use(action, gfx::Point{area.x + 2, area.y + area.height / 2});
    }
    void click(int item, Part part = Part::line, int step = 0) {
        use(MouseAction::click, area_of(item, part, step));
    }
};

TEST_F(MouseTest, PointsChoosesAdjustsSlidesAndGoesBack) {
    launch();
    use(MouseAction::move, area_of(1));
    EXPECT_EQ(app->menus().cursor(), 1);
    use(MouseAction::click, gfx::Point{5, 5});
    EXPECT_EQ(app->screen(), Screen::title);
    click(5);
    ASSERT_EQ(app->screen(), Screen::options);

    click(1, Part::arrow, -1);
    click(4);
    click(5);
    const gfx::Rect music = area_of(5, Part::slider);
    use(MouseAction::click, gfx::Point{music.x + music.width / 2, music.y});
    EXPECT_EQ(app->settings().music_percent, 50);
    use(MouseAction::drag, gfx::Point{0, 0});
    use(MouseAction::move, gfx::Point{music.right() - 1, music.y});
    const Settings expected{
        .difficulty = sim::Difficulty::gentle, .hold_to_attack = true, .music_percent = 0};
    EXPECT_EQ(parse_settings(text_of("home/settings.toml"), "settings.toml"), expected);

    click(0);
    click(static_cast<int>(input::Action::interact), Part::cell, 1);
    ASSERT_EQ(app->screen(), Screen::awaiting_key);
    type({Key::backspace});
    EXPECT_EQ(app->settings().bindings.of(input::Action::interact), (Bindings::Pair{Key::f, Key::backspace}));
    use(MouseAction::back);
    use(MouseAction::back);
    EXPECT_EQ(app->screen(), Screen::title);
}

TEST_F(MouseTest, TheWheelScrollsAPageAndPointingDoesNot) {
    scratch.write("home/settings.toml", "large_text = true");
    launch();
    click(5);
    use(MouseAction::move, area_of(10));
    draw();
    EXPECT_EQ(app->menus().layout().first_line, 0);
    for (int turns = 0; turns < 30; ++turns) use(MouseAction::wheel_down);
    click(app->menus().cursor());
    EXPECT_EQ(app->screen(), Screen::title) << "the last line is Back";
}

TEST_F(MouseTest, ASecondClickDoesNotLandOnAMenuThatIsNotYetDrawn) {
    launch();
    const gfx::Rect options = area_of(4);
    for (int clicks = 0; clicks < 2; ++clicks) use(MouseAction::click, options);
    EXPECT_EQ(app->settings(), Settings{});
    EXPECT_EQ(app->menus().cursor(), 0);
}

TEST_F(MouseTest, TakesACardByKeysThatTheRecordingReplays) {
    write_room(
        "cards", "none",
        R"(<object type="spawn" x="128" y="130"><properties><property name="kind" value="slime"/></properties></object>)");
    launch(sim::RoomStart{
        .mode = sim::Mode::map, .room = scratch / "built_in/rooms/cards.tmx", .reward = sim::Reward::hex});
    type({Key::down, Key::space});
    ASSERT_TRUE(wait_until([&] { return world().encounter().is_in(sim::EncounterState::choosing); }));
    EXPECT_TRUE(app->wants_pointer());
    use(MouseAction::click, gfx::Point{490, 180});
    ASSERT_TRUE(wait_until([&] { return view::cards_are_dealt(world()); }));
    wait(5);
    ASSERT_EQ(world().encounter().cards.size(), 3U) << "that click came before they were dealt";
    EXPECT_EQ(world().encounter().chosen_card, 2);

    const auto first = std::get<sim::Enchantment>(world().encounter().cards.front());
    use(MouseAction::click, gfx::Point{150, 180});
    EXPECT_EQ(count("dash", 20), 0);
    EXPECT_EQ(sim::stacks_of(hero(), first), 1);

    const headless::Script script =
        headless::read_script(scratch / "home/recordings/game-0001.tick", test::roster());
    headless::Session session{content::load_rules(app->art().assets, script.start), script.start};
    headless::Runner{script, session}.run();
    EXPECT_EQ(session.world().hash(), world().hash());
}

TEST_F(MouseTest, ThePointerAndTheScreenSaverStayOutOfPlay) {
    launch_arena();
    EXPECT_FALSE(app->wants_pointer());
    EXPECT_TRUE(app->is_in_action());
    use(MouseAction::move);
    EXPECT_TRUE(app->wants_pointer());
    wait(120);
    EXPECT_FALSE(app->wants_pointer());
    type({Key::escape});
    EXPECT_TRUE(app->wants_pointer());
    EXPECT_FALSE(app->is_in_action());
}

}  // namespace
}  // namespace screens
