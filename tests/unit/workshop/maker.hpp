#pragma once

#include <algorithm>
#include <string>

#include "game/content/rules_files.hpp"
#include "game/content/workshop/design_files.hpp"
#include "tests/unit/screens/player.hpp"

namespace screens {

/// Uses the Workshop as a player does: with keys, and with the mouse on what the last frame showed.
class Maker : public Player {
protected:
    using Design = content::workshop::Design;
    using EditKind = content::puzzles::EditKind;

    [[nodiscard]] Bench& bench() const { return *app->workshop().bench(); }
    [[nodiscard]] const Design& design() const { return bench().design(); }
    [[nodiscard]] const content::workshop::Kind& kind() const { return bench().kind(); }
    [[nodiscard]] const sim::World& room() const { return bench().room.world(); }

    /// Quits first, if the game is running.
    void go_to_the_gallery() {
        launch();
        load_the_rest();
        choose_line("title.workshop");
        ASSERT_EQ(app->screen(), Screen::gallery);
    }

    void open_card(std::string_view section, std::string_view name) {
        const Gallery& gallery = app->workshop().gallery();
        for (std::size_t step = 0; step < gallery.cards().size(); ++step) {
            if (gallery.chosen().section == section && gallery.chosen().name == name) break;
            type({Key::right});
        }
        ASSERT_EQ(gallery.chosen().name, name);
        type({Key::enter});
        ASSERT_EQ(app->screen(), Screen::bench) << app->notices().text();
    }

    void start_from(std::string_view name, std::string_view section = "monsters") {
        go_to_the_gallery();
        open_card(section, name);
    }

    /// With the keys, in the panel.
    void go_to_line(std::string_view label) {
        const Menu lines = bench().panel.sheet().lines;
        const auto wanted = std::ranges::find(lines, label, &MenuItem::label) - lines.begin();
        ASSERT_LT(wanted, std::ssize(lines)) << label << " is not in " << bench().panel.sheet().title;
        while (bench().panel.cursor() != wanted) type({Key::down});
    }

    void choose(std::initializer_list<std::string_view> labels) {
        for (const std::string_view label : labels) {
            go_to_line(label);
            type({Key::enter});
        }
    }

    void enter(std::string_view label, std::string text) {
        choose({label});
        ASSERT_TRUE(app->wants_text());
        app->handle(platform::TextEvent{std::move(text)});
        type({Key::enter});
    }

    void mouse(gfx::Point at, platform::MouseAction action) { app->handle(platform::MouseEvent{at, action}); }

    void drag(gfx::Point from, gfx::Point to) {
        using enum platform::MouseAction;
        draw();
        mouse(from, move);
        mouse(from, platform::MouseAction::click);
        if (from != to) {
            for (const gfx::Point at : {(from + to) / 2, to}) mouse(at, platform::MouseAction::drag);
        }
        mouse(to, platform::MouseAction::release);
    }

    void click(gfx::Point at) { drag(at, at); }

    [[nodiscard]] gfx::Point place_of(EditKind part, int number) const {
        return view::charts::middle_of(bench().chart.area_of({part, {0, number}}));
    }
    [[nodiscard]] gfx::Point place_of(std::string_view state) const {
        return place_of(EditKind::actions, kind().place_of(state));
    }
    [[nodiscard]] gfx::Point on_the_floor(sim::Vec place) const {
        return view::snapped((place - bench().place_at({})) * view::pixels_per_metre);
    }

    [[nodiscard]] std::vector<content::workshop::Mistake::What> mistakes() const {
        std::vector<content::workshop::Mistake::What> all;
        std::ranges::transform(bench().built.mistakes, std::back_inserter(all),
                               &content::workshop::Mistake::what);
        return all;
    }

    [[nodiscard]] int living(std::string_view name) const {
        return static_cast<int>(std::ranges::count_if(room().monsters(), [&](const sim::Monster* monster) {
            return monster->alive() && monster->kind() == name;
        }));
    }

    /// Walks at the first of that kind, and swings, until that holds.
    bool fight_until(std::string_view name, const auto& holds) {
        for (int turn = 0; turn < 300 && !holds(); ++turn) {
            const sim::Vec gap = bench().room.one_of(name)->position - room().hero().position;
            const Key way = std::abs(gap.x) > std::abs(gap.y) ? (gap.x > 0 ? Key::right : Key::left)
                                                              : (gap.y > 0 ? Key::down : Key::up);
            press(way);
            wait(glm::length(gap) > 1.2F ? 16 : 1);
            release(way);
            if (glm::length(gap) < 2) type({Key::j});
            wait(16);
        }
        return holds();
    }

    [[nodiscard]] std::string link() const { return content::workshop::link_to(design(), app->art().assets); }
    [[nodiscard]] std::vector<std::filesystem::path> works() const { return works_in(scratch / "home"); }
};

}  // namespace screens
