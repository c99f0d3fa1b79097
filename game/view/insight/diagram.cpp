#include "game/view/insight/diagram.hpp"

#include <array>

#include "game/sim/scene/actor.hpp"
#include "game/view/insight/look.hpp"

namespace view::insight {
namespace {

using fsm::layout::any_state_box;
using fsm::layout::is_initial;
using fsm::layout::name_of_box;

constexpr int cell_side = 4;
constexpr int first_mark_width = 4;

constexpr BoxStyle thin_box(gfx::Color inside, gfx::Color edge, gfx::Color words) {
    return {
        .inside = inside, .edge = edge, .words = words, .edge_kind = BoxStyle::Edge::thin, .halo_width = 0};
}

constexpr BoxStyle leaf_box = thin_box(look::leaf, colors::steel[2], colors::text);
constexpr BoxStyle lit_leaf_box = thin_box(colors::gold, colors::white, colors::ink);
constexpr BoxStyle parent_box = thin_box(gfx::with_alpha(colors::muted, 14), look::edge, colors::muted);
constexpr BoxStyle lit_parent_box = thin_box(gfx::with_alpha(colors::gold, 14), look::lit_edge, colors::gold);
constexpr BoxStyle any_box{
    .edge = colors::muted, .words = colors::muted, .edge_kind = BoxStyle::Edge::dotted, .halo_width = 0};

int caption_width(const fsm::Listing& chart, const gfx::Font& font, int box) {
    constexpr int padding = 6;
    return font.width(name_of_box(chart, box)) + padding + (is_initial(chart, box) ? first_mark_width : 0);
}

}  // namespace

Diagram::Diagram(const fsm::Listing& chart, const gfx::Font& font, gfx::Point most)
    : chart_{chart},
      layout_{chart, cell_side, [&](int box) { return caption_width(chart, font, box); }, most} {}

int Diagram::state_at(gfx::Point point) const {
    int found = fsm::none;
    for (int state = 0; state < chart_.state_count(); ++state) {
        if (bounds_of(state).contains(point) && (found == fsm::none || chart_.contains(found, state)))
            found = state;
    }
    return found;
}

void Diagram::draw(gfx::Image& canvas, gfx::Point corner, const gfx::Font& font, int current,
                   std::span<const Highlight> highlights, fsm::Set barred) const {
    const fsm::Layout& cells = layout_.cells();
    for (const int box : cells.painting_order()) draw_state(canvas, corner, font, box, current);

    // Many arrows are drawn dimmer, so that the lit ones stand out.
    const gfx::Color unlit = cells.arrows().size() > cells.boxes().size() * 5 / 2 ? colors::dim : look::arrow;
    for (const fsm::layout::Arrow& arrow : cells.arrows()) layout_.draw_arrow(canvas, corner, arrow, unlit);
    for (const Highlight& highlight : highlights) {
        if (const auto* arrow = cells.arrow({highlight.from, chart_.row(highlight.row).to}))
            layout_.draw_arrow(canvas, corner, *arrow, highlight.color);
    }
    for (const int state : barred) {
        const gfx::Rect box = layout_.bounds_of(state, corner);
        gfx::fill(canvas, box, {look::ground, 150});
        gfx::line(canvas, {box.x - 2, box.bottom()}, {box.right() + 1, box.y - 1}, {colors::gold});
        for (int from = 0; from < std::ssize(cells.boxes()); ++from) {
            const auto* arrow = cells.arrow({from, state});
            if (arrow == nullptr) continue;
            layout_.draw_arrow(canvas, corner, *arrow, colors::dim);
            const gfx::Point cut = layout_.pixel_of(arrow->points[arrow->points.size() - 2], corner);
            gfx::line(canvas, cut + gfx::Point{-3, 3}, cut + gfx::Point{3, -3}, {colors::gold});
        }
    }
}

void Diagram::draw_state(gfx::Image& canvas, gfx::Point corner, const gfx::Font& font, int box,
                         int current) const {
    const gfx::Rect rect = layout_.bounds_of(box, corner);
    const int indent = is_initial(chart_, box) ? first_mark_width / 2 : 0;
    const int middle = rect.x + layout_.cells().caption(box).width * cell_side / 2 + indent;
    const Caption caption{font, name_of_box(chart_, box), {middle, rect.y + 1}};
    if (box == any_state_box(chart_)) return draw_box(canvas, rect, any_box, caption);

    const fsm::StateInfo& state = chart_.state(box);
    const bool lit = chart_.contains(box, current);
    const BoxStyle& style =
        chart_.is_leaf(box) ? (lit ? lit_leaf_box : leaf_box) : (lit ? lit_parent_box : parent_box);
    if (state.final) gfx::frame(canvas, rect.grown(1), {colors::steel[1]});
    draw_box(canvas, rect, style, caption);
    if (indent > 0) gfx::fill(canvas, {rect.x + 3, rect.y + 6, 2, 2}, {style.words});
    gfx::Rect stripe{rect.x + 1, rect.y, rect.width - 2, 2};
    for (int tag = 0; tag < std::ssize(chart_.tag_names); ++tag) {
        if (!state.tags.has(tag)) continue;
        gfx::fill(canvas, stripe, {tag_color(tag)});
        stripe.width /= 2;
    }
}

gfx::Color tag_color(int tag) {
    constexpr std::array palette{colors::danger,  colors::cyan,       colors::violet[1],
                                 colors::green,   gfx::rgb(0xff8ad0), colors::white,
                                 colors::fire[2], gfx::rgb(0x7090ff), colors::sand[1]};
    static_assert(palette.size() == fsm::names<sim::Tag>.size());
    return palette.at(tag % palette.size());
}

}  // namespace view::insight
