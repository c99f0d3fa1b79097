#include <algorithm>
#include <cstddef>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
#include <utility>

#include "game.hpp"

// Plays the shooter with no window.
namespace {

using namespace std::chrono_literals;

std::string text_of(std::istream&& stream) {
    std::ostringstream text;
    text << stream.rdbuf();
    return text.str();
}

void count_shots(int rate) {
    shooter::Game game{shooter::read_waves("state calm").chart};
    for (int frame = 0; frame < 60 * rate; ++frame) game.update({.fire = true}, 1.0s / rate);
    std::cout << rate << " Hz: " << game.arena.world.shots_fired << '\n';
}

std::string summary_of(const shooter::Swarm& swarm) {
    double sum = 0;
    for (std::size_t index = 0; index < swarm.gnats.size(); ++index) {
        if (!swarm.minds.has(index)) continue;
        const fsm::View mind = swarm.minds[index].view();
        sum += static_cast<double>(index + 1) *
               (swarm.gnats[index].at.length() + mind.current * 1000 + mind.ticks);
    }
    return std::to_string(swarm.size()) + " gnats " + std::to_string(sum);
}

shooter::Game game_with_a_queen() {
    return shooter::Game{shooter::read_waves("state swarm enter add_queen").chart};
}

std::string swarm_at(int rate) {
    shooter::Game game = game_with_a_queen();
    for (int frame = 0; frame < 8 * rate; ++frame) game.update({}, 1.0s / rate);
    return summary_of(game.arena.swarm) + ", health " + std::to_string(game.arena.world.hero.health);
}

/// The hero waits for a full swarm, casts one charm, and waits again. Each change of the queen is a line.
void tell_of_a_charm() {
    shooter::Game game = game_with_a_queen();
    const shooter::Queen& queen = game.arena.queens.front();
    std::string told;
    bool was_charmed = false;
    for (int frame = 0; frame < 60 * 14; ++frame) {
        was_charmed = was_charmed || !queen.mind.edits().empty();
        const float run = std::clamp((queen.body.at.x - game.arena.world.hero.at.x) / 10, -1.0F, 1.0F);
        game.update({.run = run, .charm = frame > 60 * 5 && !was_charmed}, 1.0s / 60);
        if (queen.mind.view().state_name() == "roam") continue;
        const std::string line =
            std::string{queen.mind.view().state_name()} + (queen.mind.edits().empty() ? "" : " charmed");
        if (std::exchange(told, line) != line)
            std::cout << line << (game.arena.swarm.size() > 200 ? ", many\n" : ", few\n");
    }
}

/// A second press, that long before the hero lands.
bool jumps_again(int frames_early) {
    constexpr int frames_in_the_air = 50;
    shooter::Game game{shooter::read_waves("state calm").chart};
    for (int frame = 0; frame < frames_in_the_air + 10; ++frame)
        game.update({.jump = frame == 0 || frame == frames_in_the_air - frames_early}, 1.0s / 60);
    return game.arena.hero.is_in(shooter::hero::State::rising);
}

/// The step is no whole number of ticks, so that a save has a part of one to keep.
void step(shooter::Game& game) { game.update(game.autopilot(), 1.0s / 50); }

bool has_a_barred_drone(const shooter::Arena& arena) {
    return std::ranges::any_of(
        arena.drones, [](const auto& drone) { return drone.mind.is_barred(shooter::drone::State::ram); });
}

/// Suspended regions, a barred state, and shots in the air.
bool is_busy(const shooter::Arena& arena) {
    return arena.hero.is_in(shooter::hero::State::stunned) && !arena.world.shots.empty() &&
           has_a_barred_drone(arena);
}

/// An edited queen, and a crowd that members have left.
bool is_charmed(const shooter::Arena& arena) {
    bool has_a_gap = false;
    for (std::size_t index = 1; index < arena.swarm.gnats.size(); ++index)
        has_a_gap = has_a_gap || (arena.swarm.minds.has(index) && !arena.swarm.minds.has(index - 1));
    return !arena.queens.empty() && !arena.queens[0].mind.edits().empty() && arena.swarm.size() > 100 &&
           has_a_gap;
}

bool play_until(shooter::Game& game, bool (*is_there)(const shooter::Arena&)) {
    for (int frame = 0; frame < 60 * 600 && !is_there(game.arena); ++frame) step(game);
    return is_there(game.arena);
}

/// A line for each frame. It does not rest on `save`, which could leave out on both sides what it forgets.
void trace(shooter::Game& game) {
    const auto write = [](const shooter::Body& body, const fsm::View& mind) {
        std::cout << body.at.x << ' ' << body.at.y << ' ' << body.health << ' ' << mind.active.bits() << ' '
                  << mind.barred.bits() << ' ' << mind.elapsed.count() << ", ";
    };
    for (int frame = 0; frame < 600; ++frame) {
        step(game);
        const auto& [world, hero, turrets, drones, queens, swarm, since_tick] = game.arena;
        write(world.hero, hero.view());
        for (const auto& turret : turrets) write(turret.body, turret.mind.view());
        for (const auto& drone : drones) write(drone.body, drone.mind.view());
        for (const auto& queen : queens) {
            write(queen.body, queen.mind.view());
            std::cout << queen.mind.edits().size() << " edits, ";
        }
        std::cout << summary_of(swarm) << ", ";
        std::cout << game.waves.view().path() << ' ' << world.shots.size() << ' ' << world.shots_fired << ' '
                  << world.score << '\n';
    }
}

}  // namespace

int main(int count, char** words) {
    const std::string verb = count > 1 ? words[1] : "";
    const std::string detail = count > 2 ? words[2] : "";
    const bool has_other_waves = verb == "notice";
    shooter::Game game{
        shooter::read_waves(has_other_waves ? detail : text_of(std::ifstream{WAVES_FILE})).chart};
    if (verb == "gun") {
        for (const int rate : {30, 60, 240}) count_shots(rate);
    } else if (verb == "swarm") {
        std::cout << swarm_at(std::stoi(detail)) << '\n';
    } else if (verb == "charm") {
        tell_of_a_charm();
    } else if (verb == "jump") {
        for (const int early : {5, 15})
            std::cout << early << (jumps_again(early) ? " jumps\n" : " does not\n");
    } else if (verb == "read") {
        std::cout << shooter::read_waves(text_of(std::istream{std::cin.rdbuf()})).mistake.message << '\n';
    } else if (verb == "notice") {
        std::cout << shooter::notice_of(game.load(std::cin)) << '\n';
        step(game);
        std::cout << game.waves.view().path() << ", " << game.arena.queens.size() << " queen\n";
    } else if (verb == "load" ? !game.load(std::cin)
                              : !play_until(game, detail == "charmed" ? is_charmed : is_busy)) {
        std::cout << "refused\n";
    } else if (verb == "save") {
        game.save(std::cout);
    } else {
        trace(game);
    }
}
