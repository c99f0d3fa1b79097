#include "game/view/picture/charts/painter.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include <glm/geometric.hpp>

namespace view::charts {
namespace {

using Dots = std::vector<gfx::Point>;

/// One pixel wide, with no doubled corners.
Dots dots_along(const Path& path) {
    Dots dots{snapped(path.front())};
    for (std::size_t end = 1; end < path.size(); ++end) {
        const int steps = static_cast<int>(glm::distance(path[end - 1], path[end]) * 1.5F) + 1;
        for (int step = 1; step <= steps; ++step) {
            const gfx::Point dot = snapped(glm::mix(path[end - 1], path[end], share_of(step, steps)));
            if (dot == dots.back()) continue;
            if (dots.size() > 1 && glm::abs(dot - dots[dots.size() - 2]) == gfx::Point{1}) dots.pop_back();
            dots.push_back(dot);
        }
    }
    return dots;
}

void add_head(Dots& dots, Pixels tip, Pixels way, float length) {
    const float spread = length < 5 ? 0.9F : 0.55F;  // A short one must be wide, to be seen.
    const int reach = static_cast<int>(length) + 2;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            const float behind = -glm::dot(Pixels{x, y}, way);
            const float aside = std::abs(glm::dot(Pixels{x, y}, sim::sideways(way)));
            if (aside <= behind * spread + 0.35F && behind <= length - 1.2F + aside * 0.3F)
                dots.push_back(snapped(tip) + gfx::Point{x, y});
        }
    }
}

/// Each once, or a faint line would be blotchy.
void plot_all(gfx::Image& canvas, Dots dots, gfx::Ink ink) {
    if (ink.opacity < 255) {
        std::ranges::sort(dots, {}, [](gfx::Point dot) { return std::pair{dot.y, dot.x}; });
        dots.erase(std::ranges::unique(dots).begin(), dots.end());
    }
    for (const gfx::Point dot : dots) gfx::plot(canvas, dot, ink);
}

/// How far in from the side of a rectangle with round corners that row begins.
int inset_of(int row, int height, int radius) {
    const auto down = static_cast<float>(radius - std::min(row, height - 1 - row)) - 0.5F;
    const auto round = static_cast<float>(radius);
    return down <= 0 ? 0 : static_cast<int>(std::lround(round - std::sqrt(round * round - down * down)));
}

void fill_round(gfx::Image& canvas, gfx::Rect rect, int radius, gfx::Ink ink) {
    for (int row = 0; row < rect.height; ++row) {
        const int inset = inset_of(row, rect.height, radius);
        gfx::fill(canvas, {rect.x + inset, rect.y + row, rect.width - inset * 2, 1}, ink);
    }
}

/// It empties clockwise from the top.
void paint_clock(gfx::Image& canvas, gfx::Point centre, int radius, float left, int opacity) {
    for (int y = -radius; y < radius; ++y) {
        for (int x = -radius; x < radius; ++x) {
            const Pixels spot = Pixels{x, y} + 0.5F;
            const float turn = std::atan2(spot.x, spot.y) / (2 * std::numbers::pi_v<float>)+0.5F;
            if (glm::length(spot) < static_cast<float>(radius) && turn < left)
                gfx::plot(canvas, centre + gfx::Point{x, y}, {colors::steel[1], opacity / 4});
        }
    }
}

gfx::Color color_of(ArrowLook look) {
    constexpr std::array by_look{colors::text, colors::steel[2], colors::arcane[1], colors::violet[1],
                                 colors::danger};
    return by_look.at(static_cast<std::size_t>(look));
}

/// That of its look, unless an editor has something to say about it.
gfx::Color color_of(ArrowLook look, Grip grip) {
    if (look != ArrowLook::plain || grip == Grip::none || grip == Grip::open) return color_of(look);
    return grip == Grip::changed ? colors::ghost[1] : colors::muted;
}

