#include "game/screens/menus/pages.hpp"
#include "game/view/picture/canvas.hpp"

namespace screens {

void Question::draw(const view::Widgets& widgets, ShownMenu menu) const {
    constexpr int middle = view::canvas_width / 2;
    const int width = widgets.preferences.large_text ? 520 : 400;
    const int words_width = width - 40;
    const int lines = static_cast<int>(widgets.font.wrap(words, words_width).size());
    const int height = 112 + lines * (widgets.font.line_height(words) + 1);
    const gfx::Rect panel{middle - width / 2, (view::canvas_height - height) / 2 - 10, width, height};
    widgets.panel("panel", panel);
    widgets.heading(heading, {middle, panel.y + 14});
    widgets.ornament("divider", {middle, panel.y + 33});
    widgets.paragraph(words, {middle, panel.y + 48}, words_width);
    draw_choices(widgets, menu, {middle, panel.bottom() - 50}, 0);
}

}  // namespace screens
