#include <gmock/gmock.h>

#include "game/content/workshop/names.hpp"
#include "game/view/picture/hud/wording.hpp"
#include "tests/unit/workshop/maker.hpp"

namespace screens {
namespace {

using Making = Maker;
using What = content::workshop::Mistake::What;
using content::workshop::number_in;
using content::workshop::word_in;
using testing::ElementsAre;
using testing::IsEmpty;

TEST_F(Making, AGuardIsMadeFromTheKeyboardAloneAndPatrolsUntilHeSeesTheHero) {
    start_from("Skeleton");
    type({Key::enter});
    choose({"Action", "patrol"});
    type({Key::one});
    enter("Name", "Night Guard");
    enter("field of view", "60");
    enter("notice distance", "3");
    type({Key::escape});
    EXPECT_THAT(mistakes(), IsEmpty());
    ASSERT_EQ(design().marks.size(), 1U);

    for (const sim::Vec corner : design().marks[0].points)
        EXPECT_TRUE(wait_until(
            [&] { return glm::distance(bench().room.one_of("night_guard")->position, corner) < 0.5F; }));
    EXPECT_EQ(room().hero().health, room().hero().max_health);

    type({Key::space});
    EXPECT_TRUE(fight_until("night_guard",
                            [&] { return bench().room.one_of("night_guard")->shown_state() == "attack"; }));
    EXPECT_THAT(text_of("home/workshop/night_guard/monsters/night_guard.toml"),
                testing::HasSubstr("patrol = { do = \"patrol\" }"));
    EXPECT_EQ(works().size(), 1U);
}

TEST_F(Making, ASlimeSplitsAndSoItDoesForAFriendWhoOpensItsLink) {
    start_from("Slime");
    click(place_of("dead"));
    choose({"Spawns", "Two smaller copies of itself"});
    const Design made = design();
    const std::string address = "https://example.test/game/" + link();
    EXPECT_LT(address.size(), 2000U) << "a chat takes no longer message";

    app.reset();
    remove_all(scratch / "home");
    launch();
    app->handle(platform::PasteEvent{address});
    ASSERT_EQ(app->screen(), Screen::bench);
    EXPECT_TRUE(design() == made);
    wait(100);
    EXPECT_EQ(room().now(), 0) << "it waits for his first key";
    EXPECT_TRUE(fight_until("my_slime", [&] { return living("small_slime") == 2; }));

    type({Key::escape});
    wait(1);
    EXPECT_THAT(works(), IsEmpty());
    type({Key::four});
    choose({"Keep it with my work"});
    wait(1);
    EXPECT_EQ(works().size(), 1U);
}

TEST_F(Making, InAFightTheChartFollowsTheLivingAndAfterItShowsWhatWasBeingEdited) {
    start_from("Slime");
    click(place_of("dead"));
    choose({"Spawns", "Two smaller copies of itself"});
    type({Key::space});
    ASSERT_TRUE(fight_until("my_slime", [&] { return living("small_slime") == 2; }));
    wait(30);
    EXPECT_EQ(kind().name, "small_slime");
    type({Key::r});
    wait(1);
    EXPECT_EQ(kind().name, "my_slime");

    type({Key::escape, Key::tab, Key::space});
    wait(1);
    EXPECT_EQ(kind().name, "my_slime");
    type({Key::escape});
    EXPECT_EQ(kind().name, "small_slime");
}

TEST_F(Making, AnEditReplaysTheLastKeysUnderTheNewChart) {
    start_from("Slime");
    type({Key::space});
    ASSERT_TRUE(fight_until("my_slime", [&] { return living("my_slime") == 0; }));
    const int end = room().now();
    const std::uint64_t fought = room().hash();
    type({Key::escape});
    wait(end);
    EXPECT_EQ(room().hash(), fought);

    type({Key::one});
    enter("health", "500");
    EXPECT_EQ(room().now(), 0);
    wait(end);
    EXPECT_THAT(bench().room.one_of("my_slime")->health, testing::AllOf(testing::Gt(0), testing::Lt(500)));

    // He can take the hero in the middle of that.
    bench().room.go_to(30);
    type({Key::space});
    EXPECT_EQ(room().now(), 30);
    EXPECT_TRUE(room().hero().position != design().hero);
    EXPECT_TRUE(bench().room.was_just_taken_over());
    type({Key::r});
    EXPECT_FALSE(bench().room.was_just_taken_over());
}

TEST_F(Making, TheMouseDrawsAndPointsArrowsAndMovesStates) {
    start_from("Slime");
    drag(place_of("idle"), place_of("attack"));
    choose({"health is low"});
    EXPECT_EQ(kind().rows.at(1),
              (content::workshop::Keys{{"from", "idle"}, {"to", "attack"}, {"when", "health_at_most(50)"}}));

    drag(place_of(EditKind::arrow, 1), place_of("move"));
    EXPECT_EQ(word_in(kind().rows.at(1), "to"), "move");
    drag(place_of(EditKind::conditions, 0), place_of(EditKind::conditions, 1));
    EXPECT_EQ(word_in(kind().rows.at(1), "when"), "has_target");
    drag(place_of("dead"), bench().chart.centre_of({10, 2}));
    EXPECT_TRUE(kind().seats.at("dead") == glm::ivec2(10, 2));

    type({Key::z, Key::z, Key::z, Key::z});
    EXPECT_FALSE(bench().work.is_edited());
}

TEST_F(Making, AReachIsDraggedOnTheFloorAndUndoneInOneStep) {
    start_from("Skeleton");
    click(place_of("attack"));
    const sim::Vec home = design().pieces.at(0).at;
    drag(on_the_floor(home - sim::Vec{1.7F, 0}), on_the_floor(home - sim::Vec{4, 0}));
    EXPECT_EQ(number_in(kind().states.at(2).keys, "reach"), 4);
    EXPECT_TRUE(bench().panel.is_open());
    EXPECT_FLOAT_EQ(bench().room.one_of("my_skeleton")->basics.attack_in(2).reach, 4);
    type({Key::z});
    EXPECT_FALSE(bench().work.is_edited());
}

TEST_F(Making, EachPartOfAConditionShowsWhetherItHolds) {
    start_from("Slime");
    click(place_of(EditKind::conditions, 0));
    choose({"+ Add a condition", "is on screen"});
    const auto signs = [&] {
        std::vector<std::string> shown;
        for (const MenuItem& line : bench().panel.sheet().lines) shown.push_back(line.picture);
        shown.resize(3);
        return shown;
    };
    wait(30);
    EXPECT_THAT(signs(), ElementsAre("sign/false", "sign/false", "sign/true"));
    drag(on_the_floor(design().hero), on_the_floor(design().pieces[0].at - sim::Vec{3, 0}));
    wait(30);
    EXPECT_THAT(signs(), ElementsAre("sign/true", "sign/true", "sign/true"));
}

TEST_F(Making, MistakesShowAsTheyAreMadeAndGoAsTheyAreMended) {
    start_from("Slime");
    type({Key::n});
    choose({"run away"});
    EXPECT_THAT(mistakes(), ElementsAre(What::unreachable, What::dead_end));
    choose({"+ New arrow from here", "wait", "action is done"});
    EXPECT_THAT(mistakes(), ElementsAre(What::unreachable, What::dead_end, What::never_done));
    type({Key::x});
    drag(place_of("move"), place_of("flee"));
    choose({"health is low"});
    drag(place_of("flee"), place_of("idle"));
    choose({"after some time"});
    EXPECT_THAT(mistakes(), IsEmpty());
    drag(place_of("flee"), place_of("move"));
    choose({"after some time"});
    EXPECT_THAT(mistakes(), ElementsAre(What::shadowed));
    enter("Not before", "1,5");
    EXPECT_THAT(mistakes(), IsEmpty());
}

TEST_F(Making, AChartThatCannotRunIsNotFoughtAndStillSaved) {
    start_from("Slime");
    click(place_of(EditKind::conditions, 3));
    type({Key::x, Key::space});
    EXPECT_THAT(mistakes(), ElementsAre(What::no_end_arrow));
    EXPECT_EQ(bench().panel.sheet().title, "State: hit all round");
    wait(1);
    start_from("My slime", "own");
    EXPECT_THAT(mistakes(), ElementsAre(What::no_end_arrow));
    drag(place_of("attack"), place_of("idle"));
    choose({"action is done"});
    type({Key::space});
    EXPECT_EQ(bench().mode(), BenchMode::fighting);
}

TEST_F(Making, ANumberOutOfRangeAndATakenNameAreRefusedInPlace) {
    start_from("Slime");
    type({Key::one});
    enter("health", "0");
    EXPECT_EQ(bench().panel.help(app->art().catalogue), "It must be from 1 to 100000.");
    type({Key::escape});
    for (const char* name : {"hero", "Slime", "foe"}) {
        enter("Name", name);
        EXPECT_TRUE(app->wants_text()) << name;
        type({Key::escape});
    }
    EXPECT_FALSE(bench().work.is_edited());
}

TEST_F(Making, AMonsterIsCalledWhatItsMakerTypesEvenForAFriend) {
    start_from("Slime");
    type({Key::one});
    enter("Name", "Sir Blob");
    EXPECT_EQ(kind().name, "sir_blob");
    const std::string title = "끈적 {이} \"2\"";
    enter("Name", title);
    EXPECT_EQ(kind().name, "sir_blob");
    click(place_of("dead"));
    choose({"Spawns", "Two smaller copies of itself"});
    const std::string address = link();
    wait(1);

    go_to_the_gallery();
    wait(1);
    EXPECT_EQ(app->workshop().gallery().chosen().name, title);
    app->handle(platform::PasteEvent{address});
    EXPECT_EQ(view::monster_name(app->art().catalogue, "sir_blob"), title);
    EXPECT_EQ(view::monster_name(app->art().catalogue, "small_sir_blob"), "Small " + title);
    EXPECT_THAT(mistakes(), IsEmpty());
    type({Key::escape, Key::escape});
    EXPECT_EQ(view::monster_name(app->art().catalogue, "sir_blob"), "Sir blob");
}

TEST_F(Making, TheHalvesOutliveTheRestOfTheComboThatSplitThem) {
    start_from("Slime");
    click(place_of("dead"));
    choose({"Spawns", "Two smaller copies of itself"});
    type({Key::space});
    press(Key::right);
    wait(70);
    release(Key::right);
    ASSERT_TRUE(wait_until([&] {
        return glm::distance(bench().room.one_of("my_slime")->position, room().hero().position) < 1.5F;
    }));
    for (int tick = 0; tick < 70; tick += 5) {
        type({Key::j});
        wait(5);
    }
    EXPECT_EQ(living("small_slime"), 2);
}

TEST_F(Making, TheWardenStartsInAnyStateAtAnyHealth) {
    start_from("Warden");
    type({Key::one});
    enter("Starts with health", "30");
    go_to_line("Starts in state");
    while (design().pieces[0].starts_in != "whirl") type({Key::left});
    const sim::Monster& warden = *bench().room.one_of("warden");
    EXPECT_EQ(warden.shown_state(), "whirl");
    EXPECT_EQ(warden.health, warden.max_health * 30 / 100);
}

TEST_F(Making, WallsPlatesAndGatesArePlacedFromTheKeyboard) {
    start_from("Bat");
    type({Key::two, Key::enter});
    choose({"Wall"});
    const sim::Vec wall = bench().tile;
    EXPECT_TRUE(room().plan().is_solid(wall));
    type({Key::down, Key::enter});
    choose({"Gate"});
    type({Key::down, Key::enter});
    choose({"Plate"});
    type({Key::enter});
    choose({"Move it"});
    type({Key::up, Key::enter});
    EXPECT_TRUE(design().find_piece("plate")->at == wall - sim::Vec(0, 1))
        << "it jumps over the gate and the wall";
    type({Key::down, Key::x});
    EXPECT_FALSE(room().plan().is_solid(wall));
    EXPECT_EQ(living("gate") + living("plate"), 2);
}

TEST_F(Making, APuzzleIsMadeCheckedByTheSolverAndSolved) {
    start_from("Slime");
    type({Key::three});
    choose({"Make this a puzzle"});
    const auto verdict = [&] {
        EXPECT_TRUE(wait_until([&] { return bench().judge->verdict() > Judge::Verdict::trying; }));
        return bench().judge->verdict();
    };
    EXPECT_EQ(verdict(), Judge::Verdict::good) << "it begins as a puzzle that has an answer";
    choose({"Won when", "Instead: Get rid of My slime."});
    EXPECT_EQ(verdict(), Judge::Verdict::no_answer);

    click(place_of("burst"));
    choose({"Action", "die"});
    EXPECT_EQ(verdict(), Judge::Verdict::good);
    type({Key::three});
    enter("Title", "죽은 \"척\" \\ #");
    const std::string address = link();
    wait(1);
    EXPECT_THAT(content::workshop::files_in(works().at(0)),
                ElementsAre(testing::Key("puzzles/my_puzzle.tmx"), testing::Key("puzzles/my_puzzle.toml")));

    launch();
    app->handle(platform::PasteEvent{address});
    ASSERT_EQ(bench().mode(), BenchMode::trying);
    const PuzzleRoom& puzzle = *bench().puzzle;
    EXPECT_EQ(puzzle.attempt.puzzle().title, "죽은 \"척\" \\ #");
    EXPECT_EQ(puzzle.charts.words_of({EditKind::actions, {0, 1}}), "chase") << "as the Workshop calls it";
    const auto action = [&](int state) {
        return view::charts::middle_of(puzzle.charts.area_of({EditKind::actions, {0, state}}));
    };
    drag(action(0), action(2));
    type({Key::space});
    EXPECT_TRUE(wait_until([&] { return puzzle.mode() == PuzzleMode::idea; }));
    EXPECT_THAT(app->profile().solved_puzzles(), IsEmpty());
}

TEST_F(Making, TheReadyMadeGoalOfAPlateBringsItsPlate) {
    start_from("Skeleton");
    type({Key::three});
    choose({"Make this a puzzle", "Won when", "Instead: Press the plate."});
    EXPECT_NE(design().find_piece("plate"), nullptr);
    EXPECT_EQ(word_in(*design().puzzle, "win"), "hears(plate)");
    EXPECT_THAT(mistakes(), IsEmpty());
}

TEST_F(Making, TheSolverSaysWhenAPuzzleNeedsNoEditOrFewer) {
    start_from("After you", "puzzles");
    const auto is_judged = [&] { return bench().judge->verdict() > Judge::Verdict::trying; };
    type({Key::three});
    enter("Edits allowed", "2");
    ASSERT_TRUE(wait_until(is_judged));
    EXPECT_EQ(bench().judge->verdict(), Judge::Verdict::too_easy);
    choose({"Won when", "no Barricade here", "The opposite"});
    ASSERT_TRUE(wait_until(is_judged));
    EXPECT_EQ(bench().judge->verdict(), Judge::Verdict::solves_itself);
}

}  // namespace
}  // namespace screens
