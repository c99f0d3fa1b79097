#include <algorithm>
#include <utility>

#include "game/screens/menus/pages.hpp"
#include "game/view/picture/hud/build.hpp"
#include "game/view/picture/hud/wording.hpp"

namespace screens {
namespace {

/// The mode's story, with the figures that all modes have.
Story story_of(const PlayScreen& game) {
    const sim::World& world = game.play().world();
    const content::Catalogue& catalogue = game.play().art().catalogue;
    const std::optional<Death> death = game.death();
    Story story = game.progress().story(death ? explain(*death, world.rules().roster, catalogue) : "");
    const Outcome& outcome = game.outcome();
    const auto add = [&](std::string_view key, std::string value) {
        story.figures.emplace_back(catalogue.text(key), std::move(value));
    };
    story.figures.emplace(story.figures.begin(), catalogue.text("summary.time"),
                          view::clock_time(outcome.tally.ticks));
    add("summary.kills", std::to_string(outcome.tally.kills));
    add("summary.damage_taken", std::to_string(outcome.tally.damage_taken));
    add("summary.cuts", std::to_string(outcome.tally.severs));
    add("summary.trades", std::to_string(outcome.tally.trades));
    add("summary.difficulty", catalogue.name("difficulty", fsm::name_of(outcome.eligibility.difficulty)));
    add("summary.seed", std::to_string(world.start().seed));
    return story;
}

/// In two columns. Gives the y below them.
int draw_figures(const view::Widgets& widgets, const Story& story, gfx::Rect area) {
    constexpr int gap = 18;
    const int rows = (static_cast<int>(story.figures.size()) + 1) / 2;
    const gfx::Point cell{(area.width - gap) / 2, widgets.font.line_height() + 2};
    for (int number = 0; const auto& [name, value] : story.figures) {
        const gfx::Point at{area.x + number / rows * (cell.x + gap), area.y + number % rows * cell.y};
        // A long seed must be read whole, so it is made smaller rather than cut short.
        const bool fits = widgets.font.width(name) + widgets.font.width(value) < cell.x;
        const gfx::Font& font = fits ? widgets.font : widgets.art.font;
        font.draw(widgets.canvas, name, at, {colors::muted});
        font.draw(widgets.canvas, value, at + gfx::Point{cell.x, 0}, {colors::text, gfx::Align::right});
        ++number;
    }
    return area.y + rows * cell.y;
}

void draw_last_seconds(const view::Widgets& widgets, const LastSeconds& film, const sim::World& world,
                       gfx::Point corner) {
    const gfx::Rect window{corner.x, corner.y, LastSeconds::size.x, LastSeconds::size.y};
    gfx::fill(widgets.canvas, window, {colors::ink});
    gfx::frame(widgets.canvas, window.grown(1), {colors::dim});
    if (const gfx::Image* picture = film.picture()) {
        gfx::copy(widgets.canvas, *picture, picture->bounds(), corner);
        // A bar along the bottom fills up until the fatal blow.
        const int left = std::max(0, -film.ticks_from_death());
        const int burnt = window.width - window.width * left / LastSeconds::ticks_before_death;
        gfx::fill(widgets.canvas, {window.x, window.bottom() - 2, window.width, 2}, {colors::ink});
        gfx::fill(widgets.canvas, {window.x, window.bottom() - 2, burnt, 2},
                  {left > 0 ? colors::gold : colors::danger});
    }
    const std::string room = widgets.catalogue.name("room", world.plan().title);
    const std::string caption = room.empty()
                                    ? widgets.catalogue.text("summary.last_seconds")
                                    : widgets.catalogue.text("summary.last_seconds_in", {{"room", room}});
    gfx::fill(widgets.canvas, {window.x, window.y, window.width, widgets.art.font.line_height() + 5},
              {colors::ink, 190});
    widgets.art.font.draw(widgets.canvas, view::fitted(widgets.art.font, caption, window.width - 10),
                          corner + gfx::Point{5, 3}, {colors::muted, gfx::Align::left, colors::ink});
}

std::string record_note(const PlayScreen& game) {
    const content::Catalogue& catalogue = game.play().art().catalogue;
    const Outcome& outcome = game.outcome();
    if (!outcome.eligibility.sets_records) return catalogue.text("summary.no_record");
    if (outcome.is_record) return catalogue.text("summary.new_record");
    return outcome.eligibility.at_full_speed ? "" : catalogue.text("summary.slowed");
}

}  // namespace

void draw_summary(const view::Widgets& widgets, const PlayScreen& game, ShownMenu menu, int ticks) {
    constexpr int width = 628;
    constexpr int margin = 14;
    constexpr int above_prompts = 336;
    const Play& play = game.play();
    const LastSeconds* film = game.last_seconds();
    const int height = widgets.preferences.large_text ? 238 : LastSeconds::size.y + margin * 2;
    const int build_height = view::build_strip_height(play.world());
    const int to_come = std::max(0, 16 - ticks);
    const int panel_width = film != nullptr || build_height > 0 ? width : 440;
    const gfx::Rect panel{(view::canvas_width - panel_width) / 2,
                          (above_prompts - height - build_height) / 2 + to_come * to_come, panel_width,
                          height};
    widgets.veil(std::min(ticks * 8, 150));
    widgets.panel("panel", panel);
    if (build_height > 0)
        view::draw_build_strip(widgets, play.world(),
                               {panel.x, panel.bottom() + 2, panel.width, build_height});

    const int film_width = film != nullptr ? LastSeconds::size.x + margin : 0;
    if (film != nullptr)
        draw_last_seconds(widgets, *film, play.world(),
                          {panel.right() - film_width, panel.y + (height - LastSeconds::size.y) / 2});

    const int middle = panel.x + (panel.width - film_width) / 2;
    const int words_width = panel.width - film_width - margin * 2;
    const Story story = story_of(game);
    widgets.heading(story.heading, {middle, panel.y + 12},
                    play.result() == sim::Result::won ? colors::gold : colors::danger, 2);
    const int below = widgets.paragraph(view::fitted(widgets.font, story.words, words_width, 2),
                                        {middle, panel.y + 47}, words_width);
    widgets.ornament("divider", {middle, below + 5});
    const int figures_width = widgets.preferences.large_text ? 296 : 272;
    const int note_top =
        draw_figures(widgets, story, {middle - figures_width / 2, below + 16, figures_width, 0});
    widgets.text(record_note(game), {middle, note_top + 2}, colors::gold);
    draw_choices(widgets, menu, {middle, panel.bottom() - margin - menu.size() * 18}, ticks);
}

}  // namespace screens
