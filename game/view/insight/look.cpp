#include "game/view/insight/look.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/gfx/characters.hpp"

namespace view::insight::look {

gfx::Rect line_ink(const Widgets& widgets) {
    return widgets.font.ink_bounds(widgets.catalogue.text("insight.last_row") + "Hg");
}

int line_height(const Widgets& widgets) { return line_ink(widgets).height + 1; }

gfx::Color nth_color(int number) {
    constexpr std::array palette{colors::cyan,       colors::green,   gfx::rgb(0xff8ad0), colors::blood[0],
                                 gfx::rgb(0xb49cff), colors::sand[1], colors::white};
    return palette.at(number % palette.size());
}

std::string shortened(const gfx::Font& font, std::string_view text, int most_width) {
    if (font.width(text) <= most_width) return std::string{text};
    constexpr std::string_view ellipsis = "…";
    const int room = most_width - font.width(ellipsis) - 1;
    if (room <= 0) return {};
    std::string shown;
    while (!text.empty()) {
        std::string longer = shown + std::string{gfx::take_character(text)};
        if (font.width(longer) > room) break;
        shown = std::move(longer);
    }
    return shown.append(ellipsis);
}

Pen& Pen::write(std::string_view text, gfx::Color color) {
    if (lines_left() == 0 || text.empty()) return *this;
    const std::string shown = shortened(widgets_.font, text, area_.right() - kept_at_right_ - at_.x);
    widgets_.font.draw(widgets_.canvas, shown, at_, {color});
    at_.x += widgets_.font.width(text) + space_width;
    return *this;
}

Pen& Pen::write_right(std::string_view text, gfx::Color color) {
    if (lines_left() == 0) return *this;
    const int right = area_.right() - kept_at_right_;
    widgets_.font.draw(widgets_.canvas, shortened(widgets_.font, text, right - at_.x), {right, at_.y},
                       {color, gfx::Align::right});
    kept_at_right_ += widgets_.font.width(text) + space_width;
    return *this;
}

Pen& Pen::tab(int x) {
    at_.x = std::max(at_.x, area_.x + x);
    return *this;
}

Pen& Pen::next_line() {
    take(line_height_);
    return *this;
}

Pen& Pen::heading(std::string_view text) {
    if (lines_left() == 0) return *this;
    write(text, colors::muted);
    gfx::fill(widgets_.canvas, {at_.x, at_.y + 6, area_.right() - kept_at_right_ - at_.x, 1}, {edge});
    return next_line();
}

gfx::Rect Pen::take(int height) {
    const gfx::Rect strip{area_.x, at_.y, area_.width, std::min(height, height_left())};
    at_ = {area_.x, strip.bottom()};
    kept_at_right_ = 0;
    return strip;
}

}  // namespace view::insight::look
