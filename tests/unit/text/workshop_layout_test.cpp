#include "tests/unit/text/layout_fixture.hpp"

namespace screens {
namespace {

TEST_P(TextLayout, Workshop) {
    if (preferences.large_text) return;  // It has one size of text.
    launch();
    load_the_rest();
    choose_line("title.workshop");
    type({Key::enter});
    const Bench& bench = *app->workshop().bench();
    expect_screen_to_fit("bench", Screen::bench);

    // Each tool's sheet, and whatever each of its lines opens.
    for (const Key tool : {Key::enter, Key::one, Key::two, Key::three, Key::four, Key::h}) {
        for (int line = 0, lines = 1; line < lines; ++line) {
            type({tool});
            const std::string name = fmt::format("bench_{}_{:02}", platform::stored_name(tool), line);
            if (bench.mode() == BenchMode::in_panel)
                lines = static_cast<int>(bench.panel.sheet().lines.size());
            go_down(line);
            expect_screen_to_fit(name, Screen::bench);
            type({Key::enter});
            while (app->notices().any_fading()) wait(30);
            expect_screen_to_fit(name + "_chosen", Screen::bench);
            while (bench.mode() != BenchMode::choosing) type({Key::escape});
            while (bench.work.is_edited()) type({Key::z});
        }
    }
    type({Key::space});
    expect_screen_to_fit("bench_fight", Screen::bench);
}

}  // namespace
}  // namespace screens
