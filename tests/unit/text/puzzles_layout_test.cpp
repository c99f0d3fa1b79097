#include "tests/unit/puzzles/solving.hpp"
#include "tests/unit/text/layout_fixture.hpp"

namespace screens {
namespace {

TEST_P(TextLayout, Puzzles) {
    test::Solving solving{app};
    launch();
    type({Key::down, Key::enter});
    for (std::size_t count = test::puzzle_names().size(); count > 0; --count) {
        const std::string name = "puzzle_" + app->puzzles().map().chosen()->name;
        expect_screen_to_fit(name + "_map", Screen::chapters);
        type({Key::enter});
        EXPECT_TRUE(solving.room().charts.is_clear()) << name;
        for (const char* step : {"", "_hint1", "_hint2"}) {
            expect_screen_to_fit(name + step, Screen::puzzle);
            type({Key::h});
        }
        solving.make_the_answer();
        EXPECT_TRUE(solving.room().charts.is_clear()) << name << ", solved";
        expect_screen_to_fit(name + "_answer", Screen::puzzle);
        type({Key::space});
        ASSERT_TRUE(wait_until([&] { return solving.room().mode() == PuzzleMode::idea; }));
        wait(20);
        expect_screen_to_fit(name + "_idea", Screen::puzzle);
        type({Key::c});
        expect_screen_to_fit(name + "_code", Screen::puzzle);
        type({Key::escape, Key::escape, Key::right});
    }
}

}  // namespace
}  // namespace screens
