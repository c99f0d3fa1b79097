#include "game/view/picture/hud/chart_painter.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "game/view/picture/canvas.hpp"

namespace view {
namespace {

void fill_rounded(gfx::Image& canvas, gfx::Rect rect, gfx::Ink ink) {
    gfx::fill(canvas, {rect.x + 1, rect.y, rect.width - 2, rect.height}, ink);
    for (const int x : {rect.x, rect.right() - 1})
        gfx::fill(canvas, {x, rect.y + 1, 1, rect.height - 2}, ink);
}

}  // namespace

void draw_box(gfx::Image& canvas, gfx::Rect rect, const BoxStyle& style, const Caption& caption,
              int opacity) {
    const auto ink = [&](gfx::Color color) { return gfx::Ink{color, color.a * opacity / 255}; };
    for (int width = style.halo_width; width > 0; --width)
        fill_rounded(canvas, rect.grown(width), ink(style.halo));
    switch (style.edge_kind) {
        case BoxStyle::Edge::solid:
            fill_rounded(canvas, rect, ink(style.edge));
            fill_rounded(canvas, rect.grown(-1), ink(style.inside));
            break;
        case BoxStyle::Edge::thin: gfx::rounded_box(canvas, rect, ink(style.inside), style.edge); break;
        case BoxStyle::Edge::square:
            gfx::fill(canvas, rect, ink(style.inside));
            gfx::frame(canvas, rect, ink(style.edge));
            break;
        case BoxStyle::Edge::dotted: gfx::dotted_frame(canvas, rect, style.edge); break;
    }
    gfx::fill(canvas, {rect.x + 1, rect.bottom() - 3, rect.width - 2, 2}, ink(style.shadow));
    if (!caption.words.empty())
        caption.font.draw(canvas, caption.words, caption.at,
                          {.color = style.words, .align = caption.align, .opacity = opacity});
}

void draw_arrow(gfx::Image& canvas, std::span<const gfx::Point> points, ArrowStyle style, int opacity) {
    const gfx::Ink ink{style.color, opacity};
    for (std::size_t end = 1; end < points.size(); ++end) {
        if (style.is_outlined) gfx::line(canvas, points[end - 1], points[end], {colors::ink, opacity}, 3);
        gfx::line(canvas, points[end - 1], points[end], ink);
    }
    const gfx::Point tip = points.back();
    const gfx::Point back = glm::sign(points[points.size() - 2] - tip);
    const gfx::Point side{back.y, back.x};
    if (style.head == ArrowStyle::Head::open) {
        for (const gfx::Point barb : {back - side, back + side})
            gfx::line(canvas, tip + back, tip + back + barb * style.head_size, ink);
        return;
    }
    for (int row = 1; row <= style.head_size; ++row)
        gfx::line(canvas, tip + (back - side) * row, tip + (back + side) * row, ink);
}

int box_width(const Widgets& widgets, std::string_view words) { return widgets.art.font.width(words) + 11; }

void draw_box(const Widgets& widgets, std::string_view words, gfx::Point centre, const BoxStyle& style,
              int opacity, float scale) {
    const gfx::Point size{Pixels{box_width(widgets, words), box_height} * scale};
    const gfx::Rect box{centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
    if (scale >= 1) widgets.art.layout_log->note(gfx::LayoutLog::Part::box, box);
    draw_box(widgets.canvas, box, style,
             {widgets.art.font, scale >= 1 ? words : "", {centre.x + 1, box.y + 2}}, opacity);
}

void draw_wire(gfx::Image& canvas, gfx::Point from, gfx::Point to, gfx::Color color, int opacity) {
    draw_arrow(canvas, std::array{from, to}, {.color = color, .is_outlined = true}, opacity);
}

gfx::Rect ChartLayout::bounds_of(int box, gfx::Point corner) const {
    const fsm::layout::Box cells = cells_.boxes()[box];
    const gfx::Point at = pixel_of({cells.x, cells.y}, corner);
    return {at.x, at.y, cells.width * cell_ + 1, cells.height * cell_ + 1};
}

void ChartLayout::draw_arrow(gfx::Image& canvas, gfx::Point corner, const fsm::layout::Arrow& arrow,
                             gfx::Color color) const {
    std::vector<gfx::Point> points(arrow.points.size());
    std::ranges::transform(arrow.points, points.begin(),
                           [&](fsm::layout::Point point) { return pixel_of(point, corner); });
    points.back() -= glm::sign(points.back() - points[points.size() - 2]);  // Stops short of the box.
    view::draw_arrow(canvas, points, {.color = color, .head_size = cell_ / 2});
}

}  // namespace view
