#include <algorithm>
#include <array>
#include <cstdlib>
#include <ctime>

#include <fmt/core.h>

#include "game/screens/application.hpp"

// What going back one tick costs at the end of a room, and what Insight adds to a frame.

namespace {

double median_milliseconds(int rounds, const auto& work) {
    std::vector<double> times;
    for (int round = 0; round < rounds; ++round) {
        const std::clock_t before = std::clock();
        work();
        times.push_back(1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC);
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

void measure(std::string_view name, const std::string& statements, int ticks) {
    const std::string text =
        fmt::format("tellblade 1\nset hero.health 100000\n{}wait {}\n", statements, ticks);
    screens::Application application{content::Assets{TELLBLADE_SOURCE_DIR "/assets"},
                                     {.replay = headless::parse_script(text, "bench.tick")}};
    screens::Inspector& inspector = application.game().play->inspector;
    const auto finish = [&](screens::Control control) {
        inspector.obey(control);
        while (!inspector.is_still()) application.tick();
    };
    finish(screens::Control::to_end);
    const double back = median_milliseconds(5, [&] { finish(screens::Control::step_back); });

    gfx::Image canvas{view::canvas_width, view::canvas_height};
    const auto draw = [&] { application.draw(canvas, 1); };
    const double closed = median_milliseconds(31, draw);
    inspector.obey(screens::Control::toggle_insight);
    const double first = median_milliseconds(1, draw);
    const double open = median_milliseconds(31, draw);
    fmt::print("{}: a step back from tick {} takes {:.0f} ms, {:.0f} times faster than play\n", name, ticks,
               back, ticks * 1000.0 / sim::ticks_per_second / back);
    fmt::print("  a frame takes {:.2f} ms, with Insight {:.2f} ms, and its first {:.0f} ms\n", closed, open,
               first);
}

}  // namespace

int main() {
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    constexpr std::array kinds{"slime", "skeleton", "archer", "bat", "brute", "sentinel"};
    std::string fight;
    for (int number = 0; number < 30; ++number)
        fight += fmt::format("spawn {} {} {}\n", kinds.at(number % kinds.size()), number % 6 * 2 - 5,
                             number / 6 * 2 - 5);
    measure("30 monsters", fight, 3600);
    measure("The Warden", "spawn warden 4 0\n", 3600);
    measure("A horde of 5,000", "horde 5000\n", 300);
}
