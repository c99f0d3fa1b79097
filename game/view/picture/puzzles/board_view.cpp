#include "game/view/picture/puzzles/board_view.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "game/sim/monsters/files/file_monster.hpp"
#include "game/view/picture/charts/conditions.hpp"
#include "game/view/picture/charts/painter.hpp"
#include "game/view/picture/hud/wording.hpp"
#include "game/view/picture/puzzles/room_marks.hpp"

namespace view::puzzles {
namespace {

using content::puzzles::Board;
using content::puzzles::EditKind;
using content::puzzles::Place;

/// Where no part of its kind is open, a part needs no lock to say so.
charts::Grip grip_of(const Board& board, EditKind kind, Place place) {
    if (board.is_changed(kind, place)) return charts::Grip::changed;
    if (!board.is_locked(kind, place)) return charts::Grip::open;
    return board.open_places(kind).empty() ? charts::Grip::none : charts::Grip::locked;
}

/// Its place among the arrows out of one state, from 1. It is 0 if there is no other. Those that are drawn by
/// chance are left out.
int order_of(const Board& board, const fsm::Listing& listing, Place row) {
    int order = 0;
    int count = 0;
    for (int other = 0; other < std::ssize(board.charts()[row.chart].rows); ++other) {
        if (board.source_of({row.chart, other}) != board.source_of(row) ||
            listing.row(other + first_row).weighted)
            continue;
        ++count;
        if (other == row.number) order = count;
    }
    return count > 1 ? order : 0;
}

/// About how wide it wants to be.
int appetite_of(const charts::Chart& chart, const gfx::Font& font) {
    int width = 30;
    for (int state = 0; state < std::ssize(chart.states); ++state) width += chart.is_a_box(state) ? 110 : 34;
    for (const charts::Arrow& arrow : chart.arrows) width += 12 + font.width(arrow.condition) / 4;
    return width;
}

/// The centres of the states, as the actor's `layout` gives them.
std::vector<gfx::Point> seats_of(const content::puzzles::Actor& actor, const charts::Chart& chart,
                                 const gfx::Font& font, gfx::Rect room) {
    constexpr gfx::Point widest_pitch{150, 72};
    constexpr int widest_chart = 450;
    gfx::Point margin{badge_radius(chart.size) + 17, 0};
    for (const charts::State& state : chart.states) {
        const int for_a_box = state.parent == fsm::none ? 0 : 8;
        margin = glm::max(margin, {font.width(state.name) / 2 + 2 + for_a_box,
                                   14 + font.line_height(state.name) + for_a_box});
    }
    const auto columns = std::ranges::max(actor.layout, {}, &std::vector<std::string>::size).size();
    const gfx::Point gaps = gfx::Point{columns, actor.layout.size()} - 1;
    const gfx::Point span = glm::min(room.size() - margin * 2, widest_chart);
    const gfx::Point pitch = glm::min(span / glm::max(gaps, 1), widest_pitch);
    std::vector<gfx::Point> seats(chart.states.size());
    for (int line = 0; line <= gaps.y; ++line) {
        for (int column = 0; const std::string& name : actor.layout[line]) {
            // "any" follows the actor's own states.
            const auto state = std::ranges::find(actor.chart.states, name, &fsm::StateDescription::name);
            if (name != ".")
                seats.at(state - actor.chart.states.begin()) =
                    charts::middle_of(room) + pitch * (gfx::Point{column, line} * 2 - gaps) / 2;
            ++column;
        }
    }
    return seats;
}

/// Such as ", count: 2".
std::string counts_of(const content::Catalogue& catalogue, const sim::Monster& monster) {
    const auto& piece = static_cast<const sim::files::FileMonster&>(monster);
    std::string counts;
    for (std::size_t place = 0; const std::string& name : piece.blueprint().counters)
        counts += fmt::format(", {}: {}", plain_name(catalogue, "counter", name), piece.counters.at(place++));
    return counts;
}

}  // namespace

charts::Chart BoardView::chart_of(const Board& board, int number, const sim::World& world) const {
    const fsm::Description& described = board.charts()[number];
    const sim::Species& kind = *panels_[number].kind;
    const fsm::Listing& listing = *kind.chart;
    charts::Chart chart{.size = size_, .keeps_all_words = true};
    for (int state = 0; state < std::ssize(described.states); ++state) {
        const bool is_leaf = listing.is_leaf(state);
        const charts::Grip grip =
            is_leaf ? grip_of(board, EditKind::actions, {number, state}) : charts::Grip::none;
        const int parent = listing.parent(state);
        chart.states.push_back(
            {.action = sim::Move{&kind, state},
             .name = action_name(art_.catalogue, is_leaf ? board.action_in({number, state}).name
                                                         : described.states[state].name),
             .ring = grip == charts::Grip::changed ? BadgeRing::given
                     : kind.moves.has(state)       ? BadgeRing::threat
                                                   : BadgeRing::plain,
             .parent = parent,
             .is_initial = parent == fsm::none ? listing.contains(state, listing.initial)
                                               : listing.state(parent).initial_child == state,
             .is_locked = grip == charts::Grip::locked,
             .histories = board.puzzle().actors[number].states[state].histories});
        if (is_leaf && board.action_in({number, state}).keys.fields.contains("add"))
            chart.states.back().name += " +1";
    }
    for (int row = 0; row < std::ssize(described.rows); ++row) {
        const Place place{number, row};
        int from = board.source_of(place);
        if (from == fsm::none) {
            from = static_cast<int>(described.states.size());
            chart.states.resize(from + 1, {.name = art_.catalogue.text("puzzles.any_state"), .is_any = true});
        }
        std::string words =
            number_label(panels_[number].orders[row]) +
            charts::all_condition_words(art_.catalogue, world.tuning(), kind, row + first_row);
        chart.arrows.push_back({.from = from,
                                .to = board.end_of(place).state,
                                .condition = std::move(words),
                                .history = board.end_of(place).history,
                                .grip = grip_of(board, EditKind::arrow, place),
                                .condition_grip = grip_of(board, EditKind::conditions, place)});
    }
    return chart;
}

void BoardView::show(const Board& board, const sim::World& world) {
    const bool is_first = panels_.empty();
    forget_held_arrow();
    panels_.resize(board.charts().size());
    for (int number = 0; number < std::ssize(panels_); ++number) {
        Panel& panel = panels_[number];
        panel.kind = world.rules().roster.find(board.charts()[number].name);
        panel.orders.clear();
        panel.rows.resize(board.charts()[number].rows.size());
        std::iota(panel.rows.begin(), panel.rows.end(), first_row);
        for (int row = 0; row < std::ssize(board.charts()[number].rows); ++row)
            panel.orders.push_back(order_of(board, *panel.kind->chart, {number, row}));
        panel.chart = chart_of(board, number, world);
    }
    if (is_first) {
        share_out_area();
        seat_states(board.puzzle());
    }
    for (Panel& panel : panels_)
        panel.plan = charts::arrange_like(panel.chart, panel.first_plan, panel.room());
}

/// A chart with room to spare has its actor beside it, and if all have, their badges are large.
void BoardView::seat_states(const content::puzzles::Puzzle& puzzle) {
    for (Panel& panel : panels_) {
        const Costume& costume = art_.costume(*panel.kind);
        const int spare = panel.area.width - appetite_of(panel.chart, art_.font);
        const int portrait = costume.sheet().extent(costume.resting_frame()).width + 8;
        if (spare >= portrait + 20 && !panel.kind->look.is_unseen) panel.portrait_width = portrait;
        const auto states = std::ssize(panel.chart.states);
        const bool is_simple = states <= 3 || std::ssize(panel.chart.arrows) < states;
        if (spare < portrait + 20 * states || !is_simple || panel.chart.is_a_box(0)) size_ = BadgeSize::small;
    }
    for (auto actor = puzzle.actors.begin(); Panel & panel : panels_) {
        panel.chart.size = size_;
        panel.first_plan = actor->layout.empty()
                               ? charts::arrange(panel.chart, art_.font, panel.room())
                               : charts::arrange_at(panel.chart, art_.font, panel.room(),
                                                    seats_of(*actor, panel.chart, art_.font, panel.room()));
        ++actor;
    }
}

void BoardView::share_out_area() {
    int total = 0;
    for (const Panel& panel : panels_) total += appetite_of(panel.chart, art_.font);
    int before = 0;
    for (Panel& panel : panels_) {
        const int left = area_.width * before / total;
        before += appetite_of(panel.chart, art_.font);
        panel.area = {area_.x + left, area_.y, area_.width * before / total - left, area_.height};
    }
}

bool BoardView::is_clear() const {
    return std::ranges::all_of(panels_, [](const Panel& panel) { return panel.plan.is_clear; });
}

void BoardView::draw(const Widgets& widgets, const sim::World& world, const Future& future) const {
    for (int number = 0; number < std::ssize(panels_); ++number) {
        const Panel& panel = panels_[number];
        charts::Chart chart = panel.chart;
        int living = 0;
        std::string counts;
        for (const sim::Monster* monster : world.monsters()) {
            if (&monster->species != panel.kind || !monster->alive()) continue;
            light_up(chart, panel, *monster, world.now() > 0 && world.now() < future.last_tick);
            if (living++ == 0) counts = counts_of(widgets.catalogue, *monster);
        }
        add_tokens(chart, panel, future.changes, world.now());
        charts::paint(widgets, chart, panel.plan);

        if (panel.portrait_width > 0) {
            const Costume& costume = art_.costume(*panel.kind);
            // A fixture's clips end as it stays.
            const int picture = panel.kind->is_fixture()
                                    ? costume.frame_of(panel.kind->chart->state(0).name, sim::Direction::s,
                                                       {.length = 100, .elapsed = 99})
                                    : costume.resting_frame();
            const gfx::Rect figure = costume.sheet().extent(picture);
            costume.sheet().draw(widgets.canvas, picture,
                                 {panel.area.x + 10 - figure.x, panel.area.y + 16 - figure.y},
                                 {gfx::Finish::unlit});
        }
        const gfx::Color color = color_of_chart(number);
        gfx::fill(widgets.canvas, {panel.area.x + 2, panel.area.y, panel.area.width - 4, 1}, {color});
        if (number > 0)
            gfx::fill(widgets.canvas, {panel.area.x, panel.area.y + 6, 1, panel.area.height - 10},
                      {colors::dim});
        std::string name = monster_name(widgets.catalogue, panel.kind->name);
        name += living > 1 ? fmt::format(" x{}", living) : counts;
        charts::paint_name_plate(widgets, name,
                                 {panel.area.x + 12 + art_.font.width(name) / 2, panel.area.y - 2},
                                 {.edge = color, .words = color});
    }
}

}  // namespace view::puzzles
