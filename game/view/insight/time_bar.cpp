#include "game/view/insight/time_bar.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fsm/names.hpp>

#include "game/view/insight/layout.hpp"
#include "game/view/insight/look.hpp"
#include "game/view/picture/hud/wording.hpp"

namespace view::insight {
namespace {

constexpr gfx::Rect track{92, layout::time_bar.y + 7, 408, 3};

int x_of(const TimeBar& bar, int tick) {
    return track.x + static_cast<int>(std::int64_t{tick} * track.width / std::max(bar.length, 1));
}

const Mark* mark_near(const TimeBar& bar, int x) {
    const auto distance = [&](const Mark& mark) { return std::abs(x_of(bar, mark.tick) - x); };
    const auto nearest = std::ranges::min_element(bar.marks, {}, distance);
    return nearest != bar.marks.end() && distance(*nearest) <= 2 ? &*nearest : nullptr;
}

void draw_mark(gfx::Image& canvas, int x, MarkKind kind) {
    if (kind == MarkKind::wound)
        return gfx::fill(canvas, {x, track.y - 1, 1, track.height + 2}, {colors::danger});
    if (kind == MarkKind::door)
        return gfx::fill(canvas, {x - 1, track.y - 3, 2, track.height + 6}, {colors::cyan});
    const gfx::Color color = kind == MarkKind::failure ? colors::fire[2] : colors::violet[1];
    for (int row = 0; row < 4; ++row)
        gfx::fill(canvas, {x - 3 + row, track.y - 5 + row, 7 - row * 2, 1}, {color});
    gfx::fill(canvas, {x, track.y - 2, 1, track.height + 4}, {color});
}

void draw_hints(const Widgets& widgets, const std::vector<KeyHint>& hints) {
    constexpr int margin = 5;
    const auto width_of = [&](const KeyHint& hint) {
        return widgets.key_cap_width(hint.key) + 3 + widgets.font.width(hint.meaning);
    };
    int spare = canvas_width - margin * 2;
    for (const KeyHint& hint : hints) spare -= width_of(hint);
    gfx::Point at{margin, layout::time_bar.y + 16};
    for (const KeyHint& hint : hints) {
        widgets.key_cap(hint.key, at);
        widgets.font.draw(widgets.canvas, hint.meaning,
                          at + gfx::Point{widgets.key_cap_width(hint.key) + 3, 1},
                          {hint.lit ? colors::gold : colors::muted});
        at.x += width_of(hint) + spare / std::max(1, static_cast<int>(hints.size()) - 1);
    }
}

}  // namespace

void TimeBar::draw(const Widgets& widgets, std::optional<gfx::Point> pointer) const {
    gfx::Image& canvas = widgets.canvas;
    constexpr gfx::Rect bar = layout::time_bar;
    gfx::fill(canvas, bar, {colors::ink});
    gfx::fill(canvas, {bar.x, bar.y, bar.width, 1}, {look::edge});
    widgets.font.draw(canvas, status, {5, bar.y + 3}, {is_live ? colors::green : colors::gold});
    widgets.font.draw(canvas, fmt::format("{}  ·  {} / {}", clock_time(now), now, length),
                      {bar.right() - 5, bar.y + 3}, {colors::text, gfx::Align::right});

    gfx::fill(canvas, track, {look::leaf});
    gfx::fill(canvas, {track.x, track.y, x_of(*this, known) - track.x, track.height}, {colors::dim});
    gfx::fill(canvas, {track.x, track.y, x_of(*this, now) - track.x, track.height}, {look::lit_edge});
    for (const Mark& mark : marks) draw_mark(canvas, x_of(*this, mark.tick), mark.kind);
    gfx::rounded_box(canvas, {x_of(*this, now) - 2, track.y - 4, 5, track.height + 8}, {colors::gold},
                     colors::ink);
    draw_hints(widgets, hints);

    const std::optional<int> tick = pointer ? tick_at(*pointer) : std::nullopt;
    if (!tick) return;
    const Mark* mark = mark_near(*this, pointer->x);
    const std::string key =
        mark != nullptr ? fmt::format("insight.mark.{}", fsm::name_of(mark->kind)) : "insight.tick";
    draw_tooltip(widgets, widgets.catalogue.text(key, {{"tick", *tick}}), {pointer->x, bar.y - 24});
}

std::optional<int> TimeBar::tick_at(gfx::Point point) const {
    constexpr gfx::Rect reach{track.x - 6, layout::time_bar.y, track.width + 12, 16};
    if (!reach.contains(point)) return std::nullopt;
    if (const Mark* mark = mark_near(*this, point.x)) return mark->tick;
    return static_cast<int>(std::int64_t{std::clamp(point.x - track.x, 0, track.width)} * length /
                            track.width);
}

void draw_remark(const Widgets& widgets, gfx::Rect view, std::string_view words, gfx::Color color) {
    const std::vector<std::string_view> lines = widgets.font.wrap(words, view.width - 10);
    const int height = static_cast<int>(lines.size()) * look::line_height(widgets) + 4;
    gfx::fill(widgets.canvas, {view.x, view.bottom() - height, view.width, height}, {colors::ink, 225});
    look::Pen pen{widgets, {view.x + 5, view.bottom() - height + 1, view.width - 10, height}};
    for (const std::string_view line : lines) pen.write(line, color).next_line();
}

void draw_progress(const Widgets& widgets, gfx::Rect view, std::string_view words, float share) {
    const gfx::Rect box{view.x + view.width / 2 - 95, view.y + view.height / 2 - 30, 190, 60};
    widgets.panel("panel_plain", box);
    widgets.text(words, {box.x + box.width / 2, box.y + 8});
    widgets.bar({box.x + 12, box.y + 23, box.width - 24, 9}, share, 0, colors::arcane);
    widgets.prompt({"Esc"}, widgets.catalogue.text("insight.cancel"), {box.x + box.width / 2, box.y + 38});
}

void draw_tooltip(const Widgets& widgets, std::string_view words, gfx::Point pointer) {
    const std::string shown = look::shortened(widgets.font, words, canvas_width / 2);
    const int width = widgets.font.width(shown) + 8;
    const gfx::Rect box{std::min(pointer.x + 8, canvas_width - width), pointer.y + 8, width, 14};
    gfx::rounded_box(widgets.canvas, box, {colors::ink}, colors::text);
    widgets.font.draw(widgets.canvas, shown, {box.x + 4, box.y + 1}, {colors::white});
}

}  // namespace view::insight
