#include "game/screens/menus/menu.hpp"

#include <algorithm>

#include "game/view/picture/canvas.hpp"
#include "game/view/picture/room/ground.hpp"

namespace screens {

std::optional<view::MenuSound> press_menu_key(const Menu& menu, int& cursor, MenuKey key) {
    const int count = static_cast<int>(menu.size());
    cursor = std::min(cursor, count - 1);
    const MenuItem& item = menu.at(cursor);
    if (key == MenuKey::up || key == MenuKey::down) {
        cursor = view::wrap(cursor + (key == MenuKey::up ? -1 : 1), count);
        return view::MenuSound::menu_move;
    }
    if (key == MenuKey::back || key == MenuKey::pause) return std::nullopt;
    const bool is_sideways = key == MenuKey::left || key == MenuKey::right;
    if (const auto& action = key == MenuKey::erase ? item.erase : item.choose; action && !is_sideways) {
        action();
        return view::MenuSound::menu_confirm;
    }
    if (!item.adjust || key == MenuKey::erase) return std::nullopt;
    return item.adjust(key == MenuKey::left ? -1 : 1) ? view::MenuSound::menu_move
                                                      : view::MenuSound::menu_refuse;
}

void draw_choices(const view::Widgets& widgets, ShownMenu menu, gfx::Point top, int ticks) {
    const gfx::Font& font = widgets.art.large_font;
    const int height = font.line_height() + 3;
    for (int number = 0; number < menu.size(); ++number, top.y += height) {
        const MenuItem& item = menu.items[number];
        const bool chosen = number == menu.cursor;
        constexpr int half_width = 90;
        menu.layout.hotspots.push_back({{top.x - half_width, top.y - 2, half_width * 2, height}, number});
        widgets.heading(item.label, top, chosen ? colors::gold : colors::muted);
        const int aside = font.width(item.label) / 2 + 13;
        if (chosen && !item.adjust) widgets.ornament("cursor", top + gfx::Point{-aside, 3}, ticks);
        if (!item.adjust) continue;
        for (const int step : {-1, 1}) {
            const gfx::Point arrow = top + gfx::Point{aside * step, 0};
            widgets.heading(step < 0 ? "◀" : "▶", arrow, chosen ? colors::gold : colors::muted);
            menu.layout.hotspots.push_back(
                {{arrow.x - 9, top.y - 2, 18, height}, number, Hotspot::Part::arrow, step});
        }
    }
}

Page::Page(const view::Widgets& widgets, std::string_view heading, ShownMenu menu, std::string_view help) {
    constexpr int heading_height = 42;
    const int line_height = widgets.font.line_height() + 5;
    const int help_height = (widgets.font.line_height() + 1) * 2 + 20;
    const int width = widgets.preferences.large_text ? 520 : 380;
    shown_count_ =
        std::min(menu.size(), (view::canvas_height - 16 - heading_height - help_height) / line_height);
    // It scrolls as little as it can, so that the lines stay under the pointer.
    first_shown_ = std::min(std::clamp(menu.layout.first_line, menu.cursor - shown_count_ + 1, menu.cursor),
                            menu.size() - shown_count_);
    menu.layout.first_line = first_shown_;

    const int height = heading_height + shown_count_ * line_height + help_height;
    const gfx::Rect panel{(view::canvas_width - width) / 2, (view::canvas_height - height) / 2, width,
                          height};
    const int middle = view::canvas_width / 2;
    first_line_ = {panel.x + 26, panel.y + heading_height, width - 52, line_height};
    widgets.panel("panel", panel);
    widgets.heading(heading, {middle, panel.y + 11});
    widgets.ornament("divider", {middle, panel.y + 29});

    const gfx::Rect lit = *line(menu.cursor);
    gfx::fill(widgets.canvas, {panel.x + 8, lit.y - 2, width - 16, line_height - 1}, {colors::dim, 130});
    widgets.ornament("cursor", {panel.x + 17, lit.y + line_height / 2 - 7});

    const int foot = first_line_.y + shown_count_ * line_height;
    gfx::fill(widgets.canvas, {panel.x + 14, foot + 2, width - 28, 1}, {colors::dim});
    widgets.paragraph(help, {middle, foot + 9}, width - 32, colors::muted);
    for (int number = first_shown_; number < first_shown_ + shown_count_; ++number)
        menu.layout.hotspots.push_back({{panel.x + 8, line(number)->y - 2, width - 16, line_height}, number});
    const auto offer_scroll = [&](std::string_view arrow, int y, int hidden_line) {
        widgets.text(arrow, {panel.right() - 15, y}, colors::gold);
        menu.layout.hotspots.push_back(
            {{panel.right() - 24, y - 2, 18, line_height}, hidden_line, Hotspot::Part::scroll});
    };
    if (first_shown_ > 0) offer_scroll("↑", first_line_.y, first_shown_ - 1);
    if (first_shown_ + shown_count_ < menu.size())
        offer_scroll("↓", foot - line_height, first_shown_ + shown_count_);
}

std::optional<gfx::Rect> Page::line(int number) const {
    const int place = number - first_shown_;
    if (place < 0 || place >= shown_count_) return std::nullopt;
    return gfx::Rect{first_line_.x, first_line_.y + place * first_line_.height, first_line_.width,
                     first_line_.height};
}

void draw_settings(const view::Widgets& widgets, std::string_view heading, ShownMenu menu) {
    const Page page{widgets, heading, menu, menu.current().help};
    for (int number = 0; number < menu.size(); ++number) {
        const std::optional<gfx::Rect> line = page.line(number);
        if (!line) continue;
        const MenuItem& item = menu.items[number];
        const gfx::Color color = number == menu.cursor ? colors::gold : colors::text;
        const int half = line->width / 8;
        const gfx::Point value{line->right() - half - 6, line->y};
        widgets.text(item.label, {line->x, line->y}, color, gfx::Align::left);
        widgets.text(item.value, value, color);
        const auto add_hotspot = [&](int left, int width, Hotspot::Part part, int step) {
            menu.layout.hotspots.push_back({{left, line->y - 2, width, line->height}, number, part, step});
        };
        if (item.slide) {
            const int width = line->width * 3 / 10;
            const gfx::Rect bar{value.x - half - 16 - width, line->y + line->height / 2 - 7, width, 8};
            widgets.bar(bar, item.share, 0, number == menu.cursor ? colors::fire : colors::arcane);
            add_hotspot(bar.x - slider_margin, width + slider_margin * 2, Hotspot::Part::slider, 0);
        }
        if (!item.adjust) continue;
        for (const int step : {-1, 1}) {
            const gfx::Point arrow = value + gfx::Point{half * step, 0};
            if (number == menu.cursor) widgets.text(step < 0 ? "◀" : "▶", arrow, colors::muted);
            add_hotspot(arrow.x - 9, 16, Hotspot::Part::arrow, step);
        }
    }
}

}  // namespace screens
