#include "game/screens/menus/menu.hpp"

#include <algorithm>

#include "game/view/picture/canvas.hpp"
#include "game/view/picture/ground.hpp"

namespace screens {

namespace colors = view::colors;

std::optional<view::Cue> work_menu(const Menu& menu, int& cursor, MenuKey key) {
    const int count = static_cast<int>(menu.size());
    cursor = std::min(cursor, count - 1);
    const MenuItem& item = menu.at(cursor);
    if (key == MenuKey::up || key == MenuKey::down) {
        cursor = view::wrap(cursor + (key == MenuKey::up ? -1 : 1), count);
        return view::Cue::menu_move;
    }
    if (key == MenuKey::confirm && item.choose) {
        item.choose();
        return view::Cue::menu_confirm;
    }
    if (!item.adjust) return std::nullopt;
    if (key == MenuKey::left || key == MenuKey::right)
        return item.adjust(key == MenuKey::left ? -1 : 1) ? view::Cue::menu_move : view::Cue::menu_refuse;
    if (key != MenuKey::confirm) return std::nullopt;
    return item.adjust(1) ? view::Cue::menu_move : view::Cue::menu_refuse;
}

void draw_choices(const view::Widgets& widgets, const Menu& menu, int cursor, gfx::Point top, int ticks) {
    const gfx::Font& font = widgets.art.large_font;
    for (int number = 0; const MenuItem& item : menu) {
        const bool chosen = number++ == cursor;
        widgets.heading(item.label, top, chosen ? colors::gold : colors::muted);
        if (chosen) widgets.ornament("cursor", top + gfx::Point{-font.width(item.label) / 2 - 13, 3}, ticks);
        top.y += font.line_height() + 3;
    }
}

Page::Page(const view::Widgets& widgets, std::string_view heading, int line_count, int cursor,
           std::string_view help) {
    constexpr int heading_height = 42;
    const int line_height = widgets.font.line_height() + 5;
    const int help_height = (widgets.font.line_height() + 1) * 2 + 20;
    const int width = widgets.preferences.large_text ? 520 : 380;
    shown_count_ =
        std::min(line_count, (view::canvas_height - 16 - heading_height - help_height) / line_height);
    first_shown_ = std::clamp(cursor - shown_count_ / 2, 0, line_count - shown_count_);

    const int height = heading_height + shown_count_ * line_height + help_height;
    const gfx::Rect panel{(view::canvas_width - width) / 2, (view::canvas_height - height) / 2, width,
                          height};
    const int middle = view::canvas_width / 2;
    first_line_ = {panel.x + 26, panel.y + heading_height, width - 52, line_height};
    widgets.panel("panel", panel);
    widgets.heading(heading, {middle, panel.y + 11});
    widgets.ornament("divider", {middle, panel.y + 29});

    const gfx::Rect lit = *line(cursor);
    gfx::fill(widgets.canvas, {panel.x + 8, lit.y - 2, width - 16, line_height - 1}, {colors::dim, 130});
    widgets.ornament("cursor", {panel.x + 17, lit.y + line_height / 2 - 7});

    const int foot = first_line_.y + shown_count_ * line_height;
    gfx::fill(widgets.canvas, {panel.x + 14, foot + 2, width - 28, 1}, {colors::dim});
    widgets.paragraph(help, {middle, foot + 9}, width - 32, colors::muted);
    if (first_shown_ > 0) widgets.text("↑", {panel.right() - 15, first_line_.y}, colors::gold);
    if (first_shown_ + shown_count_ < line_count)
        widgets.text("↓", {panel.right() - 15, foot - line_height}, colors::gold);
}

std::optional<gfx::Rect> Page::line(int number) const {
    const int place = number - first_shown_;
    if (place < 0 || place >= shown_count_) return std::nullopt;
    return gfx::Rect{first_line_.x, first_line_.y + place * first_line_.height, first_line_.width,
                     first_line_.height};
}

void draw_settings(const view::Widgets& widgets, std::string_view heading, const Menu& menu, int cursor) {
    const Page page{widgets, heading, static_cast<int>(menu.size()), cursor, menu.at(cursor).help};
    for (int number = 0; number < static_cast<int>(menu.size()); ++number) {
        const std::optional<gfx::Rect> line = page.line(number);
        if (!line) continue;
        const MenuItem& item = menu[number];
        const gfx::Color color = number == cursor ? colors::gold : colors::text;
        const int half = line->width / 8;
        const gfx::Point value{line->right() - half - 6, line->y};
        widgets.text(item.label, {line->x, line->y}, color, gfx::Align::left);
        widgets.text(item.value, value, color);
        if (number != cursor || !item.adjust) continue;
        widgets.text("◀", value - gfx::Point{half, 0}, colors::muted);
        widgets.text("▶", value + gfx::Point{half, 0}, colors::muted);
    }
}

}  // namespace screens
