#include "game/view/picture/effects/stop/staging.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "game/sim/hero/hero.hpp"
#include "game/view/picture/hud/keeping_clear.hpp"

namespace view {
namespace {

constexpr gfx::Rect whole_canvas{0, 0, canvas_width, canvas_height};

int gap_between(gfx::Rect one, gfx::Rect other) {
    return std::max(
        {one.x - other.right(), other.x - one.right(), one.y - other.bottom(), other.y - one.bottom()});
}

gfx::Rect face_in(gfx::Rect figure) { return {figure.x, figure.y, figure.width, figure.height * 2 / 3}; }

struct Hindrance {
    gfx::Rect area;
    float weight;  ///< How many pixels of distance it is worth, not to cover one of its own.
};

std::vector<Hindrance> hindrances_on(const Stage& stage) {
    // The HUD is drawn later, and would cover the chart.
    std::vector<Hindrance> all{{{0, 0, 190, 50}, 0.5F},
                               {{canvas_width - 190, 0, 190, 42}, 0.5F},
                               {{0, canvas_height - 54, 190, 54}, 0.5F},
                               {{0, canvas_height - 34, canvas_width, 34}, 0.3F},
                               // The badge at his shoulder, on either side.
                               {{stage.hero.x - 28, stage.hero.y - 12, stage.hero.width + 56, 30}, 0.2F},
                               {stage.hero.grown(4), 1000},
                               {stage.subject.grown(4), 1000}};
    constexpr std::size_t most = 24;
    for (const sim::Monster* other : stage.world.monsters()) {
        if (!other->alive() || other->basics.swarms || all.size() >= most) continue;
        const gfx::Rect figure = figure_of(stage.frame, stage.widgets.art, *other);
        if (charts::meet(figure, whole_canvas))
            all.push_back({figure, other->is_attacking() ? 0.15F : 0.07F});
    }
    return all;
}

gfx::Point best_corner(const Stage& stage, gfx::Point size) {
    constexpr int step = 6;
    constexpr int headroom = 12;  // For a crown, or a raised weapon.
    const std::vector<Hindrance> hindrances = hindrances_on(stage);
    const gfx::Point wanted = stage.over_subject() - gfx::Point{size.x / 2, size.y + headroom};
    gfx::Point best{};
    float least = std::numeric_limits<float>::max();
    for (int y = 2; y + size.y <= canvas_height - 2; y += step) {
        for (int x = 2; x + size.x <= canvas_width - 2; x += step) {
            const gfx::Rect place{x, y, size.x, size.y};
            float cost = static_cast<float>(std::abs(gap_between(place, stage.subject) - headroom)) +
                         glm::length(Pixels{place.corner() - wanted}) * 0.35F;
            for (const auto& [area, weight] : hindrances) {
                const gfx::Rect both = gfx::overlap(place, area);
                cost += static_cast<float>(both.width * both.height) * weight;
            }
            if (cost >= least) continue;
            least = cost;
            best = place.corner();
        }
    }
    return best;
}

}  // namespace

Stage::Stage(const Widgets& its_widgets, const Frame& its_frame, const sim::World& its_world,
             const sim::Actor* monster, sim::Vec place)
    : widgets{its_widgets},
      frame{its_frame},
      world{its_world},
      hero{figure_of(its_frame, its_widgets.art, its_world.hero())},
      subject{monster != nullptr ? figure_of(its_frame, its_widgets.art, *monster)
                                 : charts::rect_round(its_frame.at(place), {2, 2})} {}

float Stage::time_since(int tick) const {
    return std::max(0.0F, static_cast<float>(world.now() - tick) + frame.blend - 1);
}

int Stage::gap_to_a_face(gfx::Rect rect) const {
    return std::min(gap_between(rect, face_in(hero)), gap_between(rect, face_in(subject)));
}

void Stage::draw_loose_badge(sim::Move move, Pixels centre, BadgeStyle style) const {
    const int radius = badge_radius(style.size);
    const gfx::Point at = glm::clamp(snapped(centre), gfx::Point{radius}, whole_canvas.size() - radius);
    const gfx::Rect bounds = badge_bounds(at, style.size);
    constexpr int fade_pixels = 2;
    style.opacity = style.opacity * std::clamp(gap_to_a_face(bounds) + 1, 0, fade_pixels) / fade_pixels;
    if (style.opacity <= 0) return;
    draw_badge(widgets, move, at, style);
    widgets.art.layout_log->note(gfx::LayoutLog::Part::picture, bounds);
}

void Stage::draw_ripple(gfx::Point centre, BadgeSize size, gfx::Color color, float progress) const {
    if (progress <= 0 || progress >= 1) return;
    const float radius = static_cast<float>(badge_radius(size)) * (1 + 0.8F * std::sqrt(progress));
    if (gap_to_a_face({centre.x, centre.y, 1, 1}) < static_cast<int>(radius) + 1) return;
    gfx::ring(frame.canvas, centre, Pixels{radius}, 3 * (1 - progress) + 1,
              {color, opacity_of(1 - progress)});
}

void ChartPlace::put(const Stage& stage, charts::Arrangement& plan) {
    const gfx::Rect bounds = plan.bounds().grown(charts::blot_margin);
    const auto on_screen = [&] {
        const gfx::Point corner =
            glm::max(glm::min(stage.over_subject() + *from_subject_, whole_canvas.size() - bounds.size()), 0);
        return gfx::Rect{corner.x, corner.y, bounds.width, bounds.height};
    };
    if (!from_subject_ || charts::meet(on_screen(), stage.hero) || charts::meet(on_screen(), stage.subject))
        from_subject_ = best_corner(stage, bounds.size()) - stage.over_subject();
    plan.shift(on_screen().corner() - bounds.corner());
}

charts::Arrangement side_by_side(const charts::Chart& chart, const gfx::Font& font, bool is_mirrored) {
    const int radius = badge_radius(chart.size);
    int apart = radius * 2 + 44;
    for (const charts::Arrow& arrow : chart.arrows) {
        constexpr int widest_line = 170;
        const int lines = font.width(arrow.condition) > widest_line ? 2 : 1;
        apart = std::max(apart,
                         charts::size_of(font, charts::even_lines(font, arrow.condition, lines)).x + radius);
    }
    int names = 0;
    for (const charts::State& state : chart.states) names += font.width(state.name) / 2;
    if (chart.arrows.size() > 1) names += font.width(chart.arrows.back().condition);
    apart = std::max(apart, names + 36);
    const std::array centres{gfx::Point{}, gfx::Point{is_mirrored ? -apart : apart, 0}};
    return charts::arrange_at(chart, font, whole_canvas.grown(canvas_width),
                              std::span{centres}.first(chart.states.size()));
}

void draw_chart_ground(const Stage& stage, gfx::Rect chart, int opacity) {
    const Pixels head{stage.over_subject() - gfx::Point{0, 3}};
    const Pixels edge = glm::clamp(head, Pixels{chart.corner()}, Pixels{chart.corner() + chart.size()});
    charts::paint_blot(stage.frame.canvas, chart, opacity);
    const int beads = static_cast<int>(glm::distance(head, edge)) / 7;
    for (int bead = 0; bead < beads; ++bead) {
        const gfx::Point at = snapped(glm::mix(head, edge, share_of(bead, beads)));
        if (stage.gap_to_a_face(charts::rect_round(at, {7, 7})) < 0) continue;
        gfx::fill_ellipse(stage.frame.canvas, at, Pixels{2.4F}, {colors::ink, opacity});
        gfx::fill_ellipse(stage.frame.canvas, at, Pixels{1.4F}, {colors::text, opacity});
    }
}

void draw_slash(gfx::Image& canvas, Pixels from, Pixels to, float thickness) {
    constexpr int pieces = 12;
    for (const bool core : {false, true}) {
        for (int piece = 0; piece < pieces; ++piece) {
            const float middle = (static_cast<float>(piece) + 0.5F) / pieces;
            const int width =
                static_cast<int>(std::lround(thickness * 4 * middle * (1 - middle))) + (core ? 0 : 2);
            gfx::line(canvas, snapped(glm::mix(from, to, static_cast<float>(piece) / pieces)),
                      snapped(glm::mix(from, to, static_cast<float>(piece + 1) / pieces)),
                      core ? gfx::Ink{colors::white} : gfx::Ink{colors::gold, 110}, std::max(width, 1));
        }
    }
}

}  // namespace view
