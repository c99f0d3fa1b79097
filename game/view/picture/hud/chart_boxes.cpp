#include "game/view/picture/hud/chart_boxes.hpp"

namespace view {

int box_width(const Widgets& widgets, std::string_view words) { return widgets.art.font.width(words) + 11; }

void draw_box(const Widgets& widgets, std::string_view words, gfx::Point centre, BoxStyle style, int opacity,
              float scale) {
    const int width = static_cast<int>(static_cast<float>(box_width(widgets, words)) * scale);
    const int height = static_cast<int>(box_height * scale);
    const gfx::Rect box{centre.x - width / 2, centre.y - height / 2, width, height};
    const auto rounded = [&](int grown, gfx::Color color) {
        gfx::fill(widgets.canvas,
                  {box.x - grown + 1, box.y - grown, box.width + grown * 2 - 2, box.height + grown * 2},
                  {color, opacity});
        for (const int x : {box.x - grown, box.right() + grown - 1})
            gfx::fill(widgets.canvas, {x, box.y - grown + 1, 1, box.height + grown * 2 - 2},
                      {color, opacity});
    };
    rounded(1, colors::ink);
    rounded(0, style.edge);
    rounded(-1, style.inside);
    if (scale < 1) return;
    widgets.art.layout_log->note(gfx::LayoutLog::Part::box, box);
    widgets.art.font.draw(widgets.canvas, words, {centre.x + 1, box.y + 2},
                          {.color = style.words, .align = gfx::Align::centre, .opacity = opacity});
}

void draw_wire(gfx::Image& canvas, gfx::Point from, gfx::Point to, gfx::Color color, int opacity) {
    gfx::line(canvas, from, to, {colors::ink, opacity}, 3);
    gfx::line(canvas, from, to, {color, opacity});
}

}  // namespace view
