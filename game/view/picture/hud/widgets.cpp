#include "game/view/picture/hud/widgets.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "game/view/picture/canvas.hpp"

namespace view {

std::vector<std::string> fitted_lines(const gfx::Font& font, std::string_view words, int width,
                                      std::size_t most_lines) {
    const std::vector<std::string_view> all = font.wrap(words, width);
    if (all.size() <= most_lines) return {all.begin(), all.end()};
    std::vector<std::string> lines(all.begin(), all.begin() + static_cast<std::ptrdiff_t>(most_lines));
    constexpr std::string_view ellipsis = "…";
    const std::vector<std::string_view> last =
        font.wrap(all[most_lines - 1], width - font.width(ellipsis) - 1);
    lines.back() = fmt::format("{}{}", last.empty() ? "" : last.front(), ellipsis);
    return lines;
}

std::string fitted(const gfx::Font& font, std::string_view words, int width, std::size_t most_lines) {
    return fmt::format("{}", fmt::join(fitted_lines(font, words, width, most_lines), "\n"));
}

void Widgets::panel(std::string_view style, gfx::Rect rect, int opacity) const {
    art.interface.draw_panel(canvas, art.interface.clip(style).front(), rect, {gfx::Finish::unlit, opacity});
    art.layout_log->note(gfx::LayoutLog::Part::box, rect);
}

void Widgets::ornament(std::string_view tag, gfx::Point top, int ticks) const {
    const int frame = art.interface.looped_frame(art.interface.clip(tag), milliseconds_of(ticks));
    art.interface.draw(canvas, frame, top - gfx::Point{art.interface.layout().frames[frame].size.x / 2, 0},
                       {gfx::Finish::unlit});
}

void Widgets::icon(std::string_view tag, gfx::Point centre, gfx::BlitStyle style) const {
    art.icons.draw(canvas, art.icons.clip(tag).front(), centre, style);
}

void Widgets::enchantment(sim::Enchantment which, int stacks, gfx::Point centre) const {
    icon(which.name(), centre);
    if (stacks > 1)
        text(std::to_string(stacks), centre + gfx::Point{12, 14 - font.line_height()}, colors::gold,
             gfx::Align::right);
}

void Widgets::text(std::string_view words, gfx::Point top, gfx::Color color, gfx::Align align,
                   int opacity) const {
    font.draw(canvas, words, top, {color, align, colors::ink, opacity});
}

void Widgets::heading(std::string_view words, gfx::Point top, gfx::Color color, int scale,
                      int opacity) const {
    art.large_font.draw(canvas, words, top + gfx::Point{0, scale},
                        {colors::ink, gfx::Align::centre, colors::ink, opacity, scale});
    art.large_font.draw(canvas, words, top, {color, gfx::Align::centre, colors::ink, opacity, scale});
}

int Widgets::paragraph(std::string_view words, gfx::Point top, int width, gfx::Color color) const {
    const int pitch = font.line_height(words) + 1;
    for (const std::string_view line : font.wrap(words, width)) {
        text(line, top, color);
        top.y += pitch;
    }
    return top.y;
}

void Widgets::banner(std::string_view words, int top, int opacity) const {
    constexpr int fade = 40;
    constexpr int middle = canvas_width / 2;
    const std::vector<std::string> lines = fitted_lines(art.large_font, words, canvas_width - fade * 2, 3);
    int half = 0;
    for (const std::string& line : lines) half = std::max(half, art.large_font.width(line) / 2 + fade);
    const int line_height = art.large_font.line_height(words) + 1;
    const int height = static_cast<int>(lines.size()) * line_height + 5;
    for (int x = -half; x < half; x += 2) {
        const int strength = std::min(fade, half - std::abs(x)) * opacity / fade;
        gfx::fill(canvas, {middle + x, top - 3, 2, height}, {colors::ink, strength * 2 / 3});
        for (const int y : {top - 4, top - 3 + height})
            gfx::fill(canvas, {middle + x, y, 2, 1}, {colors::gold, strength * 3 / 4});
    }
    for (const std::string& line : lines) {
        heading(line, {middle, top}, colors::text, 1, opacity);
        top += line_height;
    }
}

void Widgets::label(std::string_view words, gfx::Point top) const {
    const int width = font.width(words) + 10;
    gfx::fill(canvas, {top.x - width / 2, top.y - 1, width, font.line_height() + 2}, {colors::ink, 170});
    text(words, top);
}

void Widgets::plaque(std::string_view words, gfx::Point top, gfx::Color color) const {
    if (words.empty()) return;
    const int width = font.width(words) + 14;
    const gfx::Rect plate{top.x - width / 2, top.y - 3, width, font.line_height() + 5};
    gfx::fill(canvas, plate.grown(-1), {colors::ink});
    panel("plate", plate);
    text(words, top, color);
}

int Widgets::key_cap_width(std::string_view name) const {
    return std::max(font.width(name) + 8, font.line_height() + 2);
}

void Widgets::key_cap(std::string_view name, gfx::Point top_left) const {
    const int width = key_cap_width(name);
    panel("key", {top_left.x, top_left.y, width, font.line_height() + 3});
    font.draw(canvas, name, top_left + gfx::Point{width / 2, 1}, {colors::ink, gfx::Align::centre});
}

void Widgets::prompt(std::initializer_list<std::string_view> keys, std::string_view words,
                     gfx::Point top) const {
    constexpr int gap = 2;
    int width = font.width(words) + gap * 2;
    for (const std::string_view key : keys) width += key_cap_width(key) + gap;
    gfx::Point pen = top - gfx::Point{width / 2, 0};
    for (const std::string_view key : keys) {
        key_cap(key, pen);
        pen.x += key_cap_width(key) + gap;
    }
    text(words, pen + gfx::Point{gap * 2, 1}, colors::text, gfx::Align::left);
}

void Widgets::bar(gfx::Rect rect, float share, float trailing_share, const colors::Ramp& ramp) const {
    panel("bar", rect);
    const gfx::Rect inside{rect.x + 2, rect.y + 2, rect.width - 4, rect.height - 4};
    const auto width_at = [&](float part) {
        return static_cast<int>(std::ceil(std::clamp(part, 0.0F, 1.0F) * static_cast<float>(inside.width)));
    };
    const int filled = width_at(share);
    gfx::fill(canvas, {inside.x, inside.y, width_at(trailing_share), inside.height}, {colors::text});
    gfx::fill(canvas, {inside.x, inside.y, filled, inside.height}, {ramp[2]});
    const int rim = std::max(1, inside.height / 4);
    gfx::fill(canvas, {inside.x, inside.y, filled, rim}, {ramp[1]});
    gfx::fill(canvas, {inside.x, inside.bottom() - rim, filled, rim}, {ramp[3]});
}

void Widgets::veil(int opacity) const {
    gfx::fill(canvas, canvas.bounds(), {colors::ink, opacity});
    if (opacity > 0) art.layout_log->note(gfx::LayoutLog::Part::veil, canvas.bounds());
}

}  // namespace view
