#include <cstdlib>

#include <fmt/format.h>

#include "game/content/puzzles/puzzle_files.hpp"
#include "game/screens/application.hpp"
#include "game/view/picture/canvas.hpp"
#include "tests/bench/game_bench.hpp"

namespace bench {

/// From the key that makes an edit to the frame that shows its future, beside an ordinary frame.
void puzzles(const content::Assets& assets) {
    using screens::Key;
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    gfx::Image canvas{view::canvas_width, view::canvas_height};
    Samples frames;
    Samples edits;
    Samples openings;
    for (const std::filesystem::path& file : content::puzzles::puzzle_files(assets)) {
        screens::Application game{assets, {.puzzle = file}};
        const auto tap = [&](Key key) {
            for (const bool down : {true, false}) game.handle(platform::KeyEvent{key, down});
        };
        const auto measure = [&](Samples& samples, Key key) {
            samples.measure([&] {
                tap(key);
                game.draw(canvas, 1);
            });
        };
        game.draw(canvas, 1);
        // Each part is picked up, and put in each place where it may go.
        for (std::size_t part = game.puzzles().room()->cursor.choices().size(); part > 0; --part) {
            measure(frames, Key::right);
            for (std::size_t step = 1, places = 2; step < places; ++step) {
                const auto spot = game.puzzles().room()->cursor.spot();
                tap(Key::enter);
                places = game.puzzles().room()->cursor.choices().size();
                for (std::size_t moved = 0; moved < step; ++moved) tap(Key::right);
                measure(edits, Key::enter);
                tap(Key::z);
                while (game.puzzles().room()->cursor.spot() != spot) tap(Key::right);
            }
        }
        tap(Key::escape);
        if (game.puzzles().map().may_enter()) measure(openings, Key::enter);
    }
    fmt::print(
        "An edit shows its future in {:.1f} ms, and the slowest of {} in {:.1f} ms: {:.1f} and {:.1f} "
        "frames\n",
        edits.percentile(50), edits.count(), edits.most(), edits.percentile(50) / frames.percentile(50),
        edits.most() / frames.percentile(50));
    fmt::print("A room opens in {:.0f} ms\n", openings.percentile(50));
}

}  // namespace bench
