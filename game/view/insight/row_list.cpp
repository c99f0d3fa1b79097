#include "game/view/insight/row_list.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "game/view/insight/layout.hpp"

namespace view::insight {
namespace {

constexpr int mark_width = 9;
constexpr int widest_target = 70;
constexpr int box_padding = 5;
constexpr int box_width = layout::narrow_view.width - 4 - 2 * box_padding;

}  // namespace

RowList::RowList(const Widgets& widgets, const fsm::Listing& chart, int state,
                 std::vector<fsm::RowReport> reports, std::vector<int> undrawn_rows)
    : widgets_{widgets},
      chart_{chart},
      state_{state},
      reports_{std::move(reports)},
      undrawn_rows_{std::move(undrawn_rows)},
      pitch_{look::line_height(widgets) + 1} {
    std::erase_if(reports_, [&](const fsm::RowReport& report) { return report.leaf != state; });
    std::vector<int> targets;
    for (const int row : fsm::layout::rows_leaving(chart, state)) {
        if (std::ranges::count(targets, chart.row(row).to) == 0) targets.push_back(chart.row(row).to);
        const auto place = std::ranges::find(targets, chart.row(row).to) - targets.begin();
        rows_.push_back(
            {row, fsm::layout::source_of(chart, row, state), look::nth_color(static_cast<int>(place))});
        const int width = widgets.font.width(RowWords{widgets.catalogue, chart, row}.target());
        target_width_ = std::max(target_width_, std::min(width, widest_target) + look::space_width + 1);
    }
    if (reports_.empty() && undrawn_rows_.empty()) return;
    for (const std::string& verdict : every_verdict(widgets.catalogue))
        verdict_width_ = std::max(verdict_width_, widgets.font.width(verdict) + look::space_width);
}

int RowList::width_of(const Word& word) const {
    // A timer keeps room for its last tick, so that no word moves as it runs.
    const auto width_as_zeros = [&](std::int64_t number) {
        return widgets_.font.width(std::string(std::to_string(number).size(), '0'));
    };
    const int to_grow = word.timer ? width_as_zeros(word.timer->length) -
                                         widgets_.font.width(std::to_string(word.timer->passed))
                                   : 0;
    return (word.truth ? mark_width : 0) + widgets_.font.width(word.text) + to_grow;
}

/// `from` is a place across and a line. That line has `first_width`, and later ones begin at `indent`.
void RowList::flow(Block& block, const Phrase& phrase, gfx::Point from, int indent, int first_width,
                   int width) const {
    gfx::Point at = from;
    for (auto word = phrase.begin(); word != phrase.end();) {
        const auto end =
            std::find_if_not(word + 1, phrase.end(), [](const Word& next) { return next.is_attached; });
        int needed = 0;
        for (const Word& attached : std::span{word, end}) needed += width_of(attached) + 1;
        if (at.x + needed > (at.y == from.y ? first_width : width)) at = {indent, at.y + 1};
        for (; word != end; ++word) {
            block.push_back({*word, at.x, at.y});
            at.x += width_of(*word) + 1;
        }
        at.x += look::space_width - 1;
    }
}

RowList::Block RowList::block_of(const Highlight& row, Style style, int width) const {
    constexpr int indent = 10;
    const auto report = std::ranges::find(reports_, row.row, &fsm::RowReport::row);
    const RowWords words{widgets_.catalogue, chart_, row.row, report == reports_.end() ? nullptr : &*report};
    const Word target{words.target(), row.color};
    const bool is_undrawn = std::ranges::count(undrawn_rows_, row.row) > 0;
    const Word verdict = is_undrawn ? undrawn_verdict(widgets_.catalogue) : words.verdict();
    Block block{{target}, {verdict, width - width_of(verdict)}};
    if (is_undrawn && style.detail == Detail::brief) return block;
    const int after_target = std::max(target_width_, width_of(target) + look::space_width);
    Phrase cause = words.cause(style.detail);
    if (style.detail == Detail::full && !words.action().empty())
        cause.push_back({words.action(), colors::muted});
    int widest = 0;
    for (const Word& word : cause) widest = std::max(widest, width_of(word) + indent);
    flow(block, cause, {after_target, 0}, std::clamp(width - widest, 0, target_width_),
         width - verdict_width_, width);
    if (!style.has_meanings) return block;
    for (const Phrase& meaning : words.meanings())
        flow(block, meaning, {indent, block.back().line + 1}, 2 * indent, width, width);
    return block;
}

int RowList::lines_of(std::span<const Highlight> rows, Style style, int width) const {
    int lines = 0;
    for (const Highlight& row : rows) lines += block_of(row, style, width).back().line + 1;
    return std::max(lines, 1);
}

int RowList::height_of(int lines) const { return (1 + lines) * pitch_; }

int RowList::least_height(int width) const {
    return height_of(lines_of(rows_, {Detail::brief, false}, width));
}

void RowList::draw(const Word& word, gfx::Point at, int right) const {
    const gfx::Font& font = widgets_.font;
    if (word.truth) {
        constexpr std::array marks{"✓", "×", "?"};
        font.draw(widgets_.canvas, marks.at(static_cast<std::size_t>(*word.truth)),
                  at + gfx::Point{mark_width / 2, 0}, {word.color, gfx::Align::centre});
        at.x += mark_width;
    }
    const std::string shown = look::shortened(font, word.text, right - at.x);
    font.draw(widgets_.canvas, shown, at, {word.color});

    const gfx::Rect underline{at.x, at.y + look::line_ink(widgets_).bottom(), font.width(shown), 1};
    if (word.has_meaning) gfx::dotted_frame(widgets_.canvas, underline, look::arrow);
    if (!word.timer) return;
    const auto [passed, length] = *word.timer;
    const int filled = length > 0 ? static_cast<int>(underline.width * passed / length) : underline.width;
    gfx::fill(widgets_.canvas, underline, {colors::dim});
    gfx::fill(widgets_.canvas, {underline.x, underline.y, filled, 1}, {colors::gold});
}

void RowList::write_heading(look::Pen& pen) const {
    pen.heading(pen.catalogue().text("insight.rows_out", {{"state", chart_.state(state_).name}})).take(1);
}

std::optional<std::size_t> RowList::write_rows(look::Pen& pen, std::span<const Highlight> rows, Style style,
                                               std::optional<gfx::Point> pointer) const {
    if (rows.empty()) pen.write(pen.catalogue().text("insight.rows_out.none"), colors::muted).next_line();
    std::optional<std::size_t> pointed;
    for (std::size_t place = 0; place < rows.size(); ++place) {
        const Block block = block_of(rows[place], style, pen.width());
        const int room = pen.height_left() / pitch_ - (place + 1 < rows.size() ? 1 : 0);
        if (room <= 0) {
            pen.write(pen.catalogue().text("insight.rows_out.more", {{"rows", rows.size() - place}}),
                      colors::muted)
                .next_line();
            break;
        }
        const bool is_cut = block.back().line >= room;
        const gfx::Rect strip = pen.take(std::min(block.back().line + 1, room) * pitch_);
        if (pointer && strip.contains(*pointer)) {
            pointed = place;
            gfx::fill(widgets_.canvas,
                      {strip.x - 2, strip.y + look::line_ink(widgets_).y - 1, strip.width + 4, strip.height},
                      {look::leaf});
        }
        for (const auto& [word, x, line] : block) {
            if (line < room) draw(word, {strip.x + x, strip.y + line * pitch_}, strip.right());
        }
        if (is_cut) draw({"…", colors::muted}, {strip.x, strip.bottom() - pitch_}, strip.right());
    }
    return pointed;
}

void RowList::write(look::Pen& pen, std::optional<gfx::Point> pointer) const {
    const auto lines = [&](Style style) { return lines_of(rows_, style, pen.width()); };
    Style style{Detail::full, false};
    if (lines(style) > lines({Detail::brief, false})) style.detail = Detail::brief;
    style.has_meanings = height_of(lines({style.detail, true})) <= pen.height_left();
    if (lines(style) < lines({}))
        pen.write_right(pen.catalogue().text("insight.rows_out.point"), look::arrow);
    write_heading(pen);
    if (const auto place = write_rows(pen, rows_, style, pointer)) draw_box_of_one(*place, pointer->y);
}

look::Pen RowList::open_box(int inner_height, int y) const {
    constexpr gfx::Rect view = layout::narrow_view;
    const int height = std::min(inner_height + 2 * box_padding, view.height - 4);
    const gfx::Rect box{view.x + 2, std::clamp(y - box_padding, 2, view.bottom() - 2 - height),
                        view.width - 4, height};
    gfx::rounded_box(widgets_.canvas, box, {look::ground}, colors::text);
    return {widgets_, {box.x + box_padding, box.y + box_padding, box_width, height - 2 * box_padding}};
}

void RowList::draw_box(int y) const {
    look::Pen pen = open_box(height_of(lines_of(rows_, {}, box_width)), y);
    write_heading(pen);
    write_rows(pen, rows_, {}, std::nullopt);
}

void RowList::draw_box_of_one(std::size_t place, int y) const {
    const auto row = std::span{rows_}.subspan(place, 1);
    look::Pen pen = open_box(lines_of(row, {}, box_width) * pitch_, y);
    write_rows(pen, row, {}, std::nullopt);
}

}  // namespace view::insight