void paint_condition(const Widgets& widgets, const Arrow& arrow, const Arrangement::ArrowPlace& place,
                     const gfx::Font& font, int opacity) {
    const gfx::Color color =
        arrow.look == ArrowLook::faint ? colors::muted : color_of(arrow.look, arrow.condition_grip);
    if (arrow.condition_grip >= Grip::open) {
        paint_plate(
            widgets.canvas, place.words.grown(1).joined(place.words.shifted({0, -2})),
            {gfx::rgb(0x2c2a54), arrow.condition_grip == Grip::open ? colors::steel[2] : colors::ghost[2],
             color, false, opacity});
    } else if (passes_through(place.path, place.words.grown(-1))) {
        fill_round(widgets.canvas, place.words.grown(1), 4, {gfx::rgb(0x15132a), opacity * 9 / 10});
    }
    gfx::Point top{middle_of(place.words).x, place.words.y};
    for (const std::string& line : place.lines) {
        font.draw(widgets.canvas, line, top, {color, gfx::Align::centre, colors::ink, opacity});
        top.y += font.line_height(line);
    }
    const int middle = middle_of(place.words).y;
    if (arrow.holds) paint_sign(widgets, *arrow.holds ? "true" : "false", {place.words.right() + 3, middle});
    if (arrow.condition_grip == Grip::locked) paint_sign(widgets, "lock", {place.words.x, middle});
}

void paint_history(const Widgets& widgets, fsm::History history, gfx::Point centre, gfx::Color color) {
    const gfx::Font& font = widgets.art.font;
    const Pixels radii{history == fsm::History::deep ? 9.5F : 7.5F, 7.5F};
    gfx::fill_ellipse(widgets.canvas, centre, radii, {colors::ink});
    gfx::ring(widgets.canvas, centre, radii, 1, {color});
    font.draw(widgets.canvas, history == fsm::History::deep ? "H*" : "H",
              centre - gfx::Point{0, font.line_height() / 2}, {color, gfx::Align::centre});
}

/// What is at its head: a knob to take it by, or the history that it goes to.
void paint_head(const Widgets& widgets, const Arrow& arrow, const Path& path) {
    const gfx::Color color = color_of(ArrowLook::plain, arrow.grip);
    const gfx::Point knob = knob_of(path);
    if (arrow.grip == Grip::locked) paint_sign(widgets, "lock", knob);
    if (arrow.grip >= Grip::open) {
        gfx::fill_ellipse(widgets.canvas, knob, Pixels{4.5F}, {colors::ink});
        gfx::ring(widgets.canvas, knob, Pixels{3.5F}, 1.6F, {color});
    }
    if (arrow.look == ArrowLook::wrong) paint_warning(widgets.canvas, knob);
    if (arrow.history != fsm::History::forget)
        paint_history(widgets, arrow.history, history_mark_of(path), color);
}

void paint_box(const Widgets& widgets, const State& state, const Arrangement::StatePlace& place,
               const gfx::Font& font, int opacity) {
    const gfx::Color edge = state.is_current ? colors::cyan : colors::steel[2];
    paint_plate(widgets.canvas, place.box,
                {gfx::with_alpha(colors::steel[3], 60), edge, colors::text, false, opacity});
    fill_round(widgets.canvas, place.name, 3, {gfx::rgb(0x15132a), opacity});
    font.draw(widgets.canvas, state.name, {middle_of(place.name).x, place.name.y},
              {colors::steel[1], gfx::Align::centre, colors::ink, opacity});
    if (state.has_a_mistake) paint_warning(widgets.canvas, place.box.corner());
    for (const fsm::History kind : state.histories)
        paint_history(widgets, kind, middle_of(place.history(kind)), colors::steel[1]);
}

void paint_dot(gfx::Image& canvas, const Arrangement::StatePlace& place, int radius, int opacity) {
    const gfx::Point rim = place.box.empty() ? place.centre + place.toward_dot * radius
                                             : gfx::Point{place.box.x, place.box.y + 8};
    const gfx::Point way = place.box.empty() ? place.toward_dot : gfx::Point{-1, 0};
    gfx::line(canvas, rim, rim + way * 5, {colors::text, opacity});
    gfx::fill_ellipse(canvas, rim + way * 7, Pixels{3.4F}, {colors::text, opacity});
}

}  // namespace

gfx::Color color_of(BadgeRing ring) {
    constexpr std::array by_ring{colors::steel[1], gfx::rgb(0xff8468), colors::gold, colors::ghost[1],
                                 colors::muted};
    return by_ring.at(static_cast<std::size_t>(ring));
}

