#pragma once

#include <fmt/format.h>

#include "engine/formats/text_file.hpp"
#include "game/screens/application.hpp"
#include "game/sim/dungeon/encounter.hpp"
#include "game/sim/hero/hero.hpp"
#include "game/sim/scene/event.hpp"
#include "game/view/picture/canvas.hpp"
#include "tests/unit/formats/scratch.hpp"

namespace screens {

/// Plays the whole game with no window. Its first room has only a door, and its last only a slime.
class Player : public testing::Test {
protected:
    Player() {
        setenv("SDL_AUDIODRIVER", "dummy", 1);
        // The game's own rooms are changed in a copy, since an overlay's would set no record.
        const std::filesystem::path source = TELLBLADE_TEST_ASSETS;
        for (const char* folder : {"built_in", "assets"}) create_directory(scratch / folder);
        for (const char* shared : {"sounds", "sprites", "text", "tuning", "monsters", "puzzles", "workshop",
                                   "examples", "floors.toml", "waves.toml", "effects.toml"})
            create_directory_symlink(source / shared, scratch / "built_in" / shared);
        for (const char* copied : {"rooms", "tiles"})
            copy(source / copied, scratch / "built_in" / copied, std::filesystem::copy_options::recursive);
        write_room("teaching", "teaching", R"(<object type="door" x="128" y="0"/>)");
        write_room(
            "warden", "boss",
            R"(<object type="spawn" x="128" y="130"><properties><property name="kind" value="slime"/></properties></object>)");
    }

    void write_room(std::string_view name, std::string_view role, std::string_view objects) {
        scratch.write(
            fmt::format("built_in/rooms/{}.tmx", name),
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
        open({.straight_into = std::move(straight_into), .seed = seed});
    }

    void open(Launch how) {
        app.reset();
        how.user_folder = scratch / "home";
        app.emplace(content::Assets{scratch / "built_in", scratch / "assets"}, std::move(how));
    }

    void load_the_rest() {
        while (!app->load_the_rest()) continue;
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

    /// From a pause, through any countdown.
    void resume() {
        type({Key::escape});
        while (app->screen() == Screen::countdown) app->tick();
    }

    /// What the menu says of the line under the cursor.
    [[nodiscard]] std::string help() { return app->menu().at(app->menus().cursor()).help; }

    void go_down(int lines) {
        for (; lines > 0; --lines) type({Key::down});
    }

    /// The line of the menu whose label is the text with that key.
    void choose_line(std::string_view key) {
        const Menu menu = app->menu();
        const auto line =
            std::ranges::find(menu, app->art().catalogue.text(key), &MenuItem::label) - menu.begin();
        ASSERT_LT(line, std::ssize(menu)) << key;
        go_down(static_cast<int>((line - app->menus().cursor() + std::ssize(menu)) % std::ssize(menu)));
        type({Key::enter});
    }

    void wait(int ticks) {
        for (; ticks > 0; --ticks) app->tick();
    }

    [[nodiscard]] bool wait_until(const auto& holds) {
        for (int ticks = 0; ticks < 3000 && !holds(); ++ticks) app->tick();
        return holds();
    }

    /// How many such events that many ticks raise.
    int count(std::string_view type, int ticks) {
        int total = 0;
        for (; ticks > 0; --ticks) {
            app->tick();
            total += static_cast<int>(std::ranges::count(world().events(), type, &sim::Event::type));
        }
        return total;
    }

    /// With no key left down.
    void walk_through_the_door() {
        press(Key::up);
        ASSERT_TRUE(wait_until([&] { return world().encounter().exit_taken.has_value(); }));
        release(Key::up);
        ASSERT_TRUE(wait_until([&] { return !world().start().visited.empty(); }));
    }

    /// Saves a run at the last room's door, and gives the file's text.
    std::string save_in_the_last_room(int health) {
        const sim::RoomStart start{
            .mode = sim::Mode::dungeon, .room = "warden.tmx", .visited = {"teaching.tmx"}, .health = health};
        scratch.write("home/run.toml", to_text(SavedRun{start}));
        return text_of("home/run.toml");
    }

    void continue_in_the_last_room(int health) {
        save_in_the_last_room(health);
        launch();
        type({Key::enter});
    }

    void know(const Discoveries& discoveries) { scratch.write("home/bestiary.toml", to_text(discoveries)); }

    /// Twice, since a change is only taken up once it has settled.
    bool reloads() { return app->look_for_edits() || app->look_for_edits(); }

    gfx::Image draw() {
        gfx::Image canvas{view::canvas_width, view::canvas_height};
        app->draw(canvas, 1);
        return canvas;
    }

    [[nodiscard]] std::string text_of(std::string_view name) const {
        return formats::read_file(scratch / name);
    }
    [[nodiscard]] const sim::World& world() const { return app->world(); }
    [[nodiscard]] const sim::Hero& hero() const { return world().hero(); }

    Scratch scratch;
    std::optional<Application> app;
};

}  // namespace screens
