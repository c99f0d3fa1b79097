#include <fmt/format.h>

#include "engine/platform/window.hpp"
#include "game/headless/bot/bot.hpp"
#include "game/sim/hero/hero.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/view/picture/game_view.hpp"
#include "tests/bench/game_bench.hpp"

namespace bench {
namespace {

struct Studio {
    platform::Window window{"Tellblade", {view::canvas_width, view::canvas_height}, gfx::Image{1, 1}};
    gfx::Image canvas{view::canvas_width, view::canvas_height};
    view::Art art;
    view::Preferences preferences;

    /// Frames of the session as `advance` plays it, each beside an empty canvas cleared, scaled and
    /// presented.
    double frame_ratio(std::string_view name, headless::Session& session, int frames, const auto& advance) {
        view::GameView picture{art, preferences};
        Samples full;
        Samples empty;
        for (int frame = 0; frame < frames; ++frame) {
            advance();
            session.tick();
            picture.follow(session.world());
            full.measure([&] {
                picture.draw(canvas, session.world(), 1);
                window.present(canvas);
            });
            empty.measure([&] {
                std::ranges::fill(canvas.pixels(), view::colors::ink);
                window.present(canvas);
            });
        }
        fmt::print("{:<28} {:.2f} ms, empty {:.2f} ms: {:.2f} times\n", name, full.mean(), empty.mean(),
                   full.mean() / empty.mean());
        return full.mean() / empty.mean();
    }
};

void draw_rooms(Studio& studio, const content::Assets& assets) {
    const auto rules = hardy_session(assets, {.mode = sim::Mode::dungeon})->simulation().rules();
    std::vector<double> ratios;
    for (const sim::RoomPlan& room : rules->rooms) {
        const auto session = hardy_session(assets, {.mode = sim::Mode::map, .room = room.id});
        headless::Bot bot{headless::BotStyle::careful, 1};
        ratios.push_back(studio.frame_ratio(room.id, *session, 600, [&] {
            for (const input::Change change : bot.play(session->world())) session->apply(change);
        }));
    }
    std::ranges::sort(ratios);
    fmt::print("rooms: median {:.2f}, worst {:.2f}\n", ratios[ratios.size() / 2], ratios.back());
}

/// Far denser than the swarm ever packs itself, so it is held in place, walking on the spot.
void draw_crowd(Studio& studio, const content::Assets& assets) {
    const auto session = hardy_session(assets, {.mode = sim::Mode::arena, .settings = {{"mite.speed", 0}}});
    sim::Random random{1};
    for (int placed = 0; placed < 2'000; ++placed) {
        session->apply(sim::Spawn{"mite", {{random.between(-9.7F, 9.7F), random.between(-5.3F, 4.5F)}}});
    }
    studio.frame_ratio("2000 monsters in view", *session, 600, [] {});
}

/// Enlarging a frame to fill a screen, beside merely writing one colour to as many pixels.
void scale_to_screens(const gfx::Image& canvas) {
    const gfx::Point from{canvas.width(), canvas.height()};
    for (const gfx::Point size :
         {gfx::Point{1024, 576}, {1365, 768}, {1600, 900}, {2560, 1440}, {3840, 2160}}) {
        platform::Scaler scaler{from, size};
        gfx::Image screen{size.x, size.y};
        Samples scaled;
        Samples cleared;
        for (int frame = 0; frame < 300; ++frame) {
            scaled.measure([&] { scaler.scale(canvas, screen.pixels(), size.x); });
            cleared.measure([&] { std::ranges::fill(screen.pixels(), view::colors::ink); });
        }
        fmt::print("scaled to {}x{}: {:.2f} ms, cleared {:.2f} ms: {:.2f} times\n", size.x, size.y,
                   scaled.mean(), cleared.mean(), scaled.mean() / cleared.mean());
    }
}

}  // namespace

void drawing(const content::Assets& assets) {
    Studio studio{.art = view::Art{assets}};
    draw_rooms(studio, assets);
    draw_crowd(studio, assets);
    scale_to_screens(studio.canvas);
}

}  // namespace bench
