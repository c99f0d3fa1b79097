#pragma once

#include <cstdlib>
#include <string>
#include <tuple>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "engine/platform/png.hpp"
#include "game/view/picture/hud/wording.hpp"
#include "tests/unit/screens/player.hpp"
#include "tests/unit/text/entries.hpp"
#include "tests/unit/text/layout_faults.hpp"

namespace screens {

/// Each test runs in every language, with the usual text and with the larger. With TELLBLADE_PICTURES set to
/// a folder, it saves there every screen that it checks.
class TextLayout : public Player, public testing::WithParamInterface<std::tuple<std::string, bool>> {
protected:
    TextLayout() {
        scratch.write("home/settings.toml",
                      fmt::format("language = \"{}\"\nlarge_text = {}\n", language, preferences.large_text));
    }

    /// `draw` takes a canvas, and draws on it with that art.
    void expect_to_fit(const std::string& name, const view::Art& its_art, const auto& draw) {
        gfx::Image canvas{view::canvas_width, view::canvas_height, view::colors::ink};
        const auto entries = its_art.layout_log->record([&] { draw(canvas); });
        const content::Catalogue& text = its_art.catalogue;
        EXPECT_GT(std::ranges::count(entries, gfx::LayoutLog::Part::text, &gfx::LayoutLog::Entry::part), 0)
            << name;
        for (const std::string& fault : test::layout_faults(
                 entries, its_art.font,
                 {"…", text.text("options.keys"), text.text("options.mods"), text.text("rebind.waiting")}))
            ADD_FAILURE() << name << ": " << fault;
        if (const char* folder = std::getenv("TELLBLADE_PICTURES")) {
            const std::string file =
                fmt::format("{}{}_{}.png", language, preferences.large_text ? "_large" : "", name);
            platform::save_png(gfx::opaque(canvas), std::filesystem::path{folder} / file);
        }
    }

    void expect_screen_to_fit(const std::string& name, Screen screen) {
        ASSERT_EQ(app->screen(), screen) << name;
        expect_to_fit(name, app->art(), [&](gfx::Image& canvas) { app->draw(canvas, 1); });
    }

    /// With the cursor on each line in turn.
    void expect_menu_to_fit(const std::string& name, Screen screen) {
        const int first = app->menus().cursor();
        do {
            expect_screen_to_fit(fmt::format("{}_{:02}", name, app->menus().cursor()), screen);
            type({Key::down});
        } while (app->menus().cursor() != first);
    }

    /// The moves, from the one with the widest name.
    [[nodiscard]] std::vector<sim::Move> moves_by_width(const sim::Roster& roster = test::roster()) const {
        std::vector<sim::Move> moves = sim::all_moves(roster);
        std::ranges::stable_sort(moves, {}, [&](sim::Move move) {
            return -art.font.width(view::move_label(art.catalogue, move));
        });
        return moves;
    }

    /// Of the texts whose keys begin and end so, with long values filled in.
    [[nodiscard]] std::string widest(std::string_view begins, std::string_view ends = {}) const {
        const sim::Move move = moves_by_width().front();
        const content::TextArguments values{
            {"move", view::move_label(art.catalogue, move)},
            {"monster", view::monster_name(art.catalogue, move.species->name)},
            {"action", art.catalogue.text("action.interact")},
            {"key", "Keypad Enter"},
            {"other_key", "Right Shift"},
            {"room", 17},
            {"rooms", 17},
            {"run", 9},
            {"runs", 9},
            {"wins", 999},
            {"kills", 99999},
            {"time", "99:59"},
            {"seed", longest_seed},
            {"file", "settings.toml"},
            {"fault", "settings.toml:12: cause"},
            {"name", "toad/tongue"},
            {"language", "pt-BR"}};
        std::string found;
        for (const auto& [key, unfilled] : test::entries_of("en")) {
            if (!key.starts_with(begins) || !key.ends_with(ends)) continue;
            const std::string text = art.catalogue.text(key, values);
            if (art.font.width(text) > art.font.width(found)) found = text;
        }
        EXPECT_NE(found, "") << begins;
        return found;
    }

    /// Where many texts take turns in one place, the widest is put in for one that is easy to bring on
    /// screen.
    void put_in(const content::Texts& texts) {
        scratch.write(fmt::format("assets/text/{}.json", language), nlohmann::json(texts).dump());
        art.catalogue =
            content::Catalogue{content::Assets{scratch / "built_in", scratch / "assets"}, language};
    }

    static constexpr std::uint64_t longest_seed = 18'000'000'000'000'000'000U;

    const std::string language = std::get<0>(GetParam());
    const view::Preferences preferences{.large_text = std::get<1>(GetParam())};
    view::Art art{test::game_assets(), content::Catalogue{test::game_assets(), language}};
};

}  // namespace screens
