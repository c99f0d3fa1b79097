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
        const screens::PuzzleRoom& room = *game.puzzles().room();
        const auto point_at = [&](const view::puzzles::Spot& spot) {
            game.handle(platform::MouseEvent{view::charts::middle_of(room.charts.area_of(spot))});
        };
        for (const view::puzzles::Spot& part : std::vector{room.cursor.choices()}) {
            measure(frames, Key::right);
            for (std::size_t place = 0, places = 1; place < places; ++place) {
                point_at(part);
                tap(Key::enter);
                places = room.cursor.choices().size();
                point_at(room.cursor.choices().at(place));
                room.cursor.edit() ? measure(edits, Key::enter) : tap(Key::enter);
                tap(Key::z);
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
