#include <algorithm>
#include <cmath>

#include "game/sim/basics/random.hpp"
#include "game/sim/scene/scene.hpp"
#include "game/view/picture/room/shapes.hpp"
#include "game/view/picture/room/whose.hpp"

namespace view {
namespace {

/// The way of a pot, from the thrower's hand to the middle of its warning.
struct PotArc {
    Pixels from;
    Pixels to;
    float flown;  ///< From 0 to 1. Below 0 it is still in the hand.

    [[nodiscard]] Pixels floor_at(float part) const { return from + (to - from) * part; }

    [[nodiscard]] Pixels at(float part) const {
        constexpr float hand = 30;
        const float top = std::min(34 + glm::distance(from, to) * 0.16F, 80.0F);
        return floor_at(part) - Pixels{0, hand * (1 - part) + top * 4 * part * (1 - part)};
    }
};

std::optional<PotArc> pot_arc_of(const sim::Fighter& monster, float blend) {
    const int flight_ticks = monster.signs().pot_flight_ticks;
    if (flight_ticks == 0 || monster.warning() == nullptr) return std::nullopt;
    // Between ticks it moves on only if the next tick will move it.
    const bool is_held = monster.scene().is_stopped() || monster.skips_updates();
    const float left = static_cast<float>(monster.warning_left()) - (is_held ? 0 : blend - 1);
    return PotArc{monster.position * pixels_per_metre, monster.warning()->origin * pixels_per_metre,
                  1 - left / static_cast<float>(flight_ticks)};
}

void draw_pot(const Frame& frame, gfx::Point centre, float degrees, Whose whose) {
    const colors::Ramp& glaze = colors_of(whose);
    const Pixels neck = sim::rotated({0, -1}, degrees);
    gfx::fill_ellipse(frame.canvas, centre + snapped(neck * 6.0F), Pixels{3.4F}, unlit(colors::ink));
    gfx::fill_ellipse(frame.canvas, centre, Pixels{6.6F}, unlit(colors::ink));
    gfx::fill_ellipse(frame.canvas, centre + snapped(neck * 6.0F), Pixels{2.4F}, unlit(glaze[1]));
    gfx::fill_ellipse(frame.canvas, centre, Pixels{5.6F}, unlit(glaze[3]));
    gfx::fill_ellipse(frame.canvas, centre - 1, Pixels{4.3F}, unlit(glaze[2]));
    gfx::fill_ellipse(frame.canvas, centre - 2, Pixels{2.2F}, unlit(glaze[1]));
    gfx::plot(frame.canvas, centre - 3, unlit(glaze[0]));
    draw_tongue(frame, centre + snapped(neck * 8.0F) + gfx::Point{0, 2}, 9, degrees / 20, flames_of(whose));
}

/// A four-pointed spark that rises from `root` and dwindles, as `age` goes from 0 to 1.
void draw_friendly_spark(const Frame& frame, gfx::Point root, float age, float vigour) {
    const int arm = static_cast<int>((1 - age) * 4.5F * vigour);
    const gfx::Point centre = root - gfx::Point{0, static_cast<int>(age * 9)};
    gfx::fill(frame.canvas, {centre.x, centre.y - arm - 1, 1, arm * 2 + 2}, glow(colors::golden[2]));
    gfx::fill(frame.canvas, {centre.x - arm / 2 - 1, centre.y, arm / 2 * 2 + 3, 1}, glow(colors::golden[2]));
    gfx::plot(frame.canvas, centre, glow(colors::golden[0]));
}

}  // namespace

void draw_tongue(const Frame& frame, gfx::Point root, float height, float time, const colors::Ramp& ramp) {
    for (const int tone : {3, 2, 1}) {
        const float part = static_cast<float>(tone) / 3;
        for (int row = 0; static_cast<float>(row) < height * part; ++row) {
            const float rise = static_cast<float>(row) / (height * part);
            const int width =
                static_cast<int>(std::sin((rise * 0.8F + 0.2F) * 3.14F) * (1 - rise * 0.5F) * 7 * part) + 1;
            const gfx::Point left =
                root + snapped({std::sin(time + rise * 4) * rise * 2, -row}) - gfx::Point{width / 2, 0};
            gfx::fill(frame.canvas, {left.x, left.y, width, 1}, glow(ramp.at(tone)));
        }
    }
}

void draw_fire(const Frame& frame, const sim::Patch& patch) {
    constexpr int most_tongues = 48;
    constexpr float sunflower_degrees = 137.5F;  // Spreads any number of points evenly over a disc.
    const Whose whose = whose_is(patch.strike.blow);
    const bool threatens = hurts_hero(whose);
    const colors::Ramp& flames = flames_of(whose);
    const sim::Area& area = patch.strike.area;
    const gfx::Point centre = frame.at(area.origin);
    const float radius = area.reach * pixels_per_metre;
    const auto ticks_left = static_cast<float>(patch.burn_ticks - patch.age);
    const float vigour = std::min({1.0F, static_cast<float>(patch.age) / 6, 0.3F + ticks_left / 50});
    // Charred black, so that it is never taken for a warning.
    gfx::fill_ellipse(
        frame.canvas, centre, Pixels{radius},
        threatens ? unlit(colors::ink, 190) : gfx::Ink{flames[2], static_cast<int>(34 * vigour)});
    if (threatens) gfx::ring(frame.canvas, centre, Pixels{radius}, 1.4F, glow(flames[2], 220));
    if (whose == Whose::given)
        gfx::ring(frame.canvas, centre, Pixels{radius - 3.5F}, 1, unlit(flames[1], 220));

    sim::Random layout = layout_at(area.origin);
    const int tongues =
        std::clamp(static_cast<int>(radius * radius / (threatens ? 62 : 100)), 3, most_tongues);
    const float first_degrees = layout.between(0, 360);
    const int beat = frame.now / 4 % 1000;
    for (int tongue = 0; tongue < tongues; ++tongue) {
        const auto rank = static_cast<float>(tongue);
        const float out = std::sqrt((rank + 0.6F) / static_cast<float>(tongues));
        const Pixels offset = sim::rotated(
            {out * (radius - 3), 0}, first_degrees + rank * sunflower_degrees + layout.between(-14, 14));
        const gfx::Point root = centre + snapped(offset) + gfx::Point{0, 3};
        const float size = layout.between(0.55F, 1.25F);
        const float time = static_cast<float>(beat) + layout.between(0, 9);
        if (threatens) {
            draw_tongue(frame, root, (20 - 8 * out + 4 * std::sin(time * 1.7F)) * size * vigour, time,
                        flames);
        } else {
            draw_friendly_spark(frame, root, time / 8 - std::floor(time / 8), vigour);
        }
    }
}

std::optional<Pixels> pot_in_the_air(const sim::Fighter& monster) {
    const std::optional<PotArc> arc = pot_arc_of(monster, 1);
    return arc && arc->flown >= 0 ? std::optional{arc->at(arc->flown)} : std::nullopt;
}

void draw_lob(const Frame& frame, const sim::Fighter& monster) {
    const std::optional<PotArc> arc = pot_arc_of(monster, frame.blend);
    if (!arc) return;
    const Whose whose = whose_is(monster);
    const int dots = std::min(10 + static_cast<int>(glm::distance(arc->from, arc->to) / 14), 60);
    for (int dot = 1; dot < dots && hurts_hero(whose); ++dot) {
        const float part = share_of(dot, dots);
        if (part < arc->flown) continue;
        const gfx::Point place = frame.at_pixels(arc->at(part));
        gfx::fill(frame.canvas, {place.x - 1, place.y, 2, 2}, unlit(colors::ink, 160));
        gfx::fill(frame.canvas, {place.x - 1, place.y - 1, 2, 2}, unlit(colors_of(whose)[1], 220));
    }
    if (arc->flown < 0) return;
    gfx::fill_ellipse(frame.canvas, frame.at_pixels(arc->floor_at(arc->flown)), {6, 3},
                      {colors::shadow, 130});
    draw_pot(frame, frame.at_pixels(arc->at(arc->flown)),
             arc->flown * (arc->to.x < arc->from.x ? -400.0F : 400.0F), whose);
}

}  // namespace view
