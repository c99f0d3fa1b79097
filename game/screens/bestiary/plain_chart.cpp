#include "game/screens/bestiary/plain_chart.hpp"

#include <algorithm>

#include "game/sim/monsters/files/blueprint.hpp"
#include "game/view/picture/canvas.hpp"
#include "game/view/picture/hud/wording.hpp"

namespace screens {

namespace colors = view::colors;

namespace {

constexpr view::BoxStyle unknown_box{gfx::rgb(0x15132a), colors::dim, colors::dim};
constexpr view::BoxStyle uncut_box{gfx::rgb(0x35122a), colors::blood[2], colors::blood[0]};
constexpr view::BoxStyle current_box{colors::arcane[1], colors::white, colors::ink};
constexpr view::BoxStyle striking_box{colors::blood[2], colors::white, colors::white};

constexpr view::BoxStyle group_box(gfx::Color inside, gfx::Color edge, gfx::Color words) {
    return {.inside = gfx::with_alpha(inside, 30),
            .edge = gfx::with_alpha(edge, 130),
            .words = words,
            .edge_kind = view::BoxStyle::Edge::square,
            .halo_width = 0};
}

bool is_worth_a_box(const sim::Species& kind, int state) {
    const fsm::Listing& chart = *kind.chart;
    for (const int move : kind.moves) {
        if (move != state && chart.contains(move, state)) return false;
    }
    return !chart.state(state).final || chart.parent(state) != fsm::none || state == chart.initial;
}

}  // namespace

PlainChart::PlainChart(const sim::Species& kind, const view::Widgets& widgets, gfx::Rect area)
    : kind_{kind}, layout_log_{*widgets.art.layout_log}, area_{area} {
    for (int state = 0; state < kind.chart->state_count(); ++state) {
        if (!is_worth_a_box(kind, state)) continue;
        states_.push_back(state);
        labels_.push_back(
            view::fitted(widgets.art.font, view::state_label(widgets.catalogue, kind, state), 90));
    }

    struct Lettering {
        const gfx::Font& font;
        int cell;
        std::size_t most_states;  ///< A layout is slow to make, so it is not tried for more.
    };
    for (const Lettering& lettering :
         {Lettering{widgets.art.large_font, 8, 7}, Lettering{widgets.art.large_font, 6, 12},
          Lettering{widgets.font, 5, 16}, Lettering{widgets.art.font, 4, sim::files::most_states}}) {
        if (states_.size() > lettering.most_states) continue;
        arrange(lettering.font, lettering.cell);
        if (fits()) break;
    }
    look_at(kind.chart->initial);
}

void PlainChart::arrange(const gfx::Font& font, int cell) {
    const fsm::Listing& whole = *kind_.chart;
    const auto own_box = [&](int state) {
        return std::ranges::count(states_, state) > 0 ? box_for(state) : fsm::none;
    };
    std::vector<fsm::StateInfo> states;
    for (const int state : states_) {
        const fsm::StateInfo& info = whole.state(state);
        states.push_back({.name = info.name,
                          .parent = own_box(info.parent),
                          .initial_child = own_box(info.initial_child),
                          .next_sibling = own_box(info.next_sibling)});
    }
    std::vector<fsm::RowInfo> rows;
    for (const fsm::RowInfo& row : whole.rows) {
        fsm::RowInfo plain{.to = box_for(row.to)};
        for (const int from : row.from) {
            if (box_for(from) != fsm::none && box_for(from) != plain.to) plain.from.add(box_for(from));
        }
        if (plain.to != fsm::none && !plain.from.empty()) rows.push_back(plain);
    }

    font_ = &font;
    const auto caption_width = [&](int box) { return font.width(labels_[box]) + cell * 2; };
    layout_.emplace(
        fsm::Listing{.name = whole.name, .states = states, .rows = rows, .initial = box_for(whole.initial)},
        cell, caption_width, gfx::Point{area_.width, area_.height});
}

bool PlainChart::fits() const {
    return layout_->size().x <= area_.width && layout_->size().y <= area_.height;
}

void PlainChart::look_at(int state) {
    if (box_for(state) == fsm::none) return;
    const gfx::Rect box = box_of(state);
    const gfx::Point room{area_.width, area_.height};
    const gfx::Point middle = gfx::Point{box.x + box.width / 2, box.y + box.height / 2} - corner_;
    const gfx::Point spare = room - layout_->size();
    corner_ = gfx::Point{area_.x, area_.y} + glm::max(spare / 2, 0) +
              glm::clamp(room / 2 - middle, glm::min(spare, 0), gfx::Point{});
}

int PlainChart::box_for(int state) const {
    for (; state != fsm::none; state = kind_.chart->parent(state)) {
        const auto found = std::ranges::find(states_, state);
        if (found != states_.end()) return static_cast<int>(found - states_.begin());
    }
    return fsm::none;
}

const fsm::layout::Arrow* PlainChart::arrow_of(const fsm::Transition& step) const {
    const fsm::RowInfo& row = kind_.chart->row(step.row);
    for (const int from : row.from) {
        if (kind_.chart->contains(from, step.from))
            return layout_->cells().arrow({box_for(from), box_for(row.to)});
    }
    return nullptr;
}

void PlainChart::draw(gfx::Image& canvas, const Lights& lights) const {
    // On a copy, so that a chart that is too large stays inside its area.
    gfx::Image sheet = canvas;
    const auto is_group = [&](int box) {
        return !kind_.chart->is_leaf(states_[box]) && !kind_.moves.has(states_[box]);
    };
    for (const int box : layout_->cells().painting_order()) {
        if (is_group(box)) draw_group(sheet, box, lights);
    }
    // Many arrows are drawn dimmer.
    const bool is_crowded = layout_->cells().arrows().size() > 20;
    const gfx::Color unlit = gfx::mix(colors::dim, colors::steel[2], is_crowded ? 110 : 255);
    for (const fsm::layout::Arrow& arrow : layout_->cells().arrows())
        layout_->draw_arrow(sheet, corner_, arrow, lights.is_known ? unlit : colors::dim);

    const bool has_stepped = lights.last_step && lights.last_step->row != fsm::none;
    if (const fsm::layout::Arrow* arrow = has_stepped ? arrow_of(*lights.last_step) : nullptr) {
        layout_->draw_arrow(sheet, corner_, *arrow, colors::arcane[1]);
        // A spark runs along it.
        constexpr int spark_ticks = 14;
        const auto place =
            static_cast<std::size_t>(lights.ticks_since_step) * arrow->points.size() / spark_ticks;
        if (place < arrow->points.size()) {
            const gfx::Point spark = layout_->pixel_of(arrow->points[place], corner_);
            gfx::fill_ellipse(sheet, spark, view::Pixels{5}, {colors::cyan, 110});
            gfx::fill_ellipse(sheet, spark, view::Pixels{2.5F}, {colors::white});
        }
    }
    for (const int box : layout_->cells().painting_order()) {
        if (!is_group(box)) draw_state(sheet, box, lights);
    }
    const gfx::Rect shown = area_.grown(3);
    gfx::copy(canvas, sheet, shown, {shown.x, shown.y});
}

void PlainChart::draw_group(gfx::Image& canvas, int box, const Lights& lights) const {
    const gfx::Rect rect = layout_->bounds_of(box, corner_);
    const bool is_lit = lights.current != fsm::none && kind_.chart->contains(states_[box], lights.current);
    view::draw_box(canvas, rect,
                   is_lit ? group_box(colors::arcane[3], colors::cyan, colors::cyan)
                          : group_box(colors::dim, colors::dim, colors::muted),
                   {*font_,
                    lights.is_known ? labels_[box] : "",
                    {rect.x + layout_->cell(), rect.y + 2},
                    gfx::Align::left});
}

void PlainChart::draw_state(gfx::Image& canvas, int box, const Lights& lights) const {
    const int state = states_[box];
    gfx::Rect rect = layout_->bounds_of(box, corner_);
    if (rect.height <= font_->line_height(labels_[box]) + 1)  // Tall letters would touch its edge.
        rect = {rect.x, rect.y - 1, rect.width, rect.height + 2};
    const bool is_move = kind_.moves.has(state);
    const bool is_current = box_for(lights.current) == box;
    view::BoxStyle style = is_current ? current_box : view::plain_box;
    if (is_move) style = is_current ? striking_box : uncut_box;
    if (lights.found.has(state))
        style = {is_current ? colors::golden[1] : view::taken_box.inside, colors::golden[1], colors::ink};
    if (!lights.is_known) style = unknown_box;
    style.halo = gfx::with_alpha(is_move ? colors::danger : colors::cyan, 55);
    style.halo_width = is_current ? 4 : 0;
    style.shadow = gfx::with_alpha(colors::ink, 45);

    layout_log_.note(gfx::LayoutLog::Part::box, rect);
    const gfx::Point words_at{rect.x + (rect.width + 1) / 2,
                              rect.y + (rect.height - font_->line_height()) / 2};
    view::draw_box(canvas, rect, style, {*font_, lights.is_known ? labels_[box] : "?", words_at});
    if (lights.lost.has(state))
        view::draw_wire(canvas, {rect.x - 3, rect.bottom() + 1}, {rect.right() + 2, rect.y - 2},
                        colors::white);
}

}  // namespace screens
