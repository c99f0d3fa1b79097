#include <utility>

#include <fmt/format.h>
#include <malloc.h>

#include "game/headless/bot/bot.hpp"
#include "game/view/picture/game_view.hpp"
#include "tests/bench/game_bench.hpp"
#include "tests/unit/heap_meter.hpp"

namespace bench {
namespace {

double heap_mebibytes() {
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
}

/// An hour of the bot's play, with the picture following, and a fresh game whenever one ends.
void play_an_hour(const content::Assets& assets, sim::RoomStart start) {
    constexpr int ticks_per_minute = sim::ticks_per_second * 60;
    const view::Art art{assets};
    const view::Preferences preferences;
    view::GameView picture{art, preferences};
    gfx::Image canvas{view::canvas_width, view::canvas_height};
    headless::Bot bot{
        start.mode == sim::Mode::dungeon ? headless::BotStyle::careful : headless::BotStyle::masher, 1};
    auto session = hardy_session(assets, start);

    int allocating_ticks = 0;
    double peak = 0;
    fmt::print("{}: peak heap in each ten minutes, MiB:", fsm::name_of(start.mode));
    for (int tick = 1; tick <= 60 * ticks_per_minute; ++tick) {
        if (session->simulation().result() != sim::Result::undecided) {
            ++start.seed;
            session = hardy_session(assets, start);
        }
        for (const input::Change change : bot.play(session->world())) session->apply(change);
        const HeapMeter meter;
        session->tick();
        picture.follow(session->world());
        allocating_ticks += meter.bytes() > 0 ? 1 : 0;
        if (tick % sim::ticks_per_second != 0) continue;
        picture.draw(canvas, session->world(), 1);
        peak = std::max(peak, heap_mebibytes());
        if (tick % (10 * ticks_per_minute) == 0) fmt::print(" {:.1f}", std::exchange(peak, 0));
    }
    fmt::print("; {} of {} ticks allocated; {} slain\n", allocating_ticks, 60 * ticks_per_minute,
               session->world().tally().kills);
}

}  // namespace

void memory(const content::Assets& assets) {
    play_an_hour(assets, {.mode = sim::Mode::dungeon});
    play_an_hour(assets, {.mode = sim::Mode::survival, .horde_size = 1'000});
}

}  // namespace bench
