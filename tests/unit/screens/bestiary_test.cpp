#include "game/sim/monsters/cuts.hpp"
#include "game/sim/scene/sever_tuning.hpp"
#include "tests/unit/game_files.hpp"
#include "tests/unit/screens/player.hpp"

namespace screens {
namespace {

class BestiaryTest : public Player {
protected:
    void open_bestiary() {
        launch();
        type({Key::up, Key::up, Key::up, Key::enter});
        ASSERT_EQ(app->screen(), Screen::bestiary);
    }

    [[nodiscard]] const BestiaryScreen& bestiary() const { return app->bestiary(); }

    void click(Hotspot::Part part, int item, int step = 0) {
        draw();
        for (const Hotspot spot : std::vector{app->menus().layout().hotspots}) {
            if (spot.part == part && spot.item == item && spot.step == step)
                app->handle(
                    platform::MouseEvent{{spot.area.x + 2, spot.area.y + 2}, platform::MouseAction::click});
        }
    }
};

TEST_F(BestiaryTest, KeepsWhatHeMetAndCutInPlay) {
    continue_in_the_last_room(100);
    ASSERT_TRUE(wait_until([&] { return world().monsters().front()->is_open(); }));
    type({Key::q});
    wait(5);
    open_bestiary();
    EXPECT_EQ(app->profile().discoveries(), (Discoveries{{"slime"}, {"slime/attack"}}));
    EXPECT_EQ(bestiary().kind().name, "slime");
    EXPECT_NE(bestiary().demonstration(), nullptr);
    type({Key::right});
    EXPECT_EQ(bestiary().demonstration(), nullptr) << "he has met no other";
    type({Key::escape});
    EXPECT_EQ(app->screen(), Screen::title);
}

TEST_F(BestiaryTest, EveryKindAttacksAndItsChartFitsInEitherText) {
    Discoveries all;
    for (const sim::Species* kind : test::fighting_kinds()) all.met.emplace(kind->name);
    know(all);
    for (const char* settings : {"", "large_text = true"}) {
        scratch.write("home/settings.toml", settings);
        open_bestiary();
        Discoveries::Names shown;
        while (shown.insert(bestiary().kind().name).second) {
            EXPECT_TRUE(wait_until([&] { return bestiary().demonstration()->monster().is_attacking(); }))
                << bestiary().kind().name;
            draw();
            EXPECT_TRUE(bestiary().chart()->fits()) << bestiary().kind().name;
            type({Key::right});
        }
        EXPECT_EQ(shown, all.met);
        EXPECT_EQ(app->notices().text(), "");
    }
}

TEST_F(BestiaryTest, OnlyAFoundMoveIsCutOnShowOrCanBeginARun) {
    know({{"brute"}, {"brute/slam"}});
    open_bestiary();
    const int slam = bestiary().kind().chart->find("slam");
    ASSERT_TRUE(wait_until([&] { return bestiary().demonstration()->monster().has_lost_a_move(); }));
    EXPECT_EQ(bestiary().demonstration()->monster().lost_moves, fsm::Set::of(slam));

    const sim::Monster& brute = bestiary().demonstration()->monster();
    ASSERT_TRUE(wait_until([&] { return !brute.has_lost_a_move(); })) << "it grows back";
    ASSERT_TRUE(wait_until([&] { return sim::given_states(brute).has(slam); })) << "and then he trades";
    draw();

    const int item = bestiary().kind().moves.count_below(slam);
    click(Hotspot::Part::line, 1 - item);
    EXPECT_EQ(app->profile().discoveries().first_move, "");
    click(Hotspot::Part::line, item);
    click(Hotspot::Part::tab, 0, -1);
    EXPECT_NE(bestiary().kind().name, "brute");

    launch();
    type({Key::enter});
    ASSERT_TRUE(hero().blade.stolen);
    EXPECT_EQ(hero().blade.stolen->name(), "brute/slam");
    EXPECT_EQ(hero().blade.uses, world().tuning().combat.sever.uses);

    open_bestiary();
    go_down(item);
    app->handle(platform::PadEvent{platform::PadButton::south, true});
    launch();
    type({Key::enter});
    EXPECT_FALSE(hero().blade.stolen);
}

TEST_F(BestiaryTest, AModdersKindHasAPageAndItsMoveIsPassedOverOnceItIsGone) {
    const std::filesystem::path toad = scratch.write("assets/monsters/toad.toml", R"(
sprite = "slime"
health = 40
rows = [{ from = "rest", to = "tongue", when = "can_attack" }, { from = "tongue", to = "rest", on = "done" }]
states.rest = {}
states.tongue = { attack = "lane", range = 4.0, reach = 4.0, damage = 5 }
)");
    know({{"toad"}, {"toad/tongue"}, "toad/tongue"});
    open_bestiary();
    EXPECT_EQ(bestiary().kind().name, "toad");
    EXPECT_TRUE(wait_until([&] { return bestiary().demonstration()->monster().is_attacking(); }));
    draw();
    EXPECT_TRUE(bestiary().chart()->fits());

    remove(toad);
    launch();
    draw();
    type({Key::enter});
    EXPECT_EQ(app->screen(), Screen::playing);
    EXPECT_FALSE(hero().blade.stolen);
}

}  // namespace
}  // namespace screens
