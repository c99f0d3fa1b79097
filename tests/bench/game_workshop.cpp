#include <cstdlib>

#include <fmt/format.h>

#include "engine/formats/temporary_folder.hpp"
#include "game/screens/application.hpp"
#include "game/view/picture/canvas.hpp"
#include "tests/bench/game_bench.hpp"

namespace bench {

/// From the key that edits the Warden's chart to the frame that shows it, with the work saved to the disk.
void workshop(const content::Assets& assets) {
    using screens::Key;
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    const formats::TemporaryFolder home;
    gfx::Image canvas{view::canvas_width, view::canvas_height};
    screens::Application game{assets, {.user_folder = home.path()}};
    const auto tap = [&](Key key) {
        for (const bool down : {true, false}) game.handle(platform::KeyEvent{key, down});
    };
    const auto show = [&] {
        game.tick();
        game.draw(canvas, 1);
    };
    for (const Key key : {Key::down, Key::down, Key::enter}) tap(key);
    while (game.workshop().gallery().chosen().name != game.art().catalogue.text("monster.warden"))
        tap(Key::right);
    tap(Key::enter);
    const screens::Bench& bench = *game.workshop().bench();

    // Keys for the room to replay.
    tap(Key::space);
    for (int tick = 0; tick < 30 * sim::ticks_per_second && game.workshop().is_fighting(); ++tick) {
        if (tick % 20 == 0) tap(Key::j);
        show();
    }
    if (game.workshop().is_fighting()) tap(Key::escape);

    Samples frames;
    Samples edits;
    for (int arrow = 0; arrow < bench.kind().row_count(); ++arrow) {
        frames.measure(show);
        const gfx::Rect area = bench.chart.area_of({content::puzzles::EditKind::conditions, {0, arrow}});
        game.handle(platform::MouseEvent{view::charts::middle_of(area)});
        for (const Key key : {Key::x, Key::z}) {
            const content::workshop::Design before = bench.design();
            Samples taken = edits;
            taken.measure([&] {
                tap(key);
                show();
            });
            if (bench.design() != before) edits = taken;
        }
    }
    fmt::print("An edit shows in {:.1f} ms, and the slowest of {} in {:.1f} ms: {:.1f} and {:.1f} frames\n",
               edits.percentile(50), edits.count(), edits.most(),
               edits.percentile(50) / frames.percentile(50), edits.most() / frames.percentile(50));
}

}  // namespace bench
