#include "game/view/insight/diagram.hpp"

#include <algorithm>
#include <array>

#include "game/sim/scene/actor.hpp"
#include "game/view/insight/look.hpp"
#include "game/view/picture/charts/painter.hpp"

namespace view::insight {
namespace {

using fsm::layout::any_state_box;
using fsm::layout::is_initial;
using fsm::layout::name_of_box;

constexpr int cell_side = 4;
constexpr int first_mark_width = 4;

constexpr charts::PlateStyle leaf_plate{look::leaf, colors::steel[2], colors::text};
constexpr charts::PlateStyle lit_leaf_plate{colors::gold, colors::white, colors::ink};
constexpr charts::PlateStyle parent_plate{gfx::with_alpha(colors::muted, 14), look::edge, colors::muted};
constexpr charts::PlateStyle lit_parent_plate{gfx::with_alpha(colors::gold, 14), look::lit_edge,
                                              colors::gold};
constexpr charts::PlateStyle any_plate{{}, colors::muted, colors::muted, true};

int caption_width(const fsm::Listing& chart, const gfx::Font& font, int box) {
    constexpr int padding = 6;
    return font.width(name_of_box(chart, box)) + padding + (is_initial(chart, box) ? first_mark_width : 0);
}

void draw_route(gfx::Image& canvas, gfx::Point corner, const fsm::layout::Arrow& arrow, gfx::Color color,
                bool is_dashed) {
    charts::Path path;
    for (const fsm::layout::Point point : arrow.points) {
        const Pixels at{corner + gfx::Point{point.x, point.y} * cell_side};
        // Only its corners, so that each can be a wide turn.
        if (path.size() > 1 && glm::sign(at - path.back()) == glm::sign(path.back() - path[path.size() - 2]))
            path.pop_back();
        path.push_back(at);
    }
    path.back() -= glm::sign(path.back() - path[path.size() - 2]);  // It stops short of the plate.
    charts::paint_stroke(canvas, charts::with_round_corners(path, 6),
                         {.color = color, .weight = charts::Stroke::Weight::hair, .is_dashed = is_dashed});
}

}  // namespace

Diagram::Diagram(const fsm::Listing& chart, const gfx::Font& font, gfx::Point most)
    : chart_{chart},
      layout_{chart,
              [&](int box) { return (caption_width(chart, font, box) + cell_side - 1) / cell_side; },
              {most.x / cell_side, most.y / cell_side}} {}

gfx::Point Diagram::size() const { return gfx::Point{layout_.size().x, layout_.size().y} * cell_side + 1; }

gfx::Rect Diagram::bounds_of(int box) const {
    const fsm::layout::Box cells = layout_.boxes()[box];
    return {cells.x * cell_side, cells.y * cell_side, cells.width * cell_side + 1,
            cells.height * cell_side + 1};
}

int Diagram::state_at(gfx::Point point) const {
    int found = fsm::none;
    for (int state = 0; state < chart_.state_count(); ++state) {
        if (bounds_of(state).contains(point) && (found == fsm::none || chart_.contains(found, state)))
            found = state;
    }
    return found;
}

bool Diagram::is_undrawn(fsm::layout::Link link, const Holdings& holdings) const {
    const auto joins = [&](const fsm::RowInfo& row) { return row.to == link.to && row.from.has(link.from); };
    const auto undrawn =
        std::ranges::count_if(holdings.undrawn_rows, [&](int row) { return joins(chart_.row(row)); });
    return undrawn > 0 && undrawn == std::ranges::count_if(chart_.rows, joins);
}

void Diagram::draw(gfx::Image& canvas, gfx::Point corner, const gfx::Font& font, int current,
                   std::span<const Highlight> highlights, const Holdings& holdings) const {
    for (const int box : layout_.painting_order()) draw_state(canvas, corner, font, box, current);

    fsm::Set lost;
    for (const Holding& holding : holdings.states) {
        const gfx::Rect box = bounds_of(holding.state).shifted(corner);
        if (holding.ring == BadgeRing::lost) {
            lost.add(holding.state);
            charts::paint_plate(canvas, box, {gfx::with_alpha(look::ground, 150), colors::text, {}, true});
            gfx::line(canvas, {box.x - 2, box.bottom()}, {box.right() + 1, box.y - 1}, {colors::text});
        } else {
            for (const int spread : {0, 2})
                charts::paint_plate(canvas, box.grown(spread), {{}, charts::color_of(holding.ring)});
        }
    }
    const auto draw_arrow = [&](const fsm::layout::Arrow& arrow, gfx::Color color) {
        draw_route(canvas, corner, arrow, lost.has(arrow.link.to) ? colors::dim : color,
                   is_undrawn(arrow.link, holdings));
    };
    // Many arrows are drawn dimmer, so that the lit ones stand out.
    const gfx::Color unlit =
        layout_.arrows().size() > layout_.boxes().size() * 5 / 2 ? colors::dim : look::arrow;
    for (const fsm::layout::Arrow& arrow : layout_.arrows()) draw_arrow(arrow, unlit);
    for (const Highlight& highlight : highlights) {
        if (const auto* arrow = layout_.arrow({highlight.from, chart_.row(highlight.row).to}))
            draw_arrow(*arrow, highlight.color);
    }
}

void Diagram::draw_state(gfx::Image& canvas, gfx::Point corner, const gfx::Font& font, int box,
                         int current) const {
    const gfx::Rect rect = bounds_of(box).shifted(corner);
    const int indent = is_initial(chart_, box) ? first_mark_width / 2 : 0;
    const auto draw_plate = [&](const charts::PlateStyle& style) {
        charts::paint_plate(canvas, rect, style);
        font.draw(canvas, name_of_box(chart_, box),
                  {rect.x + layout_.caption(box).width * cell_side / 2 + indent, rect.y + 1},
                  {style.words, gfx::Align::centre});
    };
    if (box == any_state_box(chart_)) return draw_plate(any_plate);

    const fsm::StateInfo& state = chart_.state(box);
    const bool lit = chart_.contains(box, current);
    const charts::PlateStyle& style =
        chart_.is_leaf(box) ? (lit ? lit_leaf_plate : leaf_plate) : (lit ? lit_parent_plate : parent_plate);
    if (state.final) charts::paint_plate(canvas, rect.grown(1), {colors::steel[1], colors::steel[1]});
    draw_plate(style);
    if (indent > 0) gfx::fill(canvas, {rect.x + 3, rect.y + 6, 2, 2}, {style.words});
    gfx::Rect stripe{rect.x + 3, rect.y, rect.width - 6, 2};
    for (int tag = 0; tag < std::ssize(chart_.tag_names); ++tag) {
        if (!state.tags.has(tag)) continue;
        gfx::fill(canvas, stripe, {tag_color(tag)});
        stripe.width /= 2;
    }
}

gfx::Color tag_color(int tag) {
    constexpr std::array palette{colors::danger,     colors::cyan,     colors::violet[1], colors::green,
                                 gfx::rgb(0xff8ad0), colors::white,    colors::fire[2],   gfx::rgb(0x7090ff),
                                 colors::sand[1],    colors::water[2], colors::clay[1],   colors::steel[2]};
    static_assert(palette.size() == fsm::names<sim::Tag>.size());
    return palette.at(tag % palette.size());
}

}  // namespace view::insight
