#pragma once

#include <optional>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "engine/formats/text_file.hpp"
#include "game/content/rules_files.hpp"
#include "game/screens/application.hpp"
#include "tests/unit/formats/scratch.hpp"
#include "tests/unit/game_files.hpp"

namespace screens {

inline const content::Assets& built_in_assets() {
    static const content::Assets assets{TELLBLADE_TEST_ASSETS};
    return assets;
}

/// Runs a script as `tellblade run` does, and gives its ticks and its last hash.
inline std::pair<int, std::uint64_t> run_headless(const std::filesystem::path& file) {
    const headless::Script script = headless::read_script(file, test::roster());
    headless::Session session{content::load_rules(built_in_assets(), script.start), script.start};
    headless::Runner{script, session}.run();
    return {session.ticks(), session.world().hash()};
}

/// Someone at the keys of a game with no window.
class Sitting : public testing::Test {
protected:
    static constexpr Key pause = function_key(5);
    static constexpr Key back = function_key(6);
    static constexpr Key forward = function_key(7);
    static constexpr Key save = function_key(10);

    Sitting() { setenv("SDL_AUDIODRIVER", "dummy", 1); }

    void open(Launch launch) {
        launch.user_folder = scratch / "user";
        application.emplace(built_in_assets(), std::move(launch));
    }

    void open_fight() {
        open({.straight_into = sim::RoomStart{.mode = sim::Mode::map,
                                              .room = TELLBLADE_SOURCE_DIR "/assets/rooms/warden.tmx"}});
    }

    void watch(std::string_view statements) {
        open(
            {.replay = headless::read_script(
                 scratch.write("watched.tick", fmt::format("tellblade 1\n{}", statements)), test::roster())});
    }

    void hold(Key key, bool down = true) { application->handle(platform::KeyEvent{key, down}); }

    void tap(Key key) {
        hold(key);
        hold(key, false);
    }

    void wait(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) application->tick();
    }

    void settle() {
        while (time() == Time::seeking) application->tick();
    }

    void go_to(int tick) {
        inspector().go_to(tick);
        settle();
    }

    /// Walks, swings and dashes, the same way each time. Gives the hash after each tick.
    std::vector<std::uint64_t> fight(int ticks) {
        std::vector<std::uint64_t> hashes;
        for (int tick = 0; tick < ticks; ++tick) {
            if (tick % 25 == 0) hold(Key::up, tick % 50 == 0);
            if (tick % 17 == 3) tap(Key::space);
            if (tick % 70 == 40) tap(Key::left_shift);
            wait(1);
            hashes.push_back(hash());
        }
        return hashes;
    }

    void draw() { application->draw(canvas, 1); }

    [[nodiscard]] Play& play() const { return application->play_screen().play(); }
    [[nodiscard]] Inspector& inspector() const { return application->play_screen().inspector(); }
    [[nodiscard]] Time time() const { return inspector().time(); }
    [[nodiscard]] int now() const { return play().game().now(); }
    [[nodiscard]] std::uint64_t hash() const { return play().world().hash(); }
    [[nodiscard]] std::pair<int, std::uint64_t> moment() const { return {now(), hash()}; }
    [[nodiscard]] std::filesystem::path recording() const {
        return scratch / "user/recordings/game-0001.tick";
    }

    Scratch scratch;
    gfx::Image canvas{view::canvas_width, view::canvas_height};
    std::optional<Application> application;
};

}  // namespace screens
