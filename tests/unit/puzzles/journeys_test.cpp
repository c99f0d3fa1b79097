// A player in the puzzles, from the title on.
#include "game/screens/storage/solved_puzzles.hpp"
#include "tests/unit/platform/virtual_pad.hpp"
#include "tests/unit/puzzles/solving.hpp"
#include "tests/unit/screens/disk.hpp"

namespace screens {
namespace {

using platform::MouseAction;

class Puzzles : public Player, protected test::Solving {
protected:
    Puzzles() : Solving{app} {}

    void go_to_the_map() {
        launch();
        type({Key::down, Key::enter});
        ASSERT_EQ(app->screen(), Screen::chapters);
    }

    void go_into(std::string_view name) {
        open({.puzzle = content::puzzles::find_puzzle(test::shipped_assets(), name)});
        ASSERT_EQ(app->screen(), Screen::puzzle);
    }

    [[nodiscard]] std::string chosen() const { return app->puzzles().map().chosen()->name; }
    [[nodiscard]] SolvedPuzzles stored() const {
        return parse_solved_puzzles(text_of("home/puzzles.toml"), "");
    }
};

TEST_F(Puzzles, AllAreSolvedInTurnWithTheKeyboardAndStaySolved) {
    go_to_the_map();
    type({Key::enter});
    for (std::size_t solved = 1; solved <= test::puzzle_names().size(); ++solved) {
        ASSERT_EQ(app->screen(), Screen::puzzle);
        SCOPED_TRACE(room().attempt.puzzle().name);
        ASSERT_FALSE(room().attempt.will_solve());
        make_the_answer();
        const int foreseen = room().attempt.future().last_tick;
        type({Key::space});
        ASSERT_TRUE(wait_until([&] { return headless::is_decided(room().attempt.world()); }));
        EXPECT_EQ(room().attempt.world().now(), foreseen);
        ASSERT_TRUE(wait_until([&] { return room().mode() == PuzzleMode::idea; }));
        ASSERT_EQ(stored().size(), solved);
        type({Key::enter});
    }
    EXPECT_EQ(app->screen(), Screen::chapters);
    end_as_by_a_kill(app, scratch / "home");
    go_to_the_map();
    EXPECT_EQ(app->profile().solved_puzzles().size(), test::puzzle_names().size());
    type({Key::escape, Key::up, Key::enter});
    EXPECT_EQ(app->screen(), Screen::playing);
}

TEST_F(Puzzles, ThreeAreOpenAndAWinOpensOneMore) {
    go_to_the_map();
    type({Key::right, Key::right, Key::right, Key::enter});
    EXPECT_EQ(app->screen(), Screen::chapters);
    const std::string fourth = chosen();
    type({Key::left, Key::enter});
    win();
    go_to_the_map();
    type({Key::right, Key::right, Key::right, Key::enter});
    ASSERT_EQ(app->screen(), Screen::puzzle);
    EXPECT_EQ(room().attempt.puzzle().name, fourth);
}

TEST_F(Puzzles, AFailureWinsNothingAndUndoTakesBackAnyNumberOfEdits) {
    go_into("after_you");
    const std::string start = room().attempt.board().key();
    type({Key::space});
    ASSERT_TRUE(wait_until([&] { return room().mode() == PuzzleMode::choosing; }));
    EXPECT_FALSE(exists(scratch / "home/puzzles.toml"));
    constexpr int edits = 150;
    for (int edit = 0; edit < edits; ++edit) type({Key::enter, Key::right, Key::enter});
    EXPECT_EQ(room().attempt.board().edits().size(), edits);
    EXPECT_EQ(room().attempt.world().now(), 0);
    for (int edit = 0; edit < edits + 1; ++edit) type({Key::z});
    EXPECT_EQ(room().attempt.board().key(), start);
    win();
}

TEST_F(Puzzles, AWinWithTooManyEditsDoesNotCount) {
    go_into("after_you");
    make_the_answer();
    make(content::puzzles::parse_edit(room().attempt.board(), "actions brute.sleep brute.slam"));
    ASSERT_TRUE(room().attempt.future().is_won());
    type({Key::space});
    ASSERT_TRUE(wait_until([&] { return room().mode() != PuzzleMode::playing; }));
    EXPECT_EQ(room().mode(), PuzzleMode::choosing);
    EXPECT_TRUE(app->profile().solved_puzzles().empty());
}

TEST_F(Puzzles, ScrubbingBackShowsWhatGoingForwardShowed) {
    go_into("loaded_dice");
    std::vector<std::uint64_t> hashes;
    for (int step = 0; step < 6; ++step) {
        hashes.push_back(room().attempt.world().hash());
        type({Key::period});
    }
    for (; !hashes.empty(); hashes.pop_back()) {
        EXPECT_NE(room().attempt.world().hash(), hashes.back());
        type({Key::comma});
        EXPECT_EQ(room().attempt.world().hash(), hashes.back());
    }
}

TEST_F(Puzzles, HintsComeInTwoStepsAndTheCodeOnlyAfterAWin) {
    go_into("after_you");
    for (const int shown : {1, 2, 0}) {
        type({Key::h, Key::c});
        EXPECT_EQ(room().hint_number(), shown);
    }
    win();
    type({Key::c});
    EXPECT_THAT(room().code->listing().text, testing::HasSubstr(R"({ from = "march", to = "slam")"));
    type({Key::right});
    EXPECT_THAT(room().code->listing().text, testing::HasSubstr("from(State::march).to(State::slam)"));
    type({Key::escape, Key::escape, Key::escape});
    EXPECT_EQ(app->screen(), Screen::title);
}

TEST_F(Puzzles, TheNoteLeavesWithTheFirstMoveAndComesBackAfterTheHints) {
    go_into("after_you");
    EXPECT_EQ(room().remarks.current(), PuzzleRemark::note);
    type({Key::right});
    EXPECT_EQ(room().remarks.current(), PuzzleRemark::nothing);
    type({Key::h, Key::left});
    EXPECT_EQ(room().hint_number(), 1);
    type({Key::h, Key::h});
    EXPECT_EQ(room().remarks.current(), PuzzleRemark::note);
    type({Key::h});
    win();
    EXPECT_EQ(room().remarks.current(), PuzzleRemark::nothing);
}

TEST_F(Puzzles, ANewArrowLeavesTheOthersAloneAndUndoPutsAllBackInPlace) {
    go_into("lamplighter");
    const auto places = [&](content::puzzles::EditKind kind) {
        std::vector<gfx::Point> middles(5);
        for (int number = 0; gfx::Point & middle : middles)
            middle = view::charts::middle_of(room().charts.area_of({kind, {0, number++}}));
        return middles;
    };
    const auto before = places(content::puzzles::EditKind::conditions);
    make_the_answer();
    const auto after = places(content::puzzles::EditKind::conditions);
    EXPECT_NE(after[0], before[0]);
    EXPECT_EQ(after[1], before[1]) << "that arrow was not touched";
    type({Key::z, Key::z});
    EXPECT_EQ(places(content::puzzles::EditKind::conditions), before);
}

TEST_F(Puzzles, AShotIsForeseenToEndInWhatItHits) {
    go_into("just_the_one");
    const view::puzzles::Future& future = room().attempt.future();
    ASSERT_EQ(future.blows.size(), 2);
    ASSERT_EQ(future.wounds.size(), 2);
    for (const std::size_t shot : {0, 1}) {
        const sim::Area& lane = future.blows[shot].area;
        EXPECT_LT(glm::distance(lane.origin + lane.aim * lane.reach, future.wounds[shot].place), 0.7F);
        EXPECT_EQ(future.wounds[shot].is_fatal, shot == 0) << "the barricade breaks, and the hero lives";
    }
}

TEST_F(Puzzles, AreSolvedWithTheMouse) {
    go_into("fetch");
    const auto click = [&](gfx::Point at) {
        draw();
        app->handle(platform::MouseEvent{at, MouseAction::click});
    };
    for (const content::puzzles::Edit& edit : test::answer_to(room().attempt.puzzle())) {
        for (const Spot& spot : spots_of(edit)) click(view::charts::middle_of(room().charts.area_of(spot)));
    }
    EXPECT_TRUE(room().attempt.will_solve());
    click(PuzzleRoom::timeline_area.corner() + gfx::Point{100, 4});
    EXPECT_GT(room().attempt.world().now(), 0);
    click({view::canvas_width / 2 - 20, view::canvas_height - 8});  // Play
    EXPECT_TRUE(wait_until([&] { return room().mode() == PuzzleMode::idea; }));
}

TEST_F(Puzzles, AreSolvedWithAPad) {
    go_to_the_map();
    const std::unique_ptr<platform::Window> window = unseen_window();
    VirtualPad pad;
    const auto tap = [&](std::initializer_list<SDL_GameControllerButton> buttons) {
        for (const SDL_GameControllerButton button : buttons) {
            for (const bool down : {false, true, false}) {
                pad.set(button, down);
                for (int batch = 0; batch < 2; ++batch) {
                    while (const auto event = window->next_event()) app->handle(*event);
                }
            }
        }
    };
    constexpr auto pick = SDL_CONTROLLER_BUTTON_A;
    constexpr auto right = SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
    tap({pick, pick, right, pick, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, pick, right, right, pick,
         SDL_CONTROLLER_BUTTON_X});
    ASSERT_TRUE(wait_until([&] { return room().mode() == PuzzleMode::idea; }));
    tap({SDL_CONTROLLER_BUTTON_Y});
    EXPECT_EQ(room().mode(), PuzzleMode::code);
}

TEST_F(Puzzles, ProgressKeepsOneThatIsNotInstalledAndWhatASecondGameSolved) {
    scratch.write("home/puzzles.toml", solved_puzzles_text({"from_a_mod"}));
    go_into("after_you");
    scratch.write("home/puzzles.toml", solved_puzzles_text({"from_a_mod", "fetch"}));
    win();
    EXPECT_EQ(stored(), (SolvedPuzzles{"after_you", "fetch", "from_a_mod"}));
}

TEST_F(Puzzles, DamagedProgressAndThatOfANewerGameAreNeverLost) {
    for (const std::string text : {"solved = [\"fetch\", \"cold_f", "version = 99\nsolved = [\"fetch\"]\n"}) {
        scratch.write("home/puzzles.toml", text);
        go_into("after_you");
        win();
        app.reset();
        EXPECT_THAT(files_in(scratch / "home"), testing::Contains(testing::Pair(testing::_, text)));
    }
}

TEST_F(Puzzles, AWinOnAFullDiskLosesNoEarlierOne) {
    scratch.write("home/puzzles.toml", solved_puzzles_text({"fetch"}));
    go_into("after_you");
    {
        const FullDisk full;
        win();
    }
    EXPECT_TRUE(stored().contains("fetch"));
    type({Key::enter});
    win();
    EXPECT_EQ(stored(), (SolvedPuzzles{"after_you", "cold_feet", "fetch"}));
}

TEST_F(Puzzles, ABrokenOneIsLeftOffTheMapAndTheOthersStillPlay) {
    scratch.write("assets/puzzles/bad.toml", "edits = [");
    scratch.write("assets/puzzles/no_map.toml", "must_last = true\n[actors.toad]\nstates = { stand = {} }");
    go_to_the_map();
    go_down(5);
    type({Key::enter});
    EXPECT_EQ(chosen(), "no_map");
    EXPECT_EQ(app->screen(), Screen::chapters);
    type({Key::up, Key::up, Key::up, Key::up, Key::up, Key::enter});
    win();
}

}  // namespace
}  // namespace screens
