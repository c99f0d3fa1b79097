#include <algorithm>
#include <chrono>
#include <exception>
#include <fstream>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include <fsm/panel.hpp>

#include "game.hpp"
#include "picture.hpp"
#include "window.hpp"

namespace shooter {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr const char* save_file = "shooter.save";
constexpr const char* hint = "Shots spread while you are in the air. A charm edits the queen's chart.";

std::string waves_text() {
    std::ostringstream text;
    text << std::ifstream{WAVES_FILE}.rdbuf();
    return text.str();
}

Game first_game(const std::string& text) {
    const Waves::Built built = read_waves(text);
    if (!built) throw std::runtime_error{WAVES_FILE ": " + built.mistake.message};
    return Game{built.chart};
}

class App {
public:
    void play() {
        auto before = std::chrono::steady_clock::now();
        for (Input input; !input.quit; input = window_.read_input()) {
            const auto now = std::chrono::steady_clock::now();
            const Seconds step = std::min<Seconds>(now - std::exchange(before, now), 40ms);
            obey(input);
            since_reading_ += step;
            if (since_reading_ > 250ms) reload_waves();
            if (!paused_) game_.update(playing_ ? input.controls : game_.autopilot(), step);
            show(step);
        }
    }

    /// Of a hero who waits for the swarm to dive, leaps into it, and is stung.
    void take_picture(const std::string& file) {
        constexpr Seconds step = 1.0s / 60;
        constexpr int first_leap = 400;
        constexpr int most_frames = 3600;
        notice_ = hint;
        for (int frame = 0; frame < most_frames && !game_.arena.hero.is_in(hero::State::stunned); ++frame)
            game_.update({.fire = frame > first_leap, .jump = frame > first_leap}, step);
        for (int frames_left = 6; frames_left >= 0; --frames_left) {
            game_.update({.fire = true}, step);
            show(step, frames_left == 0 ? file : "");
        }
    }

private:
    void obey(const Input& input) {
        if (input.any_key && !std::exchange(playing_, true)) notice_ = hint;
        if (input.pause) paused_ = !paused_;
        if (input.save) {
            std::ofstream file{save_file};
            game_.save(file);
            notice_ = (file.flush() ? "Saved to " : "Could not write ") + std::string{save_file};
        }
        if (input.load) {
            std::ifstream file{save_file};
            notice_ = notice_of(game_.load(file));
        }
    }

    /// After a mistake, the old chart runs on.
    void reload_waves() {
        since_reading_ = {};
        if (const std::string text = waves_text(); std::exchange(text_, text) == text) return;
        const Waves::Built built = read_waves(text_);
        if (built) game_.waves.reload(game_.arena, built.chart);
        notice_ = built ? "Read waves.txt again." : "waves.txt, " + built.mistake.message;
    }

    void show(Seconds step, const std::string& picture = {}) {
        window_.begin_frame(static_cast<float>(step.count()));
        draw(game_.arena, paused_ ? "Paused. " + notice_ : notice_);
        const ImVec2 display = ImGui::GetIO().DisplaySize;
        ImGui::SetNextWindowPos({arena_width, 0});
        ImGui::SetNextWindowSize({display.x - arena_width, display.y});
        show_machines();
        window_.end_frame(picture);
    }

    /// No guard of the hero or the queen counts on another, so it is safe to ask them all.
    void show_machines() {
        auto& [world, hero, turrets, drones, queens, swarm, since_tick] = game_.arena;
        fsm::show_panel("hero", hero, world, fsm::Ask::every_part);
        fsm::show_panel("waves", game_.waves, game_.arena);
        for (auto& queen : queens)
            fsm::show_panel("queen", queen.mind, {queen.body, swarm, world}, fsm::Ask::every_part);
        if (swarm.minds.has(0)) fsm::show_panel("first gnat", swarm.minds[0], swarm.gnats[0]);
        for (auto& drone : drones) fsm::show_panel("drone", drone.mind, {drone.body, world});
        for (auto& turret : turrets) fsm::show_panel("turret", turret.mind);  // No actor, so no guards.
    }

    std::string text_ = waves_text();
    Game game_ = first_game(text_);
    Window window_;
    std::string notice_ = "The autopilot is playing. Press a key to take over.";
    Seconds since_reading_{};
    bool playing_ = false;
    bool paused_ = false;
};

}  // namespace
}  // namespace shooter

int main(int count, char** words) try {
    const std::vector<std::string> arguments(words + 1, words + count);
    if (arguments.empty()) {
        shooter::App{}.play();
    } else if (arguments.size() == 2 && arguments[0] == "--picture") {
        shooter::App{}.take_picture(arguments[1]);
    } else {
        std::cerr << "Usage: shooter [--picture FILE.bmp]\n";
        return 2;
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << "shooter: " << error.what() << '\n';
    return 1;
}
