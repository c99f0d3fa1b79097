#include <string_view>

#include <fmt/format.h>

#include "engine/input/held_keys.hpp"
#include "game/content/rules_files.hpp"
#include "game/sim/hero/hero.hpp"
#include "tests/bench/game_bench.hpp"

namespace bench {

std::unique_ptr<headless::Session> hardy_session(const content::Assets& assets, sim::RoomStart start) {
    start.settings["hero.health"] = 100'000;
    return std::make_unique<headless::Session>(content::load_rules(assets, start), start);
}

void steer_round(headless::Session& session) {
    using enum input::Action;
    constexpr int side_ticks = 38;
    const sim::Vec heading =
        input::unit_vector(static_cast<sim::Direction>(session.ticks() / side_ticks % 8));
    for (const input::Action key : {left, right, up, down}) {
        const bool wanted = glm::dot(sim::Vec{input::step_of(key)}, heading) > 0;
        if (wanted != session.world().hero().controls.held.has(key))
            session.apply(input::Change{key, wanted ? input::Edge::tilt : input::Edge::release});
    }
}

}  // namespace bench

int main(int argc, char** argv) {
    const content::Assets assets{TELLBLADE_SOURCE_DIR "/assets"};
    const std::string_view name = argc == 2 ? argv[1] : "";
    const auto run = name == "horde"       ? bench::horde
                     : name == "drawing"   ? bench::drawing
                     : name == "memory"    ? bench::memory
                     : name == "rewinding" ? bench::rewinding
                     : name == "puzzles"   ? bench::puzzles
                     : name == "workshop"  ? bench::workshop
                                           : nullptr;
    if (run == nullptr) {
        fmt::print(stderr, "usage: game_bench horde|drawing|memory|rewinding|puzzles|workshop\n");
        return 2;
    }
    run(assets);
}
