#include "game/view/picture/editor/charts_view.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "game/view/picture/charts/painter.hpp"

namespace view::editor {

using content::puzzles::EditKind;
using content::puzzles::Place;

void draw_corners(gfx::Image& canvas, gfx::Rect rect, gfx::Color color) {
    constexpr int arm = 5;
    for (const bool is_core : {false, true}) {
        for (const int x : {rect.x, rect.right() - 1}) {
            for (const int y : {rect.y, rect.bottom() - 1}) {
                const gfx::Ink ink{is_core ? color : colors::ink};
                gfx::line(canvas, {x, y}, {x == rect.x ? x + arm : x - arm, y}, ink, is_core ? 2 : 4);
                gfx::line(canvas, {x, y}, {x, y == rect.y ? y + arm : y - arm}, ink, is_core ? 2 : 4);
            }
        }
    }
}

std::string ChartsView::number_label(int order) { return order > 0 ? fmt::format("{})\u00a0", order) : ""; }

void ChartsView::light_up(charts::Chart& chart, const Panel& panel, const sim::Monster& monster,
                          bool is_asking) {
    for (const int state : monster.state().active) {
        if (state < std::ssize(chart.states) && !chart.states[state].is_any)
            chart.states[state].is_current = true;
    }
    if (!is_asking) return;
    for (const fsm::RowReport& report : monster.explain()) {
        using enum fsm::Verdict;
        const bool holds = report.verdict == fires || report.verdict == outranked;
        if (!holds && report.verdict != guard_fails && report.verdict != timer_runs) continue;
        for (std::size_t number = 0; number < chart.arrows.size(); ++number) {
            charts::Arrow& arrow = chart.arrows[number];
            if (panel.rows[number] == report.row &&
                (chart.states[arrow.from].is_current || chart.states[arrow.from].is_any))
                arrow.holds = holds || arrow.holds.value_or(false);
        }
    }
}

void ChartsView::add_tokens(charts::Chart& chart, const Panel& panel, std::span<const Change> changes,
                            int now) {
    constexpr int running_ticks = 14;
    constexpr int lit_ticks = 24;
    for (const Change& change : changes) {
        const int age = now - change.tick;
        if (change.kind != panel.kind || age < 0 || age >= lit_ticks) continue;
        for (std::size_t number = 0; number < chart.arrows.size(); ++number) {
            charts::Arrow& arrow = chart.arrows[number];
            // Several arrows may share a row.
            const bool is_from_there =
                chart.states[arrow.from].is_any || chart.holds(arrow.from, change.from);
            if (panel.rows[number] != change.row || arrow.look == charts::ArrowLook::hidden || !is_from_there)
                continue;
            arrow.look = charts::ArrowLook::lit;
            arrow.holds = true;
            if (age < running_ticks) arrow.spark = share_of(age, running_ticks);
        }
    }
}

gfx::Rect ChartsView::Panel::room() const {
    return {area.x + 8 + portrait_width, area.y + 7, area.width - 13 - portrait_width, area.height - 8};
}

gfx::Rect ChartsView::area_of(const Spot& spot) const {
    const charts::Arrangement& plan = panels_.at(spot.place.chart).plan;
    if (spot.kind == EditKind::conditions) return plan.arrows.at(spot.place.number).words.grown(1);
    if (spot.kind == EditKind::arrow && !spot.end)
        return charts::rect_round(charts::knob_of(plan.arrows.at(spot.place.number).path), {13, 13});
    const int state = spot.end ? spot.end->state : spot.place.number;
    const charts::Arrangement::StatePlace& place = plan.states.at(state);
    if (place.box.empty()) return plan.badge(state).joined(place.name);
    const fsm::History history = spot.end ? spot.end->history : fsm::History::forget;
    return history == fsm::History::forget ? place.name : place.history(history);
}

std::string ChartsView::words_of(const Spot& spot) const {
    const charts::Chart& chart = panels_.at(spot.place.chart).chart;
    if (spot.end) return chart.states.at(spot.end->state).name;
    if (spot.kind == EditKind::actions) return chart.states.at(spot.place.number).name;
    const int order = panels_[spot.place.chart].orders.at(spot.place.number);
    return chart.arrows.at(spot.place.number).condition.substr(number_label(order).size());
}

bool ChartsView::has_a_number(Place row) const { return panels_.at(row.chart).orders.at(row.number) > 0; }

void ChartsView::draw_cursor(const Widgets& widgets, const Spot& cursor, const std::optional<Spot>& held,
                             std::span<const Spot> choices, int ticks) const {
    for (const Spot& choice : held ? choices : std::span<const Spot>{}) {
        gfx::dotted_frame(widgets.canvas, area_of(choice).grown(1), colors::golden[3]);
    }
    if (held) draw_held(widgets, *held, cursor, ticks);
    draw_corners(widgets.canvas, area_of(cursor).grown(2 + ticks / 20 % 2), colors::gold);
}

const charts::Path& ChartsView::path_to(const Spot& end) const {
    if (!held_arrow_ || held_arrow_->end != end) {
        const Panel& panel = panels_[end.place.chart];
        charts::Chart wanted = panel.chart;
        wanted.arrows[end.place.number].to = end.end.value().state;
        held_arrow_ = {end,
                       charts::arrange_like(wanted, panel.plan, panel.room()).arrows[end.place.number].path};
    }
    return held_arrow_->path;
}

/// It goes along with the cursor, and leaves a gap where it was.
void ChartsView::draw_held(const Widgets& widgets, const Spot& held, const Spot& cursor, int ticks) const {
    const Panel& panel = panels_[held.place.chart];
    if (cursor.end) {
        charts::paint_stroke(widgets.canvas, panel.plan.arrows[held.place.number].path,
                             {.color = colors::dim});
        return charts::paint_stroke(widgets.canvas, path_to(cursor), {.color = colors::gold});
    }
    const gfx::Rect over = area_of(cursor);
    gfx::fill(widgets.canvas, area_of(held), {colors::ink, 170});
    const gfx::Point above{charts::middle_of(over).x + 10, over.y - 13 - ticks / 20 % 2};
    if (held.kind == EditKind::actions) {
        const charts::State& state = panel.chart.states[held.place.number];
        return charts::paint_state(
            widgets, {.action = state.action, .ring = BadgeRing::heros, .picture = state.picture}, {above},
            art_.font, BadgeSize::small);
    }
    const int half = art_.font.width(words_of(held)) / 2 + 8;
    charts::paint_name_plate(widgets, words_of(held),
                             {std::clamp(above.x, half, std::max(half, canvas_width - half)), above.y},
                             {.edge = colors::gold, .words = colors::gold});
}

}  // namespace view::editor
