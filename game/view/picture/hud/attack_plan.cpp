#include "game/view/picture/hud/attack_plan.hpp"

#include <algorithm>
#include <span>

#include <glm/common.hpp>
#include <glm/vec4.hpp>

#include "game/sim/hero/graft_figures.hpp"
#include "game/view/picture/canvas.hpp"

namespace view {
namespace {

/// In metres. The attack points east.
physics::Box bounds_of(const sim::Area& area) {
    using enum sim::Area::Shape;
    if (area.shape == lane) return {{0, -area.spread / 2}, {area.reach, area.spread / 2}};
    if (area.shape == circle) return {area.origin - area.reach, area.origin + area.reach};
    const sim::Vec edge = sim::rotated({area.reach, 0}, area.spread / 2);
    const float across = area.spread < 180 ? std::abs(edge.y) : area.reach;
    return {{std::min(0.0F, edge.x), -across}, {area.reach, across}};
}

/// The hero's own picture, made smaller. Each pixel is the mean of those that it stands for.
void draw_figure(const Widgets& widgets, gfx::Point feet, float scale) {
    const Costume& costume = widgets.art.hero_costume();
    const gfx::Rect extent = costume.sheet().extent(costume.resting_frame());
    constexpr gfx::Color nothing{255, 0, 255, 255};
    gfx::Image whole{extent.width, extent.height};
    std::ranges::fill(whole.pixels(), nothing);
    costume.sheet().draw(whole, costume.resting_frame(), {-extent.x, -extent.y});

    const gfx::Point size = snapped(Pixels{extent.width, extent.height} * scale) + 1;
    std::vector<glm::ivec4> sums(static_cast<std::size_t>(size.x * size.y));
    for (int y = 0; y < extent.height; ++y) {
        for (int x = 0; x < extent.width; ++x) {
            const gfx::Color pixel = whole.at(x, y);
            const gfx::Point cell{Pixels{x, y} * scale};
            if (pixel.r != nothing.r || pixel.g != nothing.g || pixel.b != nothing.b)
                sums[cell.y * size.x + cell.x] += glm::ivec4{pixel.r, pixel.g, pixel.b, 1};
        }
    }
    const gfx::Point corner = feet + snapped(Pixels{extent.x, extent.y} * scale);
    for (const bool outline : {true, false}) {
        for (int cell = 0; cell < size.x * size.y; ++cell) {
            const glm::ivec4 sum = sums[cell];
            if (static_cast<float>(sum.w) * scale * scale < 0.4F) continue;
            const gfx::Point at = corner + gfx::Point{cell % size.x, cell / size.x};
            const glm::vec<4, std::uint8_t> mean{glm::min(sum * 5 / (sum.w * 4), 255)};  // A little brighter.
            outline ? gfx::fill(widgets.canvas, {at.x - 1, at.y - 1, 3, 3}, {colors::ink})
                    : gfx::plot(widgets.canvas, at, {{mean.r, mean.g, mean.b, 255}});
        }
    }
}

}  // namespace

void draw_attack_plan(const Widgets& widgets, const sim::Attack& attack, gfx::Rect window, bool is_lit) {
    constexpr float usual_distance = 4;
    const std::vector<sim::Area> areas = sim::areas_in_the_open(attack, usual_distance);
    physics::Box all{{-0.6F, -1.4F}, {0.6F, 0.2F}};  // The figure.
    for (const sim::Area& area : areas)
        all = {glm::min(all.low, bounds_of(area).low), glm::max(all.high, bounds_of(area).high)};

    // Below the least, the figure would be a dot. An attack that long runs off the edge.
    constexpr float least_scale = 8;
    constexpr float most_scale = 20;
    constexpr float margin = 5;
    const Pixels room = Pixels{window.width, window.height} - margin * 2;
    const float scale = std::floor(
        std::clamp(std::min(room.x / all.size().x, room.y / all.size().y), least_scale, most_scale));
    Pixels start = Pixels{window.width, window.height} / 2.0F - all.centre() * scale;
    start.x = std::max(start.x, margin + 0.6F * scale);
    const gfx::Point origin = snapped(start);

    const auto is_hit = [&](int x, int y) {
        const sim::Vec place = Pixels{gfx::Point{x, y} - origin} / scale;
        return std::ranges::any_of(areas, [&](const sim::Area& area) { return area.covers(place); });
    };
    gfx::fill(widgets.canvas, window, {gfx::rgb(0x1b1d3a)});
    const auto square = static_cast<int>(scale);
    for (int y = 0; y < window.height; ++y) {
        for (int x = 0; x < window.width; ++x) {
            const gfx::Point at{window.x + x, window.y + y};
            if ((x - origin.x) % square == 0 || (y - origin.y) % square == 0)
                gfx::plot(widgets.canvas, at, {colors::dim, 110});
            if (!is_hit(x, y)) continue;
            const bool is_edge =
                !is_hit(x - 1, y) || !is_hit(x + 1, y) || !is_hit(x, y - 1) || !is_hit(x, y + 1);
            gfx::plot(widgets.canvas, at,
                      is_edge ? gfx::Ink{colors::golden[is_lit ? 1 : 3]}
                              : gfx::Ink{colors::gold, is_lit ? 120 : 70});
        }
    }
    gfx::frame(widgets.canvas, window.grown(1), {is_lit ? colors::golden[3] : colors::dim});
    draw_figure(widgets, gfx::Point{window.x, window.y} + origin, scale / pixels_per_metre);
}

}  // namespace view
