#include "game/view/picture/puzzles/room_marks.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "game/sim/monsters/monster.hpp"
#include "game/view/picture/charts/path.hpp"
#include "game/view/picture/hud/action_badge.hpp"
#include "game/view/picture/hud/wording.hpp"
#include "game/view/picture/room/floor_marks.hpp"

namespace view::puzzles {
namespace {

using content::puzzles::Puzzle;

constexpr int most_pips = 8;
constexpr int lowest_tag = 193;  // Just above the charts.
constexpr gfx::Color harm = gfx::rgb(0xff6858);

/// `fsm::none` if its chart is not shown.
int chart_of(const Puzzle& puzzle, const sim::Species& kind) {
    const auto found = std::ranges::find(puzzle.actors, kind.name, &content::puzzles::Actor::name);
    return found == puzzle.actors.end() ? fsm::none : static_cast<int>(found - puzzle.actors.begin());
}

/// Square dots, which move along it as `shift` grows.
void draw_dots(const Frame& frame, sim::Vec from, sim::Vec to, gfx::Ink ink, int size, int gap,
               int shift = 0) {
    const Pixels way = sim::unit_or(to - from, {});
    const int length = static_cast<int>(std::lround(glm::distance(from, to) * pixels_per_metre));
    for (int along = shift % gap; along < length; along += gap) {
        const gfx::Point at =
            frame.at_pixels(from * pixels_per_metre + way * static_cast<float>(along)) - size / 2;
        gfx::fill(frame.canvas, gfx::Rect{at.x, at.y, size, size}.grown(1),
                  unlit(colors::ink, ink.opacity / 2));
        gfx::fill(frame.canvas, {at.x, at.y, size, size}, ink);
    }
}

bool is_wired(const sim::Monster& sender, const sim::Monster& hearer) {
    const auto is_heard = [&](const std::string& signal) {
        return std::ranges::count(hearer.species.hears, signal) > 0;
    };
    return &sender.species != &hearer.species && sender.species.is_fixture() && hearer.species.is_fixture() &&
           !hearer.species.look.is_unseen && !sender.species.look.is_unseen &&
           sim::groups_meet(sender.group(), hearer.group()) &&
           std::ranges::any_of(sender.species.sends, is_heard);
}

/// It runs along the edges of tiles, clear of the trails in their middles.
void draw_wire(const Frame& frame, const sim::Monster& sender, const sim::Monster& hearer, int ticks) {
    const bool is_live = sender.state().current != sender.species.chart->initial;
    const gfx::Ink ink = unlit(is_live ? colors::white : colors::violet[1], is_live ? 255 : 190);
    const sim::Vec from = sender.position + 0.375F;
    const sim::Vec to = hearer.position + 0.375F;
    const sim::Vec corner{to.x, from.y};
    draw_dots(frame, from, corner, ink, 2, 4, is_live ? ticks / 3 : 0);
    draw_dots(frame, corner, to, ink, 2, 4, is_live ? ticks / 3 : 0);
}

void draw_chevron(const Frame& frame, sim::Vec place, sim::Vec way, gfx::Color color) {
    const Pixels tip = place * pixels_per_metre + way * 2.0F;
    for (const bool is_core : {false, true}) {
        for (const float side : {-4.0F, 4.0F})
            frame.line(tip, tip - way * 4.0F + sim::sideways(way) * side,
                       unlit(is_core ? color : colors::ink), is_core ? 2 : 4);
    }
}

bool is_same_tile(sim::Vec one, sim::Vec other) { return glm::distance(one, other) < 0.5F; }

bool has_tile(const std::vector<sim::Vec>& tiles, sim::Vec place) {
    return std::ranges::any_of(tiles, [&](sim::Vec other) { return is_same_tile(other, place); });
}

/// True only the first time that it is asked about that tile.
bool take_tile(std::vector<sim::Vec>& taken, sim::Vec place) {
    if (has_tile(taken, place)) return false;
    taken.push_back(place);
    return true;
}

/// Without the steps that are past, but for the last of those.
std::span<const Future::Step> steps_from(const Future::Track& track, int now) {
    const auto next = std::ranges::upper_bound(track.steps, now, {}, &Future::Step::tick);
    return {next == track.steps.begin() ? next : next - 1, track.steps.end()};
}

/// One for each point of its health.
void draw_pips(gfx::Image& canvas, const sim::Monster& monster, gfx::Point middle) {
    constexpr int pitch = 5;
    for (int pip = 0; pip < monster.max_health; ++pip) {
        const gfx::Rect rect{middle.x - monster.max_health * pitch / 2 + pip * pitch, middle.y, pitch - 1, 3};
        gfx::fill(canvas, rect.grown(1), {colors::ink});
        gfx::fill(canvas, rect, {pip < monster.health ? colors::danger : colors::dim});
    }
}

void draw_faint_figure(const Widgets& widgets, const Frame& frame, const sim::Species& kind,
                       Future::Step step, int opacity) {
    const Costume& costume = widgets.art.costume(kind);
    const int picture = costume.frame_of(kind.chart->state(step.state).name, step.facing, {});
    costume.sheet().draw(
        frame.canvas, picture, frame.at(step.place),
        {.finish = gfx::Finish::unlit, .opacity = opacity, .wash = gfx::with_alpha(colors::steel[1], 110)});
}

/// At the feet of whoever is hit there: a skull if that ends him, and otherwise "!".
void draw_wounds(const Widgets& widgets, const Frame& frame, const Future& future) {
    std::vector<sim::Vec> marked;
    // The last one in a tile tells how it ends.
    for (std::size_t count = future.wounds.size(); count > 0; --count) {
        const Future::Wound& wound = future.wounds[count - 1];
        if (wound.tick <= frame.now || !take_tile(marked, wound.place)) continue;
        const gfx::Point at = frame.at(wound.place) + gfx::Point{0, 8};
        gfx::fill_ellipse(frame.canvas, at, Pixels{8.5F}, unlit(colors::ink));
        gfx::fill_ellipse(frame.canvas, at, Pixels{7.5F}, unlit(gfx::rgb(0xc82838)));
        if (wound.is_fatal) {
            widgets.art.actions.draw(frame.canvas, widgets.art.actions.clip("dead").back(), at,
                                     {gfx::Finish::unlit});
            continue;
        }
        gfx::fill(frame.canvas, {at.x - 1, at.y - 5, 2, 6}, unlit(colors::white));
        gfx::fill(frame.canvas, {at.x - 1, at.y + 3, 2, 2}, unlit(colors::white));
    }
}

}  // namespace

gfx::Color color_of_chart(int chart) {
    constexpr std::array by_chart{gfx::rgb(0x6fd8ff), gfx::rgb(0xffa850), gfx::rgb(0xff9ad8),
                                  gfx::rgb(0xd0f070)};
    return chart == fsm::none ? colors::steel[1] : by_chart.at(chart);
}

void draw_path(const Frame& frame, const sim::Mark& mark, gfx::Ink ink, int width) {
    const std::size_t count = mark.points.size();
    for (std::size_t corner = 0; corner + (mark.is_closed ? 0 : 1) < count; ++corner)
        frame.line(mark.points[corner] * pixels_per_metre,
                   mark.points[(corner + 1) % count] * pixels_per_metre, ink, width);
}

void draw_puzzle_floor(const Frame& frame, const Puzzle& puzzle, const sim::World& world, int ticks) {
    for (const sim::Mark& mark : world.plan().marks) draw_path(frame, mark, unlit(colors::sand[1], 70), 5);
    for (const sim::Monster* monster : world.monsters()) {
        if (!monster->alive()) continue;
        for (const sim::Monster* other : world.monsters()) {
            if (other->alive() && is_wired(*monster, *other)) draw_wire(frame, *monster, *other, ticks);
        }
        const int chart = chart_of(puzzle, monster->species);
        if (chart == fsm::none) continue;
        const gfx::Point feet = frame.feet(*monster);
        const gfx::Ink ink = unlit(color_of_chart(chart));
        if (monster->species.is_fixture()) {
            gfx::frame(frame.canvas, {feet.x - 16, feet.y - 16, 32, 32}, ink);
            continue;
        }
        gfx::ring(frame.canvas, feet, {15, 10}, 1.5F, ink);
        draw_chevron(frame,
                     sim::Vec{feet + frame.corner} / pixels_per_metre + monster->aim * sim::Vec{0.58F, 0.44F},
                     monster->aim, ink.color);
    }
}

void draw_trails(const Frame& frame, const Puzzle& puzzle, const Future& future, int ticks) {
    std::vector<sim::Area> shown;
    for (const Future::Blow& blow : future.blows) {
        const auto is_the_same = [&](const sim::Area& area) {
            return is_same_tile(area.origin, blow.area.origin) && glm::dot(area.aim, blow.area.aim) > 0.5F;
        };
        if (blow.tick <= frame.now) continue;
        const auto same = std::ranges::find_if(shown, is_the_same);
        if (same == shown.end())
            shown.push_back(blow.area);
        else if (blow.area.reach > same->reach)
            *same = blow.area;
    }
    for (const sim::Area& area : shown) draw_preview_rim(frame, area, {}, harm);
    for (const Future::Track& track : future.tracks) {
        const gfx::Color color = color_of_chart(chart_of(puzzle, *track.kind));
        const std::span steps = steps_from(track, frame.now);
        for (std::size_t next = 1; next < steps.size(); ++next) {
            if (is_same_tile(steps[next - 1].place, steps[next].place)) continue;
            // It keeps to its right, so that the way back does not hide the way there.
            const sim::Vec way = sim::unit_or(steps[next].place - steps[next - 1].place, {});
            const sim::Vec aside = sim::sideways(way) * (5 / pixels_per_metre);
            draw_dots(frame, steps[next - 1].place + aside, steps[next].place + aside, unlit(color), 3, 8,
                      ticks / 4);
            draw_chevron(frame, (steps[next - 1].place + steps[next].place) / 2.0F + aside, way, color);
        }
    }
}

void draw_tags(const Widgets& widgets, const Frame& frame, const Puzzle& puzzle, const sim::World& world) {
    std::vector<const sim::Species*> named;
    std::vector<gfx::Rect> taken;
    for (const sim::Monster* monster : world.monsters()) {
        if (!monster->alive() || monster->species.look.is_unseen) continue;
        const int chart = chart_of(puzzle, monster->species);
        const gfx::Point feet = frame.feet(*monster);
        if (monster->max_health > 1 && monster->max_health <= most_pips && !monster->species.is_fixture())
            draw_pips(frame.canvas, *monster, {feet.x, std::min(feet.y + 18, lowest_tag + 3)});
        // A monster that has a chart is known by its ring, and by its picture beside the chart.
        const bool is_known = chart != fsm::none && !monster->species.is_fixture();
        if (frame.now > 0 || is_known || std::ranges::count(named, &monster->species) > 0) continue;
        const std::string name = monster_name(widgets.catalogue, monster->kind());
        const gfx::Rect tag =
            charts::rect_round({feet.x, std::min(feet.y + 22, lowest_tag)},
                               {widgets.art.font.width(name) + 4, widgets.art.font.line_height()});
        if (std::ranges::any_of(taken, [&](gfx::Rect other) { return charts::meet(other, tag); })) continue;
        named.push_back(&monster->species);
        taken.push_back(tag);
        gfx::fill(frame.canvas, tag, {colors::ink, 215});
        widgets.art.font.draw(frame.canvas, name, {feet.x, tag.y},
                              {color_of_chart(chart), gfx::Align::centre});
    }
}

void draw_faint_figures(const Widgets& widgets, const Frame& frame, const Future& future) {
    std::vector<sim::Vec> taken;
    std::vector<sim::Vec> fixtures;
    for (const Future::Track& track : future.tracks) {
        if (const Future::Step first = steps_from(track, frame.now).front(); first.tick <= frame.now)
            take_tile(track.kind->is_fixture() ? fixtures : taken, first.place);
    }
    for (const Future::Track& track : future.tracks) {
        const Future::Step last = track.steps.back();
        const bool is_elsewhere =
            track.steps.front().tick > frame.now || !is_same_tile(track.steps.front().place, last.place);
        // What it will stand on must show through.
        if (last.tick > frame.now && is_elsewhere && take_tile(taken, last.place))
            draw_faint_figure(widgets, frame, *track.kind, last, has_tile(fixtures, last.place) ? 95 : 150);
    }

    constexpr std::size_t most_badges = 30;
    std::vector<sim::Vec> badged;
    for (const Future::Change& change : future.changes) {
        const sim::Species& kind = *change.kind;
        const sim::Look::Clip& clip = kind.look.clips.at(change.state);
        const bool is_an_attack = kind.moves.has(change.state);
        const bool is_news = !kind.look.is_unseen && !clip.walks && change.state != kind.chart->initial &&
                             !kind.chart->state(change.state).final &&
                             (kind.is_fixture() ? !is_an_attack : !clip.verb.empty());
        if (change.tick <= frame.now || !is_news || badged.size() == most_badges ||
            !take_tile(badged, change.place))
            continue;
        draw_badge(widgets, kind, change.state, frame.at(change.place) + gfx::Point{14, -13},
                   {is_an_attack ? BadgeRing::threat : BadgeRing::plain, BadgeSize::small, 200});
    }
    draw_wounds(widgets, frame, future);
}

}  // namespace view::puzzles
