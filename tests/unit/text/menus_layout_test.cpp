#include <fmt/format.h>

#include "tests/unit/text/layout_fixture.hpp"

namespace screens {
namespace {

/// With that many enchantments, and on every trigger a move with a long name.
sim::RoomStart last_room_with(std::size_t enchantments, const std::vector<sim::Move>& moves) {
    sim::RoomStart start{
        .mode = sim::Mode::dungeon, .room = "warden.tmx", .visited = {"teaching.tmx"}, .health = 1};
    for (std::size_t trigger = 0; trigger < sim::trigger_count; ++trigger)
        start.blade.grafts.at(trigger) = {std::string{moves.at(trigger).name()}, sim::max_graft_stacks};
    for (std::size_t count = 0; const sim::Enchantment enchantment : sim::all_enchantments()) {
        if (count++ < enchantments) start.enchantments[enchantment] = 2;
    }
    return start;
}

TEST_P(TextLayout, Title) {
    const std::string move{moves_by_width().front().name()};
    know({.cut = {move}, .first_move = move, .has_had_lesson = true});
    Records records;
    for (auto& release : records.old) release.fill({99, 99'999, 12, 99'999, 9999});
    scratch.write("home/records.toml", to_text(records));
    scratch.write("home/run-2.toml", save_in_the_last_room(50));
    put_in({{"title.bestiary.help", widest("title.")}});
    launch();
    wait(10);
    expect_menu_to_fit("title", Screen::title);
    type({Key::down, Key::right});
    expect_screen_to_fit("title_lesson", Screen::title);
}

TEST_P(TextLayout, OptionsAndKeys) {
    put_in({{"rebind.reset.help", widest("rebind.")},
            {"difficulty.normal.help", widest("difficulty.")},
            {"difficulty.normal", art.catalogue.text("difficulty.fierce")}});
    launch();
    wait(10);
    type({Key::up, Key::up, Key::enter});
    expect_menu_to_fit("options", Screen::options);
    type({Key::enter});
    expect_menu_to_fit("keys", Screen::keys);
    type({Key::enter});
    expect_screen_to_fit("keys_waiting", Screen::awaiting_key);
}

TEST_P(TextLayout, Mods) {
    for (const char* file : {"mods/a.zip", "mods/b/tuning/b.toml", "workshop/c/monsters/c.toml"})
        scratch.write(fmt::format("home/{}", file), "");
    scratch.write("home/mods.toml", "on = ['mods/a.zip', 'mods/b']");
    open({.given_mods = {"mine"}});
    wait(10);
    choose_line("menu.options");
    choose_line("options.mods");
    expect_menu_to_fit("mods", Screen::mods);
    type({Key::backspace});
    expect_screen_to_fit("mods_remove", Screen::mods);
}

TEST_P(TextLayout, Bestiary) {
    Discoveries all{.first_move = std::string{moves_by_width().front().name()}};
    for (const std::string_view name : test::roster().names()) all.met.emplace(name);
    for (const std::string_view name : sim::move_names(test::roster())) all.cut.emplace(name);
    for (const Discoveries& known : {Discoveries{}, all}) {
        know(known);
        put_in({{"bestiary.found", widest("bestiary.", "found")}});
        launch();
        wait(10);
        type({Key::up, Key::up, Key::up, Key::enter});
        if (known.met.empty()) expect_screen_to_fit("bestiary", Screen::bestiary);
        for (std::size_t page = 0; page < known.met.size(); ++page, type({Key::right})) {
            wait(15);
            const sim::Species& kind = app->bestiary().kind();
            for (const int move : kind.moves) {
                const std::string name =
                    fmt::format("bestiary_{}_{}", kind.name, kind.chart->state(move).name);
                if (move == kind.moves.lowest() || !app->bestiary().chart()->is_whole())
                    expect_screen_to_fit(name, Screen::bestiary);
                EXPECT_TRUE(app->bestiary().chart()->fits() && app->bestiary().chart()->shows(move)) << name;
                type({Key::down});
            }
            type({Key::down});
        }
    }
}

TEST_P(TextLayout, PauseAndDeath) {
    put_in({{"death.move", widest("death.")}, {"pause.seed", widest("pause.")}});
    for (const std::size_t enchantments : {4, 8, 14, 27}) {
        sim::RoomStart start = last_room_with(enchantments, moves_by_width());
        start.seed = longest_seed;
        start.blade.stolen = {std::string{moves_by_width().front().name()}, 3};
        for (const int grafts : {6, 3}) {
            std::fill(start.blade.grafts.begin() + grafts, start.blade.grafts.end(),
                      sim::CarriedBlade::Counted{});
            launch(start);
            type({Key::escape});
            expect_screen_to_fit(fmt::format("pause_{:02}_{}", enchantments, grafts), Screen::paused);
        }
    }
    sim::RoomStart start = last_room_with(4, moves_by_width());
    start.seed = longest_seed;
    start.blade.grafts.back() = {};  // That one would kill the slime.
    launch(start);
    ASSERT_TRUE(wait_until([&] { return app->screen() == Screen::game_over; }));
    wait(30);
    expect_screen_to_fit("death", Screen::game_over);
}

TEST_P(TextLayout, ContinueAndItsQuestions) {
    put_in({{"pause.seed", widest("pause.")}});
    launch(last_room_with(8, moves_by_width()));
    wait(2);
    scratch.write("assets/tuning/mine.toml", "slime.health = 9");
    launch();
    wait(10);
    type({Key::backspace});
    expect_screen_to_fit("give_up", Screen::question);
    type({Key::escape, Key::enter});
    expect_screen_to_fit("rules_changed", Screen::question);
    type({Key::up, Key::enter});
    wait(2);
    app->handle(platform::WindowEvent::focus_lost);
    expect_menu_to_fit("returning", Screen::returning);

    // The HUD stays in view, so no words may lie over its six grafts.
    using Part = gfx::LayoutLog::Part;
    gfx::Image canvas{view::canvas_width, view::canvas_height, view::colors::ink};
    const auto entries = app->art().layout_log->record([&] { app->draw(canvas, 1); });
    int pictures = 0;
    for (const auto& picture : entries) {
        if (picture.part != Part::picture || picture.area.y < view::canvas_height / 2) continue;
        ++pictures;
        for (const auto& words : entries) {
            const bool is_a_count = words.text.size() <= 2;
            if (words.part != Part::text || is_a_count) continue;
            EXPECT_TRUE(gfx::overlap(picture.area, words.area).empty()) << words.text;
        }
    }
    EXPECT_GE(pictures, 6 + 8);
}

TEST_P(TextLayout, EndOfAHorde) {
    launch(sim::RoomStart{.mode = sim::Mode::survival, .health = 1});
    wait(20);
    type({Key::escape});
    expect_menu_to_fit("pause", Screen::paused);
    type({Key::escape});
    ASSERT_TRUE(wait_until([&] { return app->screen() == Screen::game_over; }));
    wait(30);
    expect_screen_to_fit("death_in_horde", Screen::game_over);
}

TEST_P(TextLayout, EndingAndWin) {
    launch(sim::RoomStart{.mode = sim::Mode::dungeon, .room = "warden.tmx", .visited = {"teaching.tmx"}});
    for (int swings = 0; swings < 100 && app->screen() == Screen::playing; ++swings) {
        type({Key::down, Key::space});
        wait(15);
    }
    for (int scene = 0; scene < EndingScreen::scene_count; ++scene) {
        wait(scene == 0 ? 240 : EndingScreen::scene_ticks);
        expect_screen_to_fit(fmt::format("ending_{}", scene), Screen::ending);
    }
    ASSERT_TRUE(wait_until([&] { return app->screen() == Screen::game_over; }));
    wait(30);
    expect_screen_to_fit("win", Screen::game_over);
}

TEST_P(TextLayout, Notices) {
    Notices notices{art.catalogue};
    for (const char* key : {"notice.", "notice.no_font", "notice.moment_saved"}) notices.tell(widest(key));
    expect_to_fit("notices", art, [&](gfx::Image& canvas) { notices.draw({canvas, art, preferences}); });
}

INSTANTIATE_TEST_SUITE_P(, TextLayout,
                         testing::Combine(testing::ValuesIn(test::own_languages()), testing::Bool()),
                         [](const auto& how) {
                             std::string name = std::get<0>(how.param);
                             std::ranges::replace(name, '-', '_');
                             return name + (std::get<1>(how.param) ? "_large" : "");
                         });

}  // namespace
}  // namespace screens
