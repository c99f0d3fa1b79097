#pragma once

#include <fmt/core.h>

#include "engine/formats/text_file.hpp"
#include "game/screens/application.hpp"
#include "game/sim/hero/hero.hpp"
#include "tests/unit/formats/scratch.hpp"

namespace screens {

/// Plays the whole game with no window. Its first room has only a door, and its last only a slime.
class Player : public testing::Test {
protected:
    Player() {
        setenv("SDL_AUDIODRIVER", "dummy", 1);
        write_room("teaching", "teaching", R"(<object type="door" x="128" y="0"/>)");
        write_room(
            "warden", "boss",
            R"(<object type="spawn" x="128" y="130"><properties><property name="kind" value="slime"/></properties></object>)");
    }

    void write_room(std::string_view name, std::string_view role, std::string_view objects) {
        scratch.write(
            fmt::format("assets/rooms/{}.tmx", name),
            fmt::format(R"(<map orientation="orthogonal" width="8" height="6" tilewidth="32" tileheight="32">
            <properties><property name="role" value="{}"/></properties>
            <objectgroup><object type="hero" x="128" y="96"/>{}</objectgroup></map>)",
                        role, objects));
    }

    /// Quits first, if the game is running.
    void launch(std::optional<sim::RoomStart> straight_into = {}) {
        app.reset();
        // Given a seed, the title offers a new run before the saved one.
        const auto seed = exists(scratch / "home/run.toml") ? std::nullopt : std::optional<std::uint64_t>{7};
        app.emplace(
            content::Assets{TELLBLADE_SOURCE_DIR "/assets", scratch / "assets"},
            Launch{.straight_into = std::move(straight_into), .seed = seed, .user_folder = scratch / "home"});
    }
    void launch_arena() { launch(sim::RoomStart{}); }

    void press(Key key) { app->handle(platform::KeyEvent{key, true}); }
    void release(Key key) { app->handle(platform::KeyEvent{key, false}); }

    void type(std::initializer_list<Key> keys) {
        for (const Key key : keys) {
            press(key);
            release(key);
        }
    }

    void go_down(int lines) {
        for (; lines > 0; --lines) type({Key::down});
    }

    void wait(int ticks) {
        for (; ticks > 0; --ticks) app->tick();
    }

    [[nodiscard]] bool wait_until(const auto& holds) {
        for (int ticks = 0; ticks < 1000 && !holds(); ++ticks) app->tick();
        return holds();
    }

    /// How many such events that many ticks raise.
    int count(sim::EventType type, int ticks) {
        int total = 0;
        for (; ticks > 0; --ticks) {
            app->tick();
            total += static_cast<int>(std::ranges::count(world().events(), type, &sim::Event::type));
        }
        return total;
    }

    [[nodiscard]] const Game& game() const { return app->game(); }
    [[nodiscard]] const sim::World& world() const { return game().world(); }
    [[nodiscard]] const sim::Hero& hero() const { return world().hero(); }

    Scratch scratch;
    std::optional<Application> app;
};

}  // namespace screens