void paint(const Widgets& widgets, const Chart& chart, const Arrangement& plan, int opacity) {
    for (std::size_t number = 0; number < chart.states.size(); ++number) {
        const Arrangement::StatePlace& place = plan.states.at(number);
        if (!place.box.empty()) paint_box(widgets, chart.states[number], place, *plan.font, opacity);
        if (chart.states[number].is_initial)
            paint_dot(widgets.canvas, place, badge_radius(plan.size), opacity);
    }
    for (std::size_t number = 0; number < chart.arrows.size(); ++number) {
        const Arrow& arrow = chart.arrows[number];
        if (arrow.drawn <= 0 || arrow.look == ArrowLook::hidden) continue;
        const Path& path = plan.arrows.at(number).path;
        const bool is_undrawn = arrow.look == ArrowLook::undrawn;
        paint_stroke(widgets.canvas, first_part_of(path, arrow.drawn),
                     {.color = color_of(arrow.look, arrow.grip),
                      .weight = is_undrawn ? Stroke::Weight::thread : Stroke::Weight::brush,
                      .has_head = arrow.drawn >= 1,
                      .is_dashed = is_undrawn,
                      .opacity = opacity});
        if (arrow.spark)
            paint_spark(widgets.canvas, point_on(path, *arrow.spark), color_of(arrow.look), opacity);
    }
    for (std::size_t number = 0; number < chart.states.size(); ++number) {
        if (plan.states[number].box.empty())
            paint_state(widgets, chart.states[number], plan.states[number], *plan.font, plan.size, opacity);
    }
    for (std::size_t number = 0; number < chart.arrows.size(); ++number) {
        const Arrow& arrow = chart.arrows[number];
        if (arrow.look == ArrowLook::hidden) continue;
        const int shown =
            static_cast<int>(static_cast<float>(opacity) * progress_of(arrow.drawn, 0.2F, 0.8F));
        if (shown > 0 && !plan.arrows[number].lines.empty())
            paint_condition(widgets, arrow, plan.arrows[number], *plan.font, shown);
        paint_head(widgets, arrow, plan.arrows[number].path);
    }
}

void paint_state(const Widgets& widgets, const State& state, Arrangement::StatePlace place,
                 const gfx::Font& font, BadgeSize size, int opacity) {
    opacity = opacity * state.opacity / 255;
    if (opacity <= 0) return;
    const int radius = badge_radius(size);
    for (int spread = 1; spread <= 7 && state.is_current; spread += 2) {
        const gfx::Rect halo = badge_bounds(place.centre, size).grown(spread - 1);
        fill_round(widgets.canvas, halo, halo.width / 2,
                   {state.ring == BadgeRing::plain ? colors::cyan : color_of(state.ring), opacity / 8});
    }
    const BadgeStyle style{state.ring, size, opacity};
    if (state.action) {
        draw_badge(widgets, *state.action, place.centre, style);
    } else {
        draw_badge_of_clip(widgets, state.picture, place.centre, style);
    }
    if (state.has_a_mistake) paint_warning(widgets.canvas, place.centre + gfx::Point{2 - radius, 2 - radius});
    if (state.is_any) paint_sign(widgets, "any", place.centre, size);
    if (state.is_locked) paint_sign(widgets, "lock", place.centre + gfx::Point{radius - 2, 2 - radius});
    if (state.clock > 0) paint_clock(widgets.canvas, place.centre, radius * 3 / 4, state.clock, opacity);
    widgets.art.layout_log->note(gfx::LayoutLog::Part::picture, badge_bounds(place.centre, size));
    if (place.name.empty()) return;

    // A name that has changed since it was placed grows away from its badge.
    gfx::TextStyle lettering{state.is_locked ? colors::muted : color_of(state.ring), gfx::Align::centre,
                             colors::ink, opacity};
    gfx::Point top{middle_of(place.name).x, place.name.y};
    if (place.name.x > place.centre.x) {
        lettering.align = gfx::Align::left;
        top.x = place.name.x + 1;
    } else if (place.name.right() < place.centre.x) {
        lettering.align = gfx::Align::right;
        top.x = place.name.right() - 1;
    }
    font.draw(widgets.canvas, state.name, top, lettering);
}

void paint_sign(const Widgets& widgets, std::string_view name, gfx::Point centre, BadgeSize size) {
    const gfx::Clip clip = widgets.art.actions.clip(std::string{"sign/"}.append(name));
    widgets.art.actions.draw(widgets.canvas, size == BadgeSize::full ? clip.front() : clip.back(), centre,
                             {gfx::Finish::unlit});
}

