#include "game/screens/editor/code_page.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

#include "game/view/picture/canvas.hpp"
#include "game/view/picture/charts/painter.hpp"
#include "game/view/picture/room/ground.hpp"

namespace screens {
namespace {

namespace colors = view::colors;

constexpr gfx::Rect text_area{20, 34, view::canvas_width - 40, 288};
constexpr int line_pitch = 12;
constexpr int lines_on_a_page = text_area.height / line_pitch;

/// The lines that are arrows stand out, and then those that are states.
gfx::Color color_of(std::string_view line) {
    const auto has = [&](std::string_view word) { return line.find(word) != std::string_view::npos; };
    if (has("{ from") || has("chart.from")) return colors::text;
    return has(" = {") || has("chart.state") || has("enum class") ? colors::arcane[1] : colors::muted;
}

}  // namespace

CodePage::CodePage(std::vector<Listing> listings, const gfx::Font& font)
    : font_{font}, listings_{std::move(listings)} {
    wrap_lines();
}

void CodePage::wrap_lines() {
    lines_.clear();
    first_line_ = 0;
    std::istringstream text{listing().text};
    for (std::string line; std::getline(text, line);) {
        const std::string indent(std::min(line.find_first_not_of(' '), line.size()), ' ');
        const std::vector parts =
            font_.wrap(std::string_view{line}.substr(indent.size()), text_area.width - 50);
        if (parts.empty()) lines_.emplace_back();
        const bool is_edited = listing().unedited.find(line + '\n') == std::string::npos;
        for (const std::string_view& part : parts)
            lines_.push_back({indent + (&part == parts.data() ? "" : "      ") + std::string{part},
                              color_of(line), is_edited});
    }
}

bool CodePage::press(EditorKey way) {
    if (way == EditorKey::left || way == EditorKey::right) {
        page_ = view::wrap(page_ + (way == EditorKey::left ? -1 : 1), static_cast<int>(listings_.size()));
        wrap_lines();
        return true;
    }
    constexpr int lines_a_press = 4;
    const int last = std::max(0, static_cast<int>(lines_.size()) - lines_on_a_page);
    const int line =
        std::clamp(first_line_ + (way == EditorKey::up ? -lines_a_press : lines_a_press), 0, last);
    return std::exchange(first_line_, line) != line;
}

void CodePage::draw(const view::Widgets& widgets, int bottom) const {
    widgets.veil(255);
    view::charts::paint_plate(widgets.canvas, {10, 26, view::canvas_width - 20, bottom - 26},
                              {gfx::rgb(0x15132a), colors::dim});
    const int tab_width = (view::canvas_width - 14) / static_cast<int>(listings_.size());
    for (int page = 0, x = 14; page < std::ssize(listings_); ++page) {
        const std::string name = view::fitted(font_, listings_[page].name, tab_width - 12);
        const gfx::Color color = page == page_ ? colors::gold : colors::muted;
        x = view::charts::paint_name_plate(widgets, name, {x + font_.width(name) / 2 + 6, 15},
                                           {.edge = color, .words = color})
                .right() +
            2;
    }
    const int count = std::min(lines_on_a_page, static_cast<int>(lines_.size()) - first_line_);
    for (int line = 0; line < count; ++line) {
        const Line& shown = lines_[first_line_ + line];
        const int y = text_area.y + line * line_pitch;
        if (shown.is_edited) {
            gfx::fill(widgets.canvas, {text_area.x - 6, y, text_area.width + 6, line_pitch},
                      {colors::ghost[2], 45});
            gfx::fill(widgets.canvas, {text_area.x - 6, y, 2, line_pitch}, {colors::ghost[1]});
        }
        font_.draw(widgets.canvas, shown.words, {text_area.x, y}, {shown.color});
    }
    const int total = static_cast<int>(lines_.size());
    if (total > lines_on_a_page)
        gfx::fill(widgets.canvas,
                  {text_area.right() + 3, text_area.y + text_area.height * first_line_ / total, 3,
                   text_area.height * lines_on_a_page / total},
                  {colors::steel[2]});
}

}  // namespace screens
