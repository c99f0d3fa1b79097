#include "game/content/rules_files.hpp"
#include "game/sim/monsters/cuts.hpp"
#include "tests/unit/game_files.hpp"
#include "tests/unit/screens/player.hpp"

// How a game ends: the death, its last seconds, and the ending.

namespace screens {
namespace {

class SummaryTest : public Player {
protected:
    /// Takes over a script at its start, and stands still until he dies.
    std::string death_after(std::string_view script) {
        const auto file = scratch.write("death.tick", fmt::format("tellblade 1\n{}\nwait 1\n", script));
        open({.replay = headless::read_script(file, test::roster())});
        type({Key::enter});
        return cause_of_death();
    }

    std::string cause_of_death() {
        if (!wait_until([&] { return app->screen() == Screen::game_over; })) return "he lives";
        return explain(*app->play_screen().death(), world().rules().roster, app->art().catalogue);
    }

    void win_the_run() {
        continue_in_the_last_room(100);
        type({Key::down, Key::space});
    }
};

TEST_F(SummaryTest, NamesTheKillerAndItsMove) {
    EXPECT_EQ(death_after("set hero.health 1\nspawn slime 1 0"), "Slain by the Slime's slam.");
    EXPECT_EQ(death_after("set hero.health 1\nspawn bomber 6 0"), "Slain by the Bomber's firepot.");
    EXPECT_EQ(death_after("set hero.health 1\nset slime.speed 0\nspawn slime 4 0 elite archer/attack"),
              "Slain by an echo of the Archer's shot, sent by the Slime.");

    write_room("warden", "boss", R"(<object type="spikes" x="128" y="96"/>
        <object type="spawn" x="20" y="20"><properties><property name="kind" value="sentinel"/></properties></object>)");
    continue_in_the_last_room(1);
    EXPECT_EQ(cause_of_death(), "Slain by the spikes.");
}

TEST_F(SummaryTest, NamesTheMonsterThatMadeAnAttackWhichWasNotItsOwn) {
    EXPECT_EQ(death_after("set hero.health 1\nspawn skeleton 2 0 as bones\ngive bones attack brute/slam"),
              "Slain by the Skeleton, with the Brute's slam that you gave it.");
    EXPECT_EQ(death_after("set hero.health 1\nspawn archer 6 0 as bow\ngive bow attack bomber/lob"),
              "Slain by the Archer, with the Bomber's firepot that you gave it.");

    // As a boss's swap leaves it.
    RunningGame game{app->services(), {.health = 1}, content::load_rules(app->art().assets, {})};
    sim::Monster& bones = const_cast<sim::World&>(game.world()).spawn({"skeleton", {.position = {2, 0}}});
    sim::put_attack_in(bones, *bones.species.moves.begin(),
                       {*sim::find_move(game.world().rules().roster, "brute/slam")});
    for (int tick = 0; tick < 600 && game.world().hero().alive(); ++tick) game.step();
    EXPECT_EQ(explain(death_in_last_tick(game).value(), game.world().rules().roster, app->art().catalogue),
              "Slain by the Skeleton, with the Brute's slam.");
}

TEST_F(SummaryTest, NamesAnArrowWhoseArcherHasDiedAndAGeyser) {
    launch();
    const auto cause_in = [&](const auto& arrange) {
        RunningGame game{app->services(), {.health = 1}, content::load_rules(app->art().assets, {})};
        for (int tick = 0; tick < 2000 && game.world().hero().alive(); ++tick) {
            arrange(game);
            game.step();
        }
        return explain(death_in_last_tick(game).value(), game.world().rules().roster, app->art().catalogue);
    };
    bool archer_died = false;
    EXPECT_EQ(cause_in([&](RunningGame& game) {
                  if (game.now() == 0) game.add(sim::Spawn{"archer", {.position = {6, 0}, .name = "bow"}});
                  if (!game.world().combat().missiles().empty() && !std::exchange(archer_died, true))
                      game.add(headless::Hurt{"bow", 999});
              }),
              "Slain by the Archer's shot.");
    EXPECT_TRUE(archer_died);

    EXPECT_EQ(cause_in([](RunningGame& game) {
                  if (game.now() > 0) return;
                  game.add(headless::Set{"slime.speed", 0});
                  game.add(sim::Spawn{.kind = "slime", .placement = {{4, 0}}, .graft = "warden/eruption"});
              }),
              "Slain by an echo of the Warden's eruption, sent by the Slime.");
}

TEST_F(SummaryTest, AFirstDeathIsNoRecordAndItsLastThreeSecondsLoop) {
    continue_in_the_last_room(25);
    ASSERT_EQ(cause_of_death(), "Slain by the Slime's slam.");
    EXPECT_FALSE(app->play_screen().outcome().is_record);
    ASSERT_GT(app->play_screen().death()->tick, 180);

    const LastSeconds& film = *app->play_screen().last_seconds();
    ASSERT_TRUE(wait_until([&] { return film.picture() != nullptr; }));
    EXPECT_EQ(film.ticks_from_death(), -179);
    const gfx::Image first = *film.picture();
    wait(179);
    EXPECT_NE(*film.picture(), first);
    ASSERT_TRUE(wait_until([&] { return film.ticks_from_death() < 0; }));
    EXPECT_EQ(*film.picture(), first);
    EXPECT_FALSE(app->is_still());
    draw();
}

TEST_F(SummaryTest, HordeHasItsLastSecondsToo) {
    launch(sim::RoomStart{.mode = sim::Mode::survival, .health = 1});
    EXPECT_THAT(cause_of_death(), testing::StartsWith("Slain by the "));
    EXPECT_TRUE(wait_until([&] { return app->play_screen().last_seconds()->picture() != nullptr; }));
    wait(30);
    type({Key::enter});
    EXPECT_EQ(app->screen(), Screen::playing) << "a retry does not wait for the film";
}

TEST_F(SummaryTest, NamesHordesBurningFloor) {
    EXPECT_EQ(death_after("survive 0\nset hero.health 1\nset mite.speed 0\nset horde.first_others 0\n"
                          "set horde.fire.every_ticks 10\nset horde.fire.radius 3"),
              "Slain by the burning floor.");
}

TEST_F(SummaryTest, TheEndingPlaysOnceAndLeadsToTheSummary) {
    win_the_run();
    ASSERT_TRUE(wait_until([&] { return app->screen() == Screen::ending; }));
    EXPECT_FALSE(parse_saved_run(text_of("home/run.toml"), "run.toml")) << "the win is saved before it";
    gfx::Image last;
    for (int scene = 0; scene < EndingScreen::scene_count; ++scene) {
        wait(EndingScreen::scene_ticks / 2);
        ASSERT_EQ(app->screen(), Screen::ending);
        EXPECT_NE(std::exchange(last, draw()), draw());
        wait(EndingScreen::scene_ticks / 2);
    }
    wait(2);
    EXPECT_EQ(app->screen(), Screen::game_over);
    type({insight_key, insight_key});
    wait(5);
    EXPECT_EQ(app->screen(), Screen::game_over);
}

TEST_F(SummaryTest, AnyKeySkipsTheEndingButOneMashedFromTheFight) {
    win_the_run();
    wait(20);
    for (int tick = 0; tick < 900; ++tick) {
        if (tick % 15 == 0) type({Key::j, Key::q, Key::left_shift});
        wait(1);
    }
    EXPECT_EQ(app->screen(), Screen::ending);
    type({Key::z});
    EXPECT_EQ(app->screen(), Screen::game_over);
}

}  // namespace
}  // namespace screens
