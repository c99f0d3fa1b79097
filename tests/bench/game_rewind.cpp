#include <array>
#include <cstdlib>

#include <fmt/format.h>

#include "game/headless/runner.hpp"
#include "game/screens/application.hpp"
#include "tests/bench/game_bench.hpp"
#include "tests/unit/game_files.hpp"

namespace bench {
namespace {

/// What going back one tick costs at the end of a script, beside running all of it again.
void step_back(const content::Assets& assets, std::string_view name, std::string_view statements, int ticks) {
    const std::string text =
        fmt::format("tellblade 1\nset hero.health 100000\n{}wait {}\n", statements, ticks);
    const headless::Script script = headless::parse_script(text, "bench.tick", test::roster());
    screens::Application application{assets, {.replay = script}};
    screens::Inspector& inspector = application.play_screen().inspector();
    const auto finish = [&](screens::Control control) {
        inspector.execute(control);
        while (!inspector.is_still()) application.tick();
    };
    finish(screens::Control::to_end);
    Samples costs;
    for (int round = 0; round < 5; ++round) costs.measure([&] { finish(screens::Control::step_back); });
    headless::Session session{content::load_rules(assets, script.start), script.start};
    Samples whole;
    whole.measure([&] { headless::Runner{script, session}.run(); });
    fmt::print("{}: a step back from tick {} takes {:.0f} ms, {:.3f} of running it all again\n", name, ticks,
               costs.percentile(50), costs.percentile(50) / whole.mean());
}

}  // namespace

void rewinding(const content::Assets& assets) {
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    constexpr std::array kinds{"slime", "skeleton", "archer", "bat", "brute", "sentinel"};
    std::string fight;
    for (int number = 0; number < 30; ++number)
        fight += fmt::format("spawn {} {} {}\n", kinds.at(number % kinds.size()), number % 6 * 2 - 5,
                             number / 6 * 2 - 5);
    step_back(assets, "30 monsters", fight, 3600);
    step_back(assets, "The Warden", "spawn warden 4 0\n", 3600);
    step_back(assets, "A horde of 5,000", "horde 5000\n", 300);
    // He stands still, so the swarm is as large as it can be, and each offer of cards runs out.
    step_back(assets, "Ten minutes of Horde", "survive 0\n", 36'000);
}

}  // namespace bench