void paint_warning(gfx::Image& canvas, gfx::Point centre) {
    gfx::fill_ellipse(canvas, centre, Pixels{6.5F}, {colors::ink});
    gfx::fill_ellipse(canvas, centre, Pixels{5.5F}, {colors::blood[2]});
    gfx::fill(canvas, {centre.x - 1, centre.y - 4, 2, 5}, {colors::white});
    gfx::fill(canvas, {centre.x - 1, centre.y + 2, 2, 2}, {colors::white});
}

void paint_stroke(gfx::Image& canvas, const Path& path, Stroke stroke) {
    if (path.empty()) return;
    const Dots line = dots_along(path);
    const int count = static_cast<int>(line.size());
    const bool is_hair = stroke.weight == Stroke::Weight::hair;
    const int head_length = is_hair ? 3 : 7;
    Dots dots;
    for (int number = 0; number < count; ++number) {
        if (stroke.is_dashed && number % 6 >= 3) continue;
        dots.push_back(line[number]);
        const bool is_under_head = stroke.has_head && number > count - 4;
        if (stroke.weight != Stroke::Weight::brush || number <= count / 5 || is_under_head) continue;
        const gfx::Point run =
            glm::abs(line[std::min(number + 2, count - 1)] - line[std::max(number - 2, 0)]);
        dots.push_back(line[number] + (run.x >= run.y ? gfx::Point{0, 1} : gfx::Point{1, 0}));
    }
    if (stroke.has_head) {
        const Pixels way{line.back() - line[std::max(0, count - head_length)]};
        add_head(dots, path.back(), sim::unit_or(way, {1, 0}), static_cast<float>(head_length));
    }
    if (!is_hair) {
        Dots outline;
        for (const gfx::Point dot : dots) {
            for (const gfx::Point way : {gfx::Point{1, 0}, {0, 1}, {-1, 0}, {0, -1}})
                outline.push_back(dot + way);
        }
        plot_all(canvas, std::move(outline), {colors::ink, stroke.opacity});
    }
    plot_all(canvas, std::move(dots), {stroke.color, stroke.opacity});
}

void paint_spark(gfx::Image& canvas, Pixels at, gfx::Color color, int opacity) {
    gfx::fill_ellipse(canvas, snapped(at), Pixels{5.5F}, {color, opacity / 3});
    gfx::fill_ellipse(canvas, snapped(at), Pixels{2.5F}, {colors::white, opacity});
}

void paint_plate(gfx::Image& canvas, gfx::Rect rect, PlateStyle style) {
    const int radius = std::min({5, rect.width / 2, rect.height / 2});
    const auto ink = [&](gfx::Color color) { return gfx::Ink{color, color.a * style.opacity / 255}; };
    fill_round(canvas, rect, radius, ink(style.inside));
    for (int row = 0; row < rect.height; ++row) {
        const int inset = inset_of(row, rect.height, radius);
        const int from_end = std::min(row, rect.height - 1 - row);
        const int reach = from_end == 0 ? (rect.width + 1) / 2 : inset_of(from_end - 1, rect.height, radius);
        for (int x = inset; x < std::max(reach, inset + 1); ++x) {
            for (const int across : {x, rect.width - 1 - x}) {
                if (!style.is_dashed || (across + row) % 4 < 2)
                    gfx::plot(canvas, rect.corner() + gfx::Point{across, row}, ink(style.edge));
            }
        }
    }
}

gfx::Rect paint_name_plate(const Widgets& widgets, std::string_view name, gfx::Point centre,
                           PlateStyle style) {
    const gfx::Font& font = widgets.art.font;
    const gfx::Rect rect = rect_round(centre, {font.width(name) + 12, font.line_height(name) + 4});
    paint_plate(widgets.canvas, rect, style);
    widgets.art.layout_log->note(gfx::LayoutLog::Part::box, rect);
    font.draw(widgets.canvas, name, {centre.x, rect.y + (rect.height - font.line_height()) / 2},
              {.color = style.words, .align = gfx::Align::centre, .opacity = style.opacity});
    return rect;
}

void paint_blot(gfx::Image& canvas, gfx::Rect rect, int opacity) {
    for (int spread = blot_margin; spread > 0; spread -= 2)
        fill_round(canvas, rect.grown(spread), std::min(10, rect.height / 2) + spread,
                   {colors::ink, opacity / 4});
}

}  // namespace view::charts
